// From a shape to frames on the rails.
import { Vector3 } from 'three';
import { fadingKick, type Profile } from '../../core';
import {
  arcLength,
  BONE_LAYOUT,
  BONE_SPACING_M,
  BONE_STRIDE,
  FORWARD,
  Frame,
  LEFT,
  readBone,
  UP,
  writeBone,
} from '../../geometry';
import type { Knots, Shape } from './shape';
import { ShapeError } from './shapeError';

const MIN_RADIUS_M = 0.5;
/** Over a crest the rails are on the inside of the heartline, and would fold up as they neared its centre. */
const MIN_RAIL_STRETCH = 0.2;
const BLEND_M = 12;

const tangent = new Vector3();
const curvature = new Vector3();

/** One section's frames on the rails, in the layout of bones but not evenly spaced. */
export interface Trace {
  data: Float64Array;
  distancesM: Float64Array;
  lengthM: number;
  /** The first and last frames, on the line that the shape describes. */
  first: Frame;
  last: Frame;
}

/** Makes one end of a shape match a frame's rates and slopes, by adding a small turn that fades out from that end. */
function blendedAt(end: 'entry' | 'exit', wanted: Frame, shape: Shape): Shape {
  const blendM = Math.min(BLEND_M, shape.lengthM);
  const [endM, sign] = end === 'entry' ? [0, 1] : [shape.lengthM, -1];
  const withKick = (rate: Vector3, slope: Vector3): Shape => {
    const [pitch, yaw, roll] = [0, 1, 2].map((axis): Profile => {
      const kick = fadingKick(sign * rate.getComponent(axis), slope.getComponent(axis), blendM);
      return (fromEndM) => {
        const jet = kick(fromEndM);
        jet.rate *= sign;
        return jet;
      };
    });
    const orientAt = (distanceM: number, out: Frame): void => {
      shape.orientAt(distanceM, out);
      const fromEndM = sign * (distanceM - endM);
      if (fromEndM < blendM) out.turn(LEFT, pitch(fromEndM)).turn(UP, yaw(fromEndM)).turn(FORWARD, roll(fromEndM));
    };
    return { ...shape, orientAt };
  };

  const own = new Frame();
  shape.orientAt(endM, own);
  const missingRate = wanted.rate.clone().sub(own.rate);
  // The added rate changes the slope too, so the slope is measured with it in place.
  withKick(missingRate, new Vector3()).orientAt(endM, own);
  const missingSlope = wanted.rateSlope.clone().sub(own.rateSlope);
  return missingRate.length() + missingSlope.length() < 1e-9 ? shape : withKick(missingRate, missingSlope);
}

/** Makes any shape start with the rates of the frame before it, and with their slopes, so that no force steps. */
export const blendedFrom = (entry: Frame, shape: Shape): Shape => blendedAt('entry', entry, shape);

/** The same for the frame after it. */
export const blendedInto = (exit: Frame, shape: Shape): Shape => blendedAt('exit', exit, shape);

function checkBuildable({ rate }: Frame, heightM: number): void {
  const isGentle = rate.x * rate.x + rate.y * rate.y < 1 / MIN_RADIUS_M ** 2 && 1 - heightM * rate.x > MIN_RAIL_STRETCH;
  if (!isGentle)
    throw new ShapeError('bends too tightly to carry rails. Make it larger, or let it turn or climb less sharply.');
}

/** `heightM` is how far the shape's line runs above the rails. */
export function traceShape(shape: Shape, origin: Vector3, heightM: number, spacingM = BONE_SPACING_M): Trace {
  const steps = Math.max(8, Math.ceil(shape.lengthM / spacingM));
  const turns = new Float64Array((steps + 1) * BONE_STRIDE);
  const distancesM = new Float64Array(steps + 1);
  const frame = new Frame();
  for (let step = 0; step <= steps; step++) {
    distancesM[step] = (step * shape.lengthM) / steps;
    shape.orientAt(distancesM[step], frame);
    checkBuildable(frame, heightM);
    writeBone(turns, step, frame);
  }
  return traceKnots({ turns, distancesM }, origin, heightM);
}

