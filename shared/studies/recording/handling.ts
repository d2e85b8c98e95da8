// Where a phone is walked about or turned in the hand, which track does not do to it.
import { Vector3 } from 'three';
import { blocksIn, type IndexRange, isMeasured, quantileOf, runsWhere, smoothed } from '../../analysis';
import { toDegrees } from '../../core';

/** Each step, about two a second, moves the size of the force by more than this, as a root mean square. */
const WALK = { leastG: 0.11, windowS: 1.5, shortestS: 2, /** Times the sensor's own noise. */ noiseMargin: 2.5 };
/** Track tips a rider more slowly than this. A launch or a brake turns the force as fast, but also makes it larger. */
const TURN = { degreesInHalfSecond: 35, sizeWithin: 0.12 };
/** A force that goes this far round one axis is on a slow roll. A hand turns a phone over and back. */
const ROLL_DEG = 270;

export const degreesBetween = (one: Vector3, other: Vector3): number => toDegrees(one.angleTo(other));

export function isRoll(blocks: readonly Vector3[], { from, to }: IndexRange): boolean {
  const directions = smoothed(blocks.slice(from, to), 0.5)
    .filter(isMeasured)
    .map((force) => force.normalize());
  const windingRad = new Vector3();
  for (const [index, next] of directions.slice(1).entries()) windingRad.add(directions[index].clone().cross(next));
  return toDegrees(windingRad.length()) > ROLL_DEG;
}

export function walksIn(blocks: readonly Vector3[]): IndexRange[] {
  const sizes = blocks.map((force) => new Vector3(force.length()));
  const bounces = smoothed(sizes, 0.5).map((mean, block) => new Vector3(mean.distanceToSquared(sizes[block])));
  const bouncesG = smoothed(bounces, WALK.windowS).map(({ x }) => Math.sqrt(x));
  const leastG = Math.max(WALK.leastG, WALK.noiseMargin * quantileOf(bouncesG, 0.15));
  return runsWhere(blocks.length, (block) => bouncesG[block] > leastG).filter(
    ({ from, to }) => to - from >= blocksIn(WALK.shortestS),
  );
}

export function turnsIn(blocks: readonly Vector3[], restingG: number): IndexRange[] {
  const [smooth, lag] = [smoothed(blocks, 0.3), blocksIn(0.5)];
  const isGravity = (force: Vector3): boolean => Math.abs(force.length() / restingG - 1) < TURN.sizeWithin;
  const turnsFrom = (block: number): boolean =>
    isGravity(smooth[block]) &&
    isGravity(smooth[block + lag]) &&
    degreesBetween(smooth[block], smooth[block + lag]) > TURN.degreesInHalfSecond;
  return runsWhere(blocks.length - lag, turnsFrom).map(({ from, to }) => ({ from, to: to + lag }));
}
