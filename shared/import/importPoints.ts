// A bare list of points has no units, no "up" and no bank. This guesses the first two and works out the third.
import { Box3, Vector3 } from 'three';
import type { TrackDesign } from '../design/design';
import { InputError } from '../errors';
import { checkLength, distinctPositions, MIN_LENGTH_M } from '../formats/pointChecks';
import { type PointList, READING_SHARE } from '../formats/pointList';
import { MAX_COORDINATE_M } from '../limits';
import { roundTo } from '../math/scalar';
import { type OnProgress, UNWATCHED } from '../progress';
import { buildTrack } from '../track/buildTrack';
import { bankedForRide } from './bankForRide';
import { addInferredDevices } from './completeRide';
import { importSpline, layPoints } from './importSpline';
import { type Answers, IMPORT_FIELDS, type Imported, type ImportOptions, inferring, toWorldOf } from './options';
import { isSketch, type PointPath, pathThrough } from './pointPath';

/** With less depth than this share of their height, points are a side view. */
const SIDE_VIEW_SHARE = 0.08;
/** A sketch that is less than `underM` across is in units of its own, and is enlarged to `enlargedToM` or more. */
const TOY = { underM: 40, enlargedToM: 100 };

/** A coaster is wider than it is tall. */
function likelyUpAxis(positions: Vector3[]): Answers['upAxis'] {
  const { y, z } = new Box3().setFromPoints(positions).getSize(new Vector3());
  return z < y && z > SIDE_VIEW_SHARE * y ? 'z' : 'y';
}

function likelyScale(positions: Vector3[]): number {
  const acrossM = Math.max(...new Box3().setFromPoints(positions).getSize(new Vector3()).toArray());
  const isToy = acrossM < TOY.underM && isSketch(distinctPositions(positions));
  return isToy ? Math.min(Math.ceil(TOY.enlargedToM / acrossM), IMPORT_FIELDS.scale.max) : 1;
}

function notesOn({ easedToM, isEasedForSpeed }: PointPath): string[] {
  if (!easedToM) return [];
  if (!isEasedForSpeed) return [`Sharp corners between the points are eased to a radius of about ${easedToM} m.`];
  const change = `Bends are widened to a radius of about ${easedToM} m, and smaller hills and turns are lost.`;
  const reason = 'As drawn, they would give more force than riders can bear, at any scale.';
  return [`${change} ${reason}`];
}

/** A copy with the devices that its track needs, and those in words. */
function withDevices(design: TrackDesign, { train }: ImportOptions): { design: TrackDesign; notes: string[] } {
  const sections = design.sections.map((one) => ({ ...one, devices: [] }));
  const copy = { ...design, start: { ...design.start }, sections };
  const { track } = buildTrack(copy);
  return { design: copy, notes: track ? addInferredDevices(copy, track, train) : [] };
}

/** Null if banking would bend the rails too tightly. `ridden` is the same track, set up as it will be ridden. */
function bankedOf(imported: Imported, ridden: TrackDesign, onProgress: OnProgress): TrackDesign | null {
  const [design] = imported.design.tracks;
  const [section] = design.sections;
  if (section.kind !== 'imported') return null;
  const heightM = section.line === 'rails' ? 0 : design.designedFor.heartlineM;
  const points = bankedForRide(section.points, heightM, ridden, onProgress);
  onProgress({ stage: 'Laying the rails', share: 0.88 });
  const banked = { ...design, sections: [...design.sections] };
  layPoints(banked, points, section.line);
  // The points are where the file has them, and the start may have been raised from there.
  banked.start.yM = roundTo(banked.start.yM + (imported.raisedM ?? 0), 6);
  return buildTrack(banked).problem ? null : banked;
}

/** A track that is to have no devices is still banked as if it had them. */
function bankAndDrive(imported: Imported, options: ImportOptions): void {
  const { startSpeedMps, infersDevices = true, onProgress = UNWATCHED } = inferring(options);
  const [bare] = imported.design.tracks;
  const ridden =
    startSpeedMps === undefined
      ? withDevices(bare, options).design
      : { ...bare, start: { ...bare.start, speedMps: startSpeedMps } };
  const banked = bankedOf(imported, ridden, onProgress);
  // Banking about a heartline moves the rails, so the devices that stay are placed after it.
  const { design, notes } = infersDevices
    ? withDevices(banked ?? bare, options)
    : { design: banked ?? bare, notes: [] };
  imported.design.tracks = [design];
  imported.answers.infersDevices = infersDevices;
  imported.assumptions.push(
    ...notes,
    banked
      ? 'Bank that leaves the least sideways force, at the speeds of this ride.'
      : 'No bank, since banking would bend the rails too tightly.',
  );
}

export function importPoints(list: PointList, name: string, options: ImportOptions): Imported {
  options.onProgress?.({ stage: 'Joining the points', share: READING_SHARE });
  const stated = IMPORT_FIELDS.unit.schema.safeParse(list.unit).data;
  const hasSize = options.unit || stated || options.infersNothing;
  const { scale = hasSize ? 1 : likelyScale(list.positions), easesForSpeed = true } = inferring(options);
  const { unit = stated ?? 'm', upAxis = likelyUpAxis(list.positions) } = options;
  const toWorld = toWorldOf({ unit, scale, upAxis });
  const positions = distinctPositions(list.positions.map((position) => position.clone().applyMatrix4(toWorld)));
  if (positions.some((position) => position.length() > MAX_COORDINATE_M / 2)) {
    throw new InputError(`the points must lie within ${MAX_COORDINATE_M / 2000} km of the origin`);
  }
  checkLength(positions, MIN_LENGTH_M);
  const isSp = list.isCatmullRom && positions.length >= 4;
  const path = pathThrough(positions, isSp, list.precision * toWorld.getMaxScaleOnAxis(), easesForSpeed);

  const imported = importSpline(
    path.rows,
    name,
    { ...options, infersDevices: false },
    { isHandDrawn: true, isUngrounded: true, isDrivenLater: inferring(options).infersDevices !== false },
  );
  bankAndDrive(imported, options);
  if (path.isEasedForSpeed || options.easesForSpeed === false) imported.answers.easesForSpeed = easesForSpeed;
  Object.assign(imported.answers, { unit, scale, upAxis });
  imported.omissions.unshift(...list.omissions, ...notesOn(path));
  imported.assumptions.unshift(
    ...(options.upAxis ? [] : [`${upAxis.toUpperCase()} is up.`]),
    ...(options.unit || stated ? [] : ['The numbers are metres.']),
    ...(options.scale || scale === 1 ? [] : [`A scale of ${scale}, since the sketch is too small for a real train.`]),
    ...(isSp ? ['The first and last points only steer the curve, as is usual in a .sp file.'] : []),
  );
  return imported;
}
