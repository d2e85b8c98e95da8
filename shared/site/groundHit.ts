import { type Ray, Vector3 } from 'three';
import { bisect } from '../core';
import type { Ground } from './ground';

const MAX_REACH_M = 20_000;
const MIN_STEP_M = 2;
/** Of the height above the ground. Only a slope of more than 45° could be stepped over. */
const STEP_SHARE = 0.7;

/** Where a ray from above the ground first meets it; null if it never does. */
export function groundHit(ground: Ground, ray: Ray): Vector3 | null {
  const point = new Vector3();
  const clearanceAt = (alongM: number): number => ground.clearanceOf(ray.at(alongM, point));
  let aboveM = 0;
  while (aboveM < MAX_REACH_M) {
    const nextM = aboveM + Math.max(MIN_STEP_M, STEP_SHARE * clearanceAt(aboveM));
    if (clearanceAt(nextM) <= 0)
      return ray.at(
        bisect((alongM) => clearanceAt(alongM) <= 0, aboveM, nextM, 0.01),
        point,
      );
    aboveM = nextM;
  }
  return null;
}
