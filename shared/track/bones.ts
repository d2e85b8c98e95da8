import { Quaternion, Vector3 } from 'three';
import { clamp, hermite, lerp, wrap } from '../math/scalar';
import { FORWARD, type Frame } from './frame';

export const BONE_SPACING_M = 0.25;

// A bone is a frame stored as 13 numbers.
export const BONE_STRIDE = 13;
const POSITION = 0;
const ORIENTATION = 3;
const RATE = 7;
const RATE_SLOPE = 10;
export const BONE_LAYOUT = { position: POSITION, orientation: ORIENTATION, rate: RATE, rateSlope: RATE_SLOPE } as const;

/** Between orientations this alike, a normalised mean is as good as a slerp. It is three's own threshold. */
const ALIKE_COSINE = 0.9995;

export type BoneData = Float64Array | Float32Array;

/** Frames on the rails, evenly spaced. The first is at distance 0 and the last at `lengthM`. */
export interface Bones {
  data: BoneData;
  spacingM: number;
  lengthM: number;
  isClosed: boolean;
}

/** A stretch of track, by distance along the rails. */
export interface Span {
  startM: number;
  endM: number;
}

const nextOrientation = new Quaternion();
const tangent = new Vector3();
const nextTangent = new Vector3();

/** Made in one place, since V8 gives each spread copy a hidden class of its own, which slows every loop that meets them. */
export function createBones(data: BoneData, spacingM: number, lengthM: number, isClosed = false): Bones {
  return { data, spacingM, lengthM, isClosed };
}

/** For the views, at half the size. */
export const inSinglePrecision = ({ data, spacingM, lengthM, isClosed }: Bones): Bones =>
  createBones(new Float32Array(data), spacingM, lengthM, isClosed);

export const boneCount = (bones: Bones): number => bones.data.length / BONE_STRIDE;

// Three's own `toArray` and `fromArray` meet every kind of array, which makes them many times slower than these.
function writeXyz(data: BoneData, at: number, x: number, y: number, z: number): void {
  data[at] = x;
  data[at + 1] = y;
  data[at + 2] = z;
}

function readXyz(data: BoneData, at: number, out: Vector3): void {
  out.set(data[at], data[at + 1], data[at + 2]);
}

