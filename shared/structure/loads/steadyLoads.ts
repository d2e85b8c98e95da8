// The frame's own weight, and the wind. docs/structure.md gives the source of each figure.
import { Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import type { Ground } from '../../site';
import type { Framework } from '../statics/FrameSolver';

/** Gusts at 10 m above open ground: the most that trains run in, and a storm with no train out. */
export const WINDS_MPS = { running: 15, storm: 40 };
const AIR_KG_PER_M3 = 1.225;
/** A gust does not strike all of a structure at once. */
const GUST_FACTOR = 0.85;
const PROFILE = { referenceM: 10, lowestM: 4.6, exponent: 2 / 9.5 };
/**
 * The share of the wind that reaches timber in a row of bents. If each open frame passes 0.75 of it on to the next, the
 * mean over n frames is (1 − 0.75ⁿ) / 0.25n: 0.77 for three lines of posts across the row, and 0.32 for twelve bents
 * along it.
 */
const SHELTER = { across: 0.77, along: 0.32 };

const sheltered = (way: Readonly<Vector3>, row: Vector3): Vector3 =>
  way
    .clone()
    .multiplyScalar(SHELTER.across)
    .addScaledVector(row, (SHELTER.along - SHELTER.across) * way.dot(row));

/** For each element, in N/m. */
export const weightsOf = ({ elements }: Framework): Vector3[] =>
  elements.map(({ profile }) => new Vector3(0, -profile.massKgPerM * GRAVITY_MPS2, 0));

/**
 * For each element, in N/m, in a storm that blows along `way`. Each takes the part of the pressure that is square to
 * it. That is linear in `way`, so two winds at right angles give all the others.
 */
export function stormLoadsOf({ elements, places, rows }: Framework, ground: Ground, way: Readonly<Vector3>): Vector3[] {
  const pressurePa = 0.5 * AIR_KG_PER_M3 * WINDS_MPS.storm ** 2 * GUST_FACTOR;
  return elements.map((element) => {
    const { from, to, axis, profile } = element;
    const row = rows?.get(element);
    const heightM = (ground.clearanceOf(places[from]) + ground.clearanceOf(places[to])) / 2;
    const exposure = heightM < 0 ? 0 : (Math.max(heightM, PROFILE.lowestM) / PROFILE.referenceM) ** PROFILE.exponent;
    return (row ? sheltered(way, row) : way.clone())
      .projectOnPlane(axis)
      .multiplyScalar(pressurePa * exposure * profile.dragWidthM);
  });
}
