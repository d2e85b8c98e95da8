// A bare list of points has no units, no "up" and no bank. This guesses the first two and works out the third.

import { Box3, Vector3 } from 'three';
import { buildTrack } from '../../build';
import {
  IGNORE_PROGRESS,
  InputError,
  kilometres,
  MAX_COORDINATE_M,
  metres,
  type OnProgress,
  type Phrase,
  phrase,
  quoted,
  roundTo,
} from '../../core';
import type { TrackDesign } from '../../design';
import { bankedForRide } from '../fitting/banking/bankForRide';
import { addInferredDevices } from '../fitting/completeRide';
import {
  type Answers,
  IMPORT_FIELDS,
  type Imported,
  type ImportOptions,
  toWorldOf,
  withInferenceDefaults,
} from '../fitting/importOptions';
import { importSpline, layPoints } from '../fitting/importSpline';
import { checkLength, distinctPositions, MIN_LENGTH_M } from '../fitting/pointChecks';
import { LEAST_RADIUS_M, type PointPath, pathThroughPoints } from '../fitting/pointPath';
import { lengthThrough } from '../fitting/polyline';
import { likelyUpAxes } from '../fitting/upAxis';
import { type PointList, READING_SHARE } from './pointList';

/** A list that is less than `underM` across is in units of its own, and is enlarged to `enlargedToM` or more. */
const TOY = { underM: 40, enlargedToM: 100 };
/** A shorter list of whole numbers was typed, and they are exact. In a longer one they were rounded. */
const MOST_TYPED_POINTS = 50;
/**
 * No coaster is `leastHeight` tall in metres or in feet, or less steep than `leastRelief` of height to length. One that
 * is `mmLength` long would be 3 km in centimetres, which is as unusual as the 300 m that it is in millimetres.
 */
const SMALL_UNITS = { leastHeight: 700, leastRelief: 0.003, mmLength: 300_000 };

function likelyUnit({ positions, upAxis }: PointList): Answers['unit'] {
  const size = new Box3().setFromPoints(positions).getSize(new Vector3());
  const height = upAxis ? size[upAxis] : Math.min(size.x, size.y, size.z);
  const length = lengthThrough(positions);
  if (height < Math.max(SMALL_UNITS.leastHeight, SMALL_UNITS.leastRelief * length)) return 'm';
  return length < SMALL_UNITS.mmLength ? 'cm' : 'mm';
}

function describeUnit({ unknownUnit }: PointList, unit: Answers['unit']): string {
  const name = IMPORT_FIELDS.unit.options[unit].toLowerCase();
  if (unknownUnit)
    return `The file’s ${quoted(unknownUnit)} is no unit that Camelback knows, so the numbers are read as ${name}. Set the scale to correct that.`;
  return `The numbers are ${name}${unit === 'm' ? '' : ', since in metres the track would be far too tall'}.`;
}

function likelyScale(positions: Vector3[]): number {
  const acrossM = Math.max(...new Box3().setFromPoints(positions).getSize(new Vector3()).toArray());
  return acrossM < TOY.underM ? Math.min(Math.ceil(TOY.enlargedToM / acrossM), IMPORT_FIELDS.scale.max) : 1;
}

function placed({ positions }: PointList, answers: Partial<Answers>): Vector3[] {
  const toWorld = toWorldOf(answers);
  return positions.map((position) => position.clone().applyMatrix4(toWorld));
}

function upAxesOf(list: PointList, size: Pick<Answers, 'unit' | 'scale'>): Answers['upAxis'][] {
  const positions = distinctPositions(placed(list, size));
  if (positions.some((position) => position.length() > MAX_COORDINATE_M / 2)) {
    throw new InputError(
      phrase`the points must lie within ${kilometres(MAX_COORDINATE_M / 2)} of the origin. Are the units right?`,
    );
  }
  const lengthM = checkLength(positions, MIN_LENGTH_M);
  return list.upAxis ? [list.upAxis] : likelyUpAxes(positions, lengthM);
}

