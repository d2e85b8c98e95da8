// A first bank for a path that has none: upright, except through loops.
import type { Vector3 } from 'three';
import { clamp } from '../../core';
import type { BankedPoint } from '../../geometry';
import { FORWARD, type Frame, UP } from '../../geometry';
import { untwistedFrames } from './untwistedFrames';

/** Track is rolled upright at up to this rate, unless it loops: upside down, and bending towards the rider's head. */
const RIGHTING_RAD_PER_M = 0.1;
const LOOP_CURVATURE_PER_M = 1 / 80;
const SEAM_M_PER_RAD = 40;

export const rolled = (frame: Frame, rollRad: number): Frame =>
  frame.turn(FORWARD, { value: rollRad, rate: 0, slope: 0 });

/** Rolls the end of a lap of even frames, by degrees, until it meets the start. */
export function matchRollAtSeam(frames: Frame[]): void {
  const last = frames.length - 1;
  const missRad = frames[last].rollToward(frames[0].axis(UP));
  const stepM = frames[0].position.distanceTo(frames[1].position);
  const count = Math.min(last, Math.ceil((SEAM_M_PER_RAD * Math.max(0.5, Math.abs(missRad))) / stepM));
  for (let step = 1; step <= count; step++) {
    const share = step / count;
    rolled(frames[last - count + step], missRad * (share - Math.sin(2 * Math.PI * share) / (2 * Math.PI)));
  }
}

export function uprightAlong(positions: Vector3[], isLap: boolean): BankedPoint[] {
  const untwisted = untwistedFrames(positions);
  let rollRad = 0;
  const frames = untwisted.map((own, index) => {
    const frame = rolled(own.clone(), rollRad);
    const [forward, up] = [frame.axis(FORWARD), frame.axis(UP)];
    const before = untwisted[Math.max(0, index - 1)];
    const stepM = before.position.distanceTo(frame.position);
    const isLooping = up.y < 0 && -before.axis(FORWARD).dot(up) > LOOP_CURVATURE_PER_M * stepM;
    // The steeper the track, the less the horizon says about bank.
    const mostRad = RIGHTING_RAD_PER_M * stepM * (1 - forward.y ** 2) ** 2;
    const stepRad = clamp(frame.rollToward(isLooping ? UP.clone().negate() : UP), -mostRad, mostRad);
    rollRad += stepRad;
    return rolled(frame, stepRad);
  });
  if (isLap) matchRollAtSeam(frames);
  return frames.map((frame) => ({ position: frame.position, up: frame.axis(UP) }));
}
