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

export const boneCount = (bones: Bones): number => bones.data.length / BONE_STRIDE;

/** Three's own `toArray` meets every kind of array, which makes it many times slower than this. */
function writeXyz(data: BoneData, at: number, x: number, y: number, z: number): void {
  data[at] = x;
  data[at + 1] = y;
  data[at + 2] = z;
}

export function writeBone(data: BoneData, index: number, { position, orientation, rate, rateSlope }: Frame): void {
  const at = index * BONE_STRIDE;
  writeXyz(data, at + POSITION, position.x, position.y, position.z);
  writeXyz(data, at + ORIENTATION, orientation.x, orientation.y, orientation.z);
  data[at + ORIENTATION + 3] = orientation.w;
  writeXyz(data, at + RATE, rate.x, rate.y, rate.z);
  writeXyz(data, at + RATE_SLOPE, rateSlope.x, rateSlope.y, rateSlope.z);
}

export function readBone(data: BoneData, index: number, out: Frame): Frame {
  const at = index * BONE_STRIDE;
  out.position.fromArray(data, at + POSITION);
  out.orientation.fromArray(data, at + ORIENTATION);
  out.rate.fromArray(data, at + RATE);
  out.rateSlope.fromArray(data, at + RATE_SLOPE);
  return out;
}

export function forwardOfBone(data: BoneData, index: number, out: Vector3): Vector3 {
  return out.copy(FORWARD).applyQuaternion(nextOrientation.fromArray(data, index * BONE_STRIDE + ORIENTATION));
}

/** The orientation and rates between bone `index` and the next: rate by cubic Hermite, orientation by slerp. */
export function turnBetweenBones(data: BoneData, index: number, spanM: number, fraction: number, out: Frame): Frame {
  const from = index * BONE_STRIDE;
  const to = from + BONE_STRIDE;
  out.orientation.fromArray(data, from + ORIENTATION);
  out.orientation.slerp(nextOrientation.fromArray(data, to + ORIENTATION), fraction);

  const rate = (axis: number): number =>
    hermite(
      data[from + RATE + axis],
      data[from + RATE_SLOPE + axis] * spanM,
      data[to + RATE + axis],
      data[to + RATE_SLOPE + axis] * spanM,
      fraction,
    );
  const rateSlope = (axis: number): number =>
    lerp(data[from + RATE_SLOPE + axis], data[to + RATE_SLOPE + axis], fraction);
  out.rate.set(rate(0), rate(1), rate(2));
  out.rateSlope.set(rateSlope(0), rateSlope(1), rateSlope(2));
  return out;
}

/** The frame between bone `index` and the next. Its position is by cubic Hermite. */
export function betweenBones(data: BoneData, index: number, spanM: number, fraction: number, out: Frame): Frame {
  const from = index * BONE_STRIDE;
  const to = from + BONE_STRIDE;
  forwardOfBone(data, index, tangent);
  forwardOfBone(data, index + 1, nextTangent);
  const position = (axis: number, slope: number, nextSlope: number): number =>
    hermite(data[from + POSITION + axis], slope * spanM, data[to + POSITION + axis], nextSlope * spanM, fraction);
  out.position.set(
    position(0, tangent.x, nextTangent.x),
    position(1, tangent.y, nextTangent.y),
    position(2, tangent.z, nextTangent.z),
  );
  return turnBetweenBones(data, index, spanM, fraction, out);
}

/** Distances wrap round a circuit. On open track they are left alone, and may lie past either end. */
export function placeOnTrack(bones: Bones, distanceM: number): number {
  return bones.isClosed ? wrap(distanceM, bones.lengthM) : distanceM;
}

/** How far a place is past the middle of a span, the short way round a circuit. */
export function offsetFromMiddleM(bones: Bones, { startM, endM }: Span, distanceM: number): number {
  const apartM = distanceM - (startM + endM) / 2;
  return bones.isClosed ? apartM - bones.lengthM * Math.round(apartM / bones.lengthM) : apartM;
}

/** The index of the bone before a distance, plus the fraction of the way to the next. Never the last bone. */
export function bonePosition(bones: Bones, distanceM: number): number {
  return clamp(placeOnTrack(bones, distanceM) / bones.spacingM, 0, boneCount(bones) - 1 - 1e-9);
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
  return { data: part, spacingM, lengthM: (part.length / BONE_STRIDE - 1) * spacingM, isClosed: false };
}
