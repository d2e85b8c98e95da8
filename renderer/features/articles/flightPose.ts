// Where an article is at any time: a function of its flight and the playhead alone.
import { Quaternion, Vector3 } from 'three';
import { clamp } from '../../../shared/core';
import { STEP_S, STEPS_PER_SECOND } from '../../../shared/dynamics';
import type { Ground } from '../../../shared/site';
import { type Flight, lastStepOf, POSE_STRIDE } from '../../../shared/studies';

const next = new Vector3();
const nextTurn = new Quaternion();

export const startOfS = ({ startStep }: Flight): number => startStep * STEP_S;

/** Steps since its release, with any fraction, up to the last that was simulated. */
export const stepsInto = (flight: Flight, timeS: number): number =>
  clamp(timeS * STEPS_PER_SECOND, flight.startStep, lastStepOf(flight)) - flight.startStep;

/** An article that was still moving when its simulation ended is hidden, or it would hang in the air. */
export function isVisibleAt(flight: Flight, timeS: number): boolean {
  const isLost = (flight.fate === 'carried' || flight.fate === 'moving') && timeS > lastStepOf(flight) * STEP_S;
  return timeS >= startOfS(flight) - 1e-6 && !isLost;
}

export function placeOfArticle(
  flight: Flight,
  ground: Ground,
  timeS: number,
  out: Vector3,
  turn?: Quaternion,
): Vector3 {
  const { poses } = flight;
  const steps = stepsInto(flight, timeS);
  const [from, to] = [Math.floor(steps) * POSE_STRIDE, Math.ceil(steps) * POSE_STRIDE];
  out.fromArray(poses, from).lerp(next.fromArray(poses, to), steps % 1);
  turn?.fromArray(poses, from + 3).slerp(nextTurn.fromArray(poses, to + 3), steps % 1);
  // Once it has settled afloat, it rides the waves where it is.
  const endS = lastStepOf(flight) * STEP_S;
  const basin = flight.fate === 'floating' && timeS > endS ? ground.basinAt(out.x, out.z) : undefined;
  if (basin) out.y += basin.surfaceAt(out.x, out.z, timeS) - basin.surfaceAt(out.x, out.z, endS);
  return out;
}

export const pathOf = ({ poses }: Flight): Vector3[] =>
  Array.from({ length: poses.length / POSE_STRIDE }, (_, step) => new Vector3().fromArray(poses, step * POSE_STRIDE));
