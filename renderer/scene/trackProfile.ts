// The track's cross-section.
import type { Tube } from './sweep';

export const HALF_GAUGE_M = 0.55;
export const SPINE_DEPTH_M = 0.52;

/** The spine is on the side away from the riders: −1 below the rails, or +1 above them for a hanging train. */
export const spineSideOf = (heartlineM: number): 1 | -1 => (heartlineM < 0 ? 1 : -1);

export function trackTubes(heartlineM: number): [leftRail: Tube, rightRail: Tube, spine: Tube] {
  const rail = { upM: 0, radiusM: 0.085, sides: 5 };
  return [
    { ...rail, leftM: HALF_GAUGE_M },
    { ...rail, leftM: -HALF_GAUGE_M },
    { leftM: 0, upM: spineSideOf(heartlineM) * SPINE_DEPTH_M, radiusM: 0.27, sides: 7 },
  ];
}
