// The built track: a table of evenly spaced frames, and reading between them.
import { Quaternion, Vector3 } from 'three';
import { clamp, wrap } from '../core';
import { FORWARD, type Frame } from './frame';
import { placeOfRoute, type Routing, type Span } from './routing';

export const BONE_SPACING_M = 0.25;
/** For drags and searches. It is a quarter of the work, and moves the rails by millimetres. */
export const DRAFT_SPACING_M = 1;

// A bone is a frame stored as 13 numbers.
export const BONE_STRIDE = 13;
const POSITION = 0;
const ORIENTATION = 3;
const RATE = 7;
const RATE_SLOPE = 10;
export const BONE_LAYOUT = { position: POSITION, orientation: ORIENTATION, rate: RATE, rateSlope: RATE_SLOPE } as const;

/** Between orientations this alike, a normalised mean is as good as a slerp. It is three's own threshold. */
const ALIKE_COSINE = 0.9995;
const SINGLE_ROUNDING = 1e-6;

export type BoneData = Float64Array | Float32Array;

/**
 * Frames on the rails, evenly spaced. The first is at distance 0 and, unless a route follows, the last at `lengthM`.
 */
export interface Bones {
  data: BoneData;
  spacingM: number;
  lengthM: number;
  isClosed: boolean;
  /** Only for track with switches or moving track. */
  routing: Routing | null;
}

const nextOrientation = new Quaternion();
const tangent = new Vector3();
const nextTangent = new Vector3();

/** Always use this. V8 gives each spread copy a hidden class of its own, which slows every loop that reads bones. */
export function createBones(
  data: BoneData,
  spacingM: number,
  lengthM: number,
  isClosed = false,
  routing: Routing | null = null,
): Bones {
  return { data, spacingM, lengthM, isClosed, routing };
}

/** For the views, at half the size. */
export const inSinglePrecision = ({ data, spacingM, lengthM, isClosed, routing }: Bones): Bones =>
  createBones(new Float32Array(data), spacingM, lengthM, isClosed, routing);

export const boneCount = (bones: Bones): number => bones.data.length / BONE_STRIDE;

/** The continuous stretches of rails. Plain track is one. */
export const segmentsOf = ({ routing, lengthM }: Bones): Span[] =>
  routing?.segments.filter(({ startM, endM }) => endM > startM) ?? [{ startM: 0, endM: lengthM }];

/** The stretch of rails that a place is on, or the last before it. */
export const segmentAt = (bones: Bones, distanceM: number): Span =>
  segmentsOf(bones).findLast(({ startM }) => startM <= distanceM) ?? { startM: 0, endM: 0 };

/** Of the rails alone, without the gaps between segments. */
export const railLengthOf = (bones: Bones): number =>
  segmentsOf(bones).reduce((totalM, { startM, endM }) => totalM + endM - startM, 0);

const wholeTables = new WeakMap<Bones, Bones>();

/** The segments and the route as one open track, which is how the stepper reads them. */
export function wholeTableOf(bones: Bones): Bones {
  const table =
    wholeTables.get(bones) ?? createBones(bones.data, bones.spacingM, (boneCount(bones) - 1) * bones.spacingM);
  wholeTables.set(bones, table);
  return table;
}

// Three's own `toArray` and `fromArray` are called with every kind of array, so V8 cannot specialise them. These are
// many times faster.
function writeXyz(data: BoneData, at: number, { x, y, z }: Vector3): void {
  data[at] = x;
  data[at + 1] = y;
  data[at + 2] = z;
}

function readXyz(data: BoneData, at: number, out: Vector3): void {
  out.set(data[at], data[at + 1], data[at + 2]);
}

export function writeBone(data: BoneData, index: number, { position, orientation, rate, rateSlope }: Frame): void {
  const at = index * BONE_STRIDE;
  writeXyz(data, at + POSITION, position);
  data[at + ORIENTATION] = orientation.x;
  data[at + ORIENTATION + 1] = orientation.y;
  data[at + ORIENTATION + 2] = orientation.z;
  data[at + ORIENTATION + 3] = orientation.w;
  writeXyz(data, at + RATE, rate);
  writeXyz(data, at + RATE_SLOPE, rateSlope);
}

export function readOrientation(data: BoneData, index: number, out: Quaternion): Quaternion {
  const at = index * BONE_STRIDE + ORIENTATION;
  return out.set(data[at], data[at + 1], data[at + 2], data[at + 3]);
}

