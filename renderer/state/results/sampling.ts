// Reads the run at any time, between its 60 Hz steps.

import { Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { betweenEntries, clamp, hermite } from '../../../shared/core';
import {
  carriedAt,
  carryInMotion,
  frameBehind,
  jumpsAt,
  moveCarrying,
  rowSetbackM,
  STEP_S,
  STEPS_PER_SECOND,
  shareOfMove,
  type TrainPlace,
} from '../../../shared/dynamics';
import { Frame } from '../../../shared/geometry';

export function sampleAt(column: ArrayLike<number>, timeS: number): number {
  return betweenEntries(column, timeS * STEPS_PER_SECOND);
}

/** For columns that jump, as a distance does where a circuit closes. */
export function nearestAt(column: ArrayLike<number>, timeS: number): number {
  return column[clamp(Math.round(timeS * STEPS_PER_SECOND), 0, column.length - 1)];
}

/** The front car's distance along the rails. The curve matches each step's speed, so slow motion shows no kinks. */
export function frontAt({ frontM, channels: { speed } }: RideView, timeS: number): number {
  const position = clamp(timeS * STEPS_PER_SECOND, 0, frontM.length - 1);
  const step = Math.floor(position);
  const next = Math.min(step + 1, frontM.length - 1);
  if (jumpsAt(frontM, next)) return frontM[step] + speed[step] * STEP_S * (position - step);
  return hermite(frontM[step], speed[step] * STEP_S, frontM[next], speed[next] * STEP_S, position - step);
}

/** Where the ridden train is. With `frameBehind`, it places every car and camera. */
export const placeAt = (view: RideView, timeS: number): TrainPlace => ({
  frontM: frontAt(view, timeS),
  carried: carriedAt(view.moves, 0, stepAt(view, timeS)),
});

/** Held within the run. It need not be whole. */
export const stepAt = ({ frontM }: RideView, timeS: number): number =>
  clamp(timeS * STEPS_PER_SECOND, 0, frontM.length - 1);

/** How fast moving track is taking the row; null while it is not. */
export function carriedSpeedAt(view: RideView, timeS: number): number | null {
  const step = stepAt(view, timeS);
  const move = moveCarrying(view.moves, 0, step);
  if (!move) return null;
  const rails = frameBehind(
    view.bones,
    { frontM: frontAt(view, timeS) },
    rowSetbackM(view.train, view.row),
    new Frame(),
  );
  const velocityMps = new Vector3();
  carryInMotion(rails, move.motion, shareOfMove(move, step), { velocityMps, accelerationMps2: new Vector3() });
  return velocityMps.length();
}