export function writeBone(data: BoneData, index: number, { position, orientation, rate, rateSlope }: Frame): void {
  const at = index * BONE_STRIDE;
  writeXyz(data, at + POSITION, position.x, position.y, position.z);
  writeXyz(data, at + ORIENTATION, orientation.x, orientation.y, orientation.z);
  data[at + ORIENTATION + 3] = orientation.w;
  writeXyz(data, at + RATE, rate.x, rate.y, rate.z);
  writeXyz(data, at + RATE_SLOPE, rateSlope.x, rateSlope.y, rateSlope.z);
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

function orientBetween(data: BoneData, index: number, fraction: number, out: Quaternion): void {
  const from = index * BONE_STRIDE + ORIENTATION;
  const to = from + BONE_STRIDE;
  const cosine =
    data[from] * data[to] +
    data[from + 1] * data[to + 1] +
    data[from + 2] * data[to + 2] +
    data[from + 3] * data[to + 3];
  if (cosine < ALIKE_COSINE) {
    readOrientation(data, index, out).slerp(readOrientation(data, index + 1, nextOrientation), fraction);
    return;
  }
  const x = lerp(data[from], data[to], fraction);
  const y = lerp(data[from + 1], data[to + 1], fraction);
  const z = lerp(data[from + 2], data[to + 2], fraction);
  const w = lerp(data[from + 3], data[to + 3], fraction);
  const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  out.set(x * scale, y * scale, z * scale, w * scale);
}

/** The orientation and rates between bone `index` and the next: rate by cubic Hermite, orientation by slerp. */
export function turnBetweenBones(data: BoneData, index: number, spanM: number, fraction: number, out: Frame): Frame {
  orientBetween(data, index, fraction, out.orientation);
  const from = index * BONE_STRIDE + RATE;
  const to = from + BONE_STRIDE;
  const fromSlope = index * BONE_STRIDE + RATE_SLOPE;
  const toSlope = fromSlope + BONE_STRIDE;
  const { rate, rateSlope } = out;
  rate.x = hermite(data[from], data[fromSlope] * spanM, data[to], data[toSlope] * spanM, fraction);
  rate.y = hermite(data[from + 1], data[fromSlope + 1] * spanM, data[to + 1], data[toSlope + 1] * spanM, fraction);
  rate.z = hermite(data[from + 2], data[fromSlope + 2] * spanM, data[to + 2], data[toSlope + 2] * spanM, fraction);
  rateSlope.x = lerp(data[fromSlope], data[toSlope], fraction);
  rateSlope.y = lerp(data[fromSlope + 1], data[toSlope + 1], fraction);
  rateSlope.z = lerp(data[fromSlope + 2], data[toSlope + 2], fraction);
  return out;
}

/** The position between bone `index` and the next, by cubic Hermite. */
export function placeBetweenBones(
  data: BoneData,
  index: number,
  spanM: number,
  fraction: number,
  out: Vector3,
): Vector3 {
  const from = index * BONE_STRIDE + POSITION;
  const to = from + BONE_STRIDE;
  forwardOfBone(data, index, tangent);
  forwardOfBone(data, index + 1, nextTangent);
  out.x = hermite(data[from], tangent.x * spanM, data[to], nextTangent.x * spanM, fraction);
  out.y = hermite(data[from + 1], tangent.y * spanM, data[to + 1], nextTangent.y * spanM, fraction);
  out.z = hermite(data[from + 2], tangent.z * spanM, data[to + 2], nextTangent.z * spanM, fraction);
  return out;
}

export function betweenBones(data: BoneData, index: number, spanM: number, fraction: number, out: Frame): Frame {
  placeBetweenBones(data, index, spanM, fraction, out.position);
  return turnBetweenBones(data, index, spanM, fraction, out);
}

/** Distances wrap round a circuit. On open track they are left alone, and may lie past either end. */
export function placeOnTrack(bones: Bones, distanceM: number): number {
  const isWithinLap = distanceM >= 0 && distanceM < bones.lengthM;
  return isWithinLap || !bones.isClosed ? distanceM : wrap(distanceM, bones.lengthM);
}

/** How far a place is past the middle of a span, the short way round a circuit. */
export function offsetFromMiddleM(bones: Bones, { startM, endM }: Span, distanceM: number): number {
  const apartM = distanceM - (startM + endM) / 2;
  if (!bones.isClosed || Math.abs(apartM) < bones.lengthM / 2) return apartM;
  return apartM - bones.lengthM * Math.round(apartM / bones.lengthM);
}

/** The index of the bone before a distance, plus the fraction of the way to the next. Never the last bone. */
export function bonePosition(bones: Bones, distanceM: number): number {
  const position = placeOnTrack(bones, distanceM) / bones.spacingM;
  const isWellWithin = position >= 0 && (position + 2) * BONE_STRIDE < bones.data.length;
  return isWellWithin ? position : clamp(position, 0, boneCount(bones) - 1 - 1e-9);
}

/** The frame at any distance. Past an open end, the track is taken to run straight on. */
export function frameAt(bones: Bones, distanceM: number, out: Frame): Frame {
  const position = bonePosition(bones, distanceM);
  const index = Math.floor(position);
  betweenBones(bones.data, index, bones.spacingM, position - index, out);
  const overhangM = bones.isClosed ? 0 : distanceM - clamp(distanceM, 0, bones.lengthM);
  if (overhangM !== 0) out.position.addScaledVector(out.axis(FORWARD, tangent), overhangM);
  return out;
}

/** A copy of a stretch, in single precision, as open track of its own. */
export function bonesBetween({ data, spacingM }: Bones, startM: number, endM: number): Bones {
  const [first, last] = [Math.floor(startM / spacingM), Math.ceil(endM / spacingM)];
  const part = new Float32Array(data.subarray(first * BONE_STRIDE, (last + 1) * BONE_STRIDE));
  return createBones(part, spacingM, (part.length / BONE_STRIDE - 1) * spacingM);
}
