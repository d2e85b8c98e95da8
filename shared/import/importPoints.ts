// A bare list of points has no units, no "up" and no bank. This guesses the first two and works out the third.
import { Box3, Vector3 } from 'three';
import type { TrackDesign } from '../design/design';
import { InputError } from '../errors';
import { checkLength, distinctPositions, MIN_LENGTH_M } from '../formats/pointChecks';
import type { PointList } from '../formats/pointList';
import { MAX_COORDINATE_M } from '../limits';
import { roundTo } from '../math/scalar';
import { buildTrack } from '../track/buildTrack';
import { bankedForRide } from './bankForRide';
import { addInferredDevices } from './completeRide';
import { importSpline, layPoints } from './importSpline';
import { tightestRadiusM } from './measures';
import { type Answers, IMPORT_FIELDS, type Imported, type ImportOptions, toWorldOf } from './options';
import { pathThrough } from './pointPath';

/** With less depth than this share of their height, points are a side view. */
const SIDE_VIEW_SHARE = 0.08;
/** No real coaster bends more tightly. */
const TOY_RADIUS_M = 2;

/** A coaster is wider than it is tall. */
function likelyUpAxis(positions: Vector3[]): Answers['upAxis'] {
  const { y, z } = new Box3().setFromPoints(positions).getSize(new Vector3());
  return z < y && z > SIDE_VIEW_SHARE * y ? 'z' : 'y';
}

/** The design as it will be ridden. One that is to have no devices is still banked as if it had them. */
function asRidden(design: TrackDesign, { answers }: Imported, startSpeedMps?: number): TrackDesign {
  if (startSpeedMps !== undefined) return { ...design, start: { ...design.start, speedMps: startSpeedMps } };
  if (answers.infersDevices) return design;
  const copy = {
    ...design,
    start: { ...design.start },
    sections: design.sections.map((one) => ({ ...one, devices: [] })),
  };
  const { track } = buildTrack(copy);
  if (track) addInferredDevices(copy, track);
  return copy;
}

function bank(imported: Imported, startSpeedMps?: number): void {
  const [design] = imported.design.tracks;
  const [section] = design.sections;
  if (section.kind !== 'imported') return;
  const heightM = section.line === 'rails' ? 0 : design.designedFor.heartlineM;
  const points = bankedForRide(section.points, heightM, asRidden(design, imported, startSpeedMps));
  const banked = { ...design, sections: [...design.sections] };
  layPoints(banked, points, section.line);
  // The points are where the file has them, and the start may have been raised from there.
  banked.start.yM = roundTo(banked.start.yM + (imported.raisedM ?? 0), 6);
  if (buildTrack(banked).problem) {
    imported.assumptions.push('No bank, since banking would bend the rails too tightly.');
    return;
  }
  imported.design.tracks = [banked];
  imported.assumptions.push('Bank that leaves no sideways force, at the speeds of this ride.');
}

export function importPoints(list: PointList, name: string, options: ImportOptions): Imported {
  const stated = IMPORT_FIELDS.unit.schema.safeParse(list.unit).data;
  const { unit = stated ?? 'm', scale = 1, upAxis = likelyUpAxis(list.positions) } = options;
  const toWorld = toWorldOf({ unit, scale, upAxis });
  const positions = distinctPositions(list.positions.map((position) => position.clone().applyMatrix4(toWorld)));
  if (positions.some((position) => position.length() > MAX_COORDINATE_M / 2)) {
    throw new InputError(`the points must lie within ${MAX_COORDINATE_M / 2000} km of the origin`);
  }
  checkLength(positions, MIN_LENGTH_M);
  const isSp = list.isCatmullRom && positions.length >= 4;
  const { rows, easedToM } = pathThrough(positions, isSp, list.precision * toWorld.getMaxScaleOnAxis());

  const imported = importSpline(rows, name, options, { isHandDrawn: true, isUngrounded: true });
  options.onProgress?.({ stage: 'Banking the track', share: 0.75 });
  bank(imported, options.startSpeedMps);
  Object.assign(imported.answers, { unit, scale, upAxis });
  imported.omissions.unshift(
    ...list.omissions,
    ...(easedToM ? [`Sharp corners between the points are eased to a radius of about ${easedToM} m.`] : []),
  );
  imported.assumptions.unshift(
    ...(options.upAxis ? [] : [`${upAxis.toUpperCase()} is up.`]),
    ...(options.unit || stated ? [] : ['The numbers are metres.']),
    ...(isSp ? ['The first and last points only steer the curve, as is usual in a .sp file.'] : []),
  );
  const { track } = buildTrack(imported.design.tracks[0]);
  const radiusM = track ? tightestRadiusM(track.bones) : Infinity;
  if (radiusM < TOY_RADIUS_M) {
    imported.assumptions.unshift(
      `At this size the tightest bend has a radius of ${radiusM.toFixed(1)} m. A larger scale would suit a real train.`,
    );
  }
  return imported;
}
