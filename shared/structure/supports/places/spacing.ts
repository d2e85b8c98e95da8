// How far apart supports stand where the designer has not said.
import { clamp } from '../../../core';
import { Frame, frameAt, UP } from '../../../geometry';
import type { SupportSite } from '../SupportSite';

export const BENT_SPACING_M = 3;
/** Wooden track spans little more on steel than it does on bents. */
const WOODEN_SPACING_M = 4.5;
/** Track that bends towards the riders at this radius has its supports half as far apart. */
const HALVING_RADIUS_M = 9;
/** A turn that is not banked is taken slowly. */
const SIDEWAYS_SHARE = 0.3;

const frame = new Frame();

/**
 * Tall supports are dear, and the train is slow there, so they stand farther apart. They close up where the track bends
 * up under the train, as in valleys and banked turns, since the load grows with that curvature.
 */
export function steelSpacingAt({ plan }: SupportSite, distanceM: number): number {
  if (plan.style === 'wooden') return WOODEN_SPACING_M;
  const { position, rate } = frameAt(plan.bones, distanceM, frame);
  const heightM = plan.ground.clearanceOf(position);
  // A train that is upside down is near the top of something, and slow.
  const pressing = clamp(0.5 + frame.axis(UP).y, 0, 1);
  const curvaturePerM = pressing * Math.hypot(Math.min(0, rate.x), SIDEWAYS_SHARE * rate.y);
  // Track that is held from the side is also twisted, so it spans less.
  const longestM = 13.5 + 3.5 * pressing;
  return Math.max(5, clamp(9 + 0.22 * heightM, 9, longestM) / (1 + HALVING_RADIUS_M * curvaturePerM));
}