function describeUp([taken, ...others]: Answers['upAxis'][]): string {
  const rivals = others.map((axis) => axis.toUpperCase()).join(' or ');
  return `${taken.toUpperCase()} is up.${rivals && ` The points would also make a ride with ${rivals} up.`}`;
}

function notesOn({ rows, hasCorners, tight }: PointPath, isEased: boolean): Phrase[] {
  const corners = hasCorners
    ? [phrase`Sharp corners are rounded to a radius of ${metres(LEAST_RADIUS_M)}, to carry rails.`]
    : [];
  if (!tight || !isEased) return corners;
  const [from, to] = [tight.lengthM, lengthThrough(rows.map(({ position }) => position))].map((lengthM) =>
    metres(lengthM, 0),
  );
  return [
    phrase`Bends that added up to ${tight.forceG.toFixed(1)} g are widened, and the track goes from ${from} to ${to}.`,
  ];
}

/** A copy with the devices that its track needs, and those in words. */
function withDevices(
  design: TrackDesign,
  { train }: ImportOptions,
  hasBank: boolean,
): { design: TrackDesign; notes: Phrase[] } {
  const sections = design.sections.map((one) => ({ ...one, devices: [] }));
  const copy = { ...design, start: { ...design.start }, sections };
  const { track } = buildTrack(copy);
  return { design: copy, notes: track ? addInferredDevices(copy, track, train, hasBank) : [] };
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
  const { startSpeedMps, infersDevices = true, onProgress = IGNORE_PROGRESS } = withInferenceDefaults(options);
  const [bare] = imported.design.tracks;
  const ridden =
    startSpeedMps === undefined
      ? withDevices(bare, options, false).design
      : { ...bare, start: { ...bare.start, speedMps: startSpeedMps } };
  const banked = bankedOf(imported, ridden, onProgress);
  // Banking about a heartline moves the rails, so the devices that stay are placed after it.
  const { design, notes } = infersDevices
    ? withDevices(banked ?? bare, options, banked !== null)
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
  const hasSize = options.unit || list.unit || options.infersNothing;
  const { scale = hasSize ? 1 : likelyScale(list.positions), easesForSpeed = false } = options;
  // A scale that is given may be what brings the numbers to metres.
  const { unit = list.unit ?? (options.scale ? 'm' : likelyUnit(list)) } = options;
  const upAxes = upAxesOf(list, { unit, scale });
  const { upAxis = upAxes[0] } = options;
  const isTyped = list.precision >= 1 && (list.positions.length < MOST_TYPED_POINTS || scale > 1);
  const roundingM = isTyped ? 0 : list.precision * toWorldOf({ unit, scale }).getMaxScaleOnAxis();
  const path = pathThroughPoints(placed(list, { unit, scale, upAxis }), list.isCatmullRom, roundingM, easesForSpeed);

  const imported = importSpline(
    path.rows,
    name,
    { ...options, infersDevices: false },
    { isHandDrawn: true, isUngrounded: true, isDrivenLater: withInferenceDefaults(options).infersDevices !== false },
  );
  bankAndDrive(imported, options);
  if (upAxes.length > 1) imported.upAxes = upAxes;
  if (path.tight) imported.answers.easesForSpeed = easesForSpeed;
  Object.assign(imported.answers, { unit, scale, upAxis });
  imported.omissions.unshift(...list.omissions, ...notesOn(path, easesForSpeed));
  imported.assumptions.unshift(
    ...list.assumptions,
    ...(options.upAxis || list.upAxis ? [] : [describeUp(upAxes)]),
    ...(options.unit || list.unit ? [] : [describeUnit(list, unit)]),
    ...(options.scale || scale === 1 ? [] : [`A scale of ${scale}, since the sketch is too small for a real train.`]),
    ...(path.isSteered ? ['The first and last points only steer the curve, as is usual in a .sp file.'] : []),
  );
  return imported;
}