export function readBone(data: BoneData, index: number, out: Frame): Frame {
  const at = index * BONE_STRIDE;
  readXyz(data, at + POSITION, out.position);
  readOrientation(data, index, out.orientation);
  readXyz(data, at + RATE, out.rate);
  readXyz(data, at + RATE_SLOPE, out.rateSlope);
  return out;
}

/** The last column of the orientation's matrix. */
export function forwardOfBone(data: BoneData, index: number, out: Vector3): Vector3 {
  const at = index * BONE_STRIDE + ORIENTATION;
  const x = data[at];
  const y = data[at + 1];
  const z = data[at + 2];
  const w = data[at + 3];
  return out.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
}

// The next two run for every car at every step. They spell their cubics out, by the weights of Hermite's basis,
// because V8 puts each number that is passed to a function on the heap once it stops inlining.

/** The orientation and rates between bone `index` and the next: rate by cubic Hermite, orientation by slerp. */
export function turnBetweenBones(data: BoneData, index: number, spanM: number, fraction: number, out: Frame): Frame {
  const { orientation, rate, rateSlope } = out;
  const rest = 1 - fraction;
  let from = index * BONE_STRIDE + ORIENTATION;
  let to = from + BONE_STRIDE;
  const x = rest * data[from] + fraction * data[to];
  const y = rest * data[from + 1] + fraction * data[to + 1];
  const z = rest * data[from + 2] + fraction * data[to + 2];
  const w = rest * data[from + 3] + fraction * data[to + 3];
  // This falls short of 1 by 2·fraction·rest·(1 − the cosine between the two).
  const sizeSquared = x * x + y * y + z * z + w * w;
  if (sizeSquared >= 1 - 2 * fraction * rest * (1 - ALIKE_COSINE) - SINGLE_ROUNDING) {
    const scale = 1 / Math.sqrt(sizeSquared);
    orientation.set(x * scale, y * scale, z * scale, w * scale);
  } else {
    readOrientation(data, index, orientation).slerp(readOrientation(data, index + 1, nextOrientation), fraction);
  }

  from = index * BONE_STRIDE + RATE;
  to = from + BONE_STRIDE;
  const fromSlope = index * BONE_STRIDE + RATE_SLOPE;
  const toSlope = fromSlope + BONE_STRIDE;
  const share = fraction * fraction * (3 - 2 * fraction);
  const leaveM = spanM * fraction * rest * rest;
  const arriveM = spanM * fraction * fraction * rest;
  rate.x = data[from] + share * (data[to] - data[from]) + leaveM * data[fromSlope] - arriveM * data[toSlope];
  rate.y =
    data[from + 1] +
    share * (data[to + 1] - data[from + 1]) +
    leaveM * data[fromSlope + 1] -
    arriveM * data[toSlope + 1];
  rate.z =
    data[from + 2] +
    share * (data[to + 2] - data[from + 2]) +
    leaveM * data[fromSlope + 2] -
    arriveM * data[toSlope + 2];
  rateSlope.x = rest * data[fromSlope] + fraction * data[toSlope];
  rateSlope.y = rest * data[fromSlope + 1] + fraction * data[toSlope + 1];
  rateSlope.z = rest * data[fromSlope + 2] + fraction * data[toSlope + 2];
  return out;
}

/** The position between bone `index` and the next, by cubic Hermite. */
function placeBetweenBones(data: BoneData, index: number, spanM: number, fraction: number, out: Vector3): Vector3 {
  const from = index * BONE_STRIDE + POSITION;
  const to = from + BONE_STRIDE;
  forwardOfBone(data, index, tangent);
  forwardOfBone(data, index + 1, nextTangent);
  const share = fraction * fraction * (3 - 2 * fraction);
  const leaveM = spanM * fraction * (1 - fraction) * (1 - fraction);
  const arriveM = spanM * fraction * fraction * (1 - fraction);
  out.x = data[from] + share * (data[to] - data[from]) + leaveM * tangent.x - arriveM * nextTangent.x;
  out.y = data[from + 1] + share * (data[to + 1] - data[from + 1]) + leaveM * tangent.y - arriveM * nextTangent.y;
  out.z = data[from + 2] + share * (data[to + 2] - data[from + 2]) + leaveM * tangent.z - arriveM * nextTangent.z;
  return out;
}