/** It writes into the knots' array, which the trace then owns. */
export function traceKnots({ turns: data, distancesM: alongLineM }: Knots, origin: Vector3, heightM: number): Trace {
  const distancesM = new Float64Array(alongLineM);
  const end = distancesM.length - 1;
  integratePositions(data, distancesM, origin);
  const [first, last] = [readBone(data, 0, new Frame()), readBone(data, end, new Frame())];
  if (heightM !== 0) lowerToRails(data, distancesM, heightM);
  return { data, distancesM, lengthM: distancesM[end], first, last };
}

/** The trapezoid rule with its end correction, of fourth order: Δr = h(T₀ + T₁)/2 + h²(κ₀ − κ₁)/12. */
function integratePositions(data: Float64Array, distancesM: Float64Array, origin: Vector3): void {
  const position = origin.clone();
  const end = distancesM.length - 1;
  for (let index = 0; index <= end; index++) {
    const at = index * BONE_STRIDE;
    const x = data[at + BONE_LAYOUT.orientation];
    const y = data[at + BONE_LAYOUT.orientation + 1];
    const z = data[at + BONE_LAYOUT.orientation + 2];
    const w = data[at + BONE_LAYOUT.orientation + 3];
    const pitchRate = data[at + BONE_LAYOUT.rate];
    const yawRate = data[at + BONE_LAYOUT.rate + 1];
    // T is the last column of the orientation's matrix, and κ = ωy·left − ωx·up comes from the other two.
    tangent.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
    curvature.x = yawRate * (1 - 2 * (y * y + z * z)) - pitchRate * 2 * (x * y - z * w);
    curvature.y = yawRate * 2 * (x * y + z * w) - pitchRate * (1 - 2 * (x * x + z * z));
    curvature.z = yawRate * 2 * (x * z - y * w) - pitchRate * 2 * (y * z + x * w);

    const behindM = index > 0 ? distancesM[index] - distancesM[index - 1] : 0;
    position.addScaledVector(tangent, behindM / 2).addScaledVector(curvature, (-behindM * behindM) / 12);
    data[at + BONE_LAYOUT.position] = position.x;
    data[at + BONE_LAYOUT.position + 1] = position.y;
    data[at + BONE_LAYOUT.position + 2] = position.z;
    const aheadM = index < end ? distancesM[index + 1] - distancesM[index] : 0;
    position.addScaledVector(tangent, aheadM / 2).addScaledVector(curvature, (aheadM * aheadM) / 12);
  }
}

function lowerToRails(data: Float64Array, distancesM: Float64Array, heightM: number): void {
  const frames = [new Frame(), new Frame()];
  for (let index = 0; index < distancesM.length; index++) {
    const rails = readBone(data, index, frames[index % 2]).raise(-heightM);
    writeBone(data, index, rails);
    if (index > 0) distancesM[index] = distancesM[index - 1] + railLengthBetween(frames[(index + 1) % 2], rails);
  }
  completeYawSlopes(data, distancesM);
}

function railLengthBetween(from: Frame, to: Frame): number {
  const chordM = from.position.distanceTo(to.position);
  const pitchRate = (from.rate.x + to.rate.x) / 2;
  const yawRate = (from.rate.y + to.rate.y) / 2;
  return arcLength(chordM, chordM * Math.sqrt(pitchRate * pitchRate + yawRate * yawRate));
}

/** Fills in the one slope that `Frame.raise` cannot give, from the exact yaw rates on either side. */
function completeYawSlopes(data: Float64Array, distancesM: Float64Array): void {
  const yawRateAt = (index: number): number => data[index * BONE_STRIDE + BONE_LAYOUT.rate + 1];
  for (let index = 0; index < distancesM.length; index++) {
    const before = Math.max(0, index - 1);
    const after = Math.min(distancesM.length - 1, index + 1);
    const slope = (yawRateAt(after) - yawRateAt(before)) / (distancesM[after] - distancesM[before]);
    data[index * BONE_STRIDE + BONE_LAYOUT.rateSlope + 1] = slope;
  }
}