export function betweenBones(data: BoneData, index: number, spanM: number, fraction: number, out: Frame): Frame {
  placeBetweenBones(data, index, spanM, fraction, out.position);
  return turnBetweenBones(data, index, spanM, fraction, out);
}

/**
 * Distances wrap round a circuit, and those on a route lead back to its rails. On open track they are left alone, and
 * may lie past either end.
 */
export function placeOnTrack(bones: Bones, distanceM: number): number {
  if (bones.routing && distanceM > bones.lengthM) return placeOfRoute(bones.routing, distanceM);
  const isWithinLap = distanceM >= 0 && distanceM < bones.lengthM;
  return isWithinLap || !bones.isClosed ? distanceM : wrap(distanceM, bones.lengthM);
}

/** A span of a circuit, on whichever lap, as one or two that lie within the first. */
export function spansOnTrack(bones: Bones, { startM, endM }: Span): Span[] {
  const fromM = placeOnTrack(bones, startM);
  const toM = fromM + (endM - startM);
  if (!bones.isClosed || toM <= bones.lengthM) return [{ startM: fromM, endM: toM }];
  return [
    { startM: fromM, endM: bones.lengthM },
    { startM: 0, endM: toM - bones.lengthM },
  ];
}

/**
 * How far a place is past another, the short way round a circuit. If only one of the two is on a route, it is taken
 * back to the rails.
 */
export function offsetFromM(bones: Bones, otherM: number, distanceM: number): number {
  if (bones.routing && Math.min(otherM, distanceM) > bones.lengthM) return distanceM - otherM;
  const apartM = bones.routing ? placeOnTrack(bones, distanceM) - placeOnTrack(bones, otherM) : distanceM - otherM;
  if (!bones.isClosed || Math.abs(apartM) < bones.lengthM / 2) return apartM;
  return apartM - bones.lengthM * Math.round(apartM / bones.lengthM);
}

export const offsetFromMiddleM = (bones: Bones, { startM, endM }: Span, distanceM: number): number =>
  offsetFromM(bones, (startM + endM) / 2, distanceM);

/** The distance between two places along the rails, the short way round a circuit. */
export const apartM = (bones: Bones, oneM: number, otherM: number): number =>
  Math.abs(offsetFromM(bones, oneM, otherM));

/**
 * A place that is counted in bones, wrapped round a circuit or held between the ends of open track. It calls none of
 * `wrap` and `clamp`, since V8 would then put every result on the heap for the sake of the few that are off the ends.
 */
export function amongBones(position: number, intervals: number, isClosed: boolean): number {
  if (position >= 0 && position < intervals) return position;
  const wrapped = isClosed ? position - intervals * Math.floor(position / intervals) : position;
  return Math.min(Math.max(wrapped, 0), intervals - 1e-9);
}

/** The index of the bone before a distance, plus the fraction of the way to the next. Never the last bone. */
export function bonePosition(bones: Bones, distanceM: number): number {
  const tableM = bones.routing && distanceM < 0 ? placeOnTrack(bones, distanceM) : distanceM;
  return amongBones(tableM / bones.spacingM, boneCount(bones) - 1, bones.isClosed);
}

/** The frame at any distance. Past an open end, the track is taken to run straight on. */
export function frameAt(bones: Bones, distanceM: number, out: Frame): Frame {
  const position = bonePosition(bones, distanceM);
  const index = Math.floor(position);
  betweenBones(bones.data, index, bones.spacingM, position - index, out);
  const overhangM = bones.isClosed ? 0 : distanceM - clamp(distanceM, 0, bones.routing ? Infinity : bones.lengthM);
  if (overhangM !== 0) out.position.addScaledVector(out.axis(FORWARD, tangent), overhangM);
  return out;
}

/** A copy of a stretch, in single precision, as open track of its own. */
export function bonesBetween({ data, spacingM }: Bones, startM: number, endM: number): Bones {
  const [first, last] = [Math.floor(startM / spacingM), Math.ceil(endM / spacingM)];
  const part = new Float32Array(data.subarray(first * BONE_STRIDE, (last + 1) * BONE_STRIDE));
  return createBones(part, spacingM, (part.length / BONE_STRIDE - 1) * spacingM);
}

/** Whether a place lies on a span, or within `marginM` of its ends. */
export const isOnSpan = (bones: Bones, span: Span, distanceM: number, marginM = 0): boolean =>
  Math.abs(offsetFromMiddleM(bones, span, distanceM)) <= (span.endM - span.startM) / 2 + marginM;
