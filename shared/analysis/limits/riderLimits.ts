// The limits on what riders may feel. Every figure is second-hand: it comes from published transcriptions of the
// standard, whose own text was not consulted. A ride can only be said to be within the limits as publicly reported.
import type { Axis } from '../../dynamics';

export const LIMITS_EDITION = {
  standard: 'ASTM F2291',
  editions: '23b and 25',
  confidence: 'Second-hand. Two or more independent transcriptions agree on each curve.',
};

/** The size of the force allowed for a duration. It is linear between corners, and level past either end. */
export type LimitCurve = readonly (readonly [durationS: number, limitG: number])[];

export const RESTRAINTS = { lapBar: 'Lap bar', shoulder: 'Over the shoulder', prone: 'Prone' };
export type Restraint = keyof typeof RESTRAINTS;

// biome-ignore format: a curve reads best on one line
const CURVES = {
  pressed: [[0.2, 6], [1, 6], [2, 4], [4, 4], [5, 3], [11.8, 3], [12, 2]],
  pressedAfterAirtime: [[0.2, 5], [1.5, 5], [2, 4], [2.5, 2]],
  lifted: [[0.2, 2], [0.5, 1.5], [4, 1.5], [7, 1.1]],
  sideways: [[0.2, 3], [1, 3], [2, 2]],
  // For seats with a headrest.
  backward: [[0.2, 6], [1, 6], [2, 4], [4, 4], [5, 3], [11.8, 3], [12, 2.5]],
  // Forward, by restraint. Taking a lap bar for the standard's base case is an inference.
  lapBar: [[0.2, 2], [0.5, 1.5]],
  shoulder: [[0.2, 2]],
  prone: [[0.2, 3.5], [2, 3.5], [3, 2.5], [4, 2.5], [5, 2]],
} satisfies Record<string, LimitCurve>;

/** A shorter event is an impact, which the curves neither allow nor forbid. */
export const SUSTAINED_S = 0.2;

/** The curves stop at 40 s, and sources differ on what follows. This threshold is Camelback's own. */
export const LONG_EXPOSURE = { verticalG: 1.1, durationS: 40 };

/** Multiplies the radii of the two-axis ellipses. The 2006 edition had 1.1. */
export const ELLIPSE_FACTOR = 1;

/** Peaks of opposite sign this close together have their limits cut to this share. */
export const REVERSAL = { withinS: 0.2, share: 0.5 };

/** After this long below 0 g, the reduced curve holds for the length of the window. */
export const AFTER_AIRTIME = { airtimeS: 3, windowS: 6, curve: CURVES.pressedAfterAirtime };

/** From sustained weightlessness, the climb from 0 g to `toG` must take at least this long. */
export const ONSET = { toG: 2, leastS: 0.133 };

export type Sign = 1 | -1;
export const SIGNS = [1, -1] as const;

export function curveFor(axis: Axis, sign: Sign, restraint: Restraint): LimitCurve {
  if (axis === 'lateral') return CURVES.sideways;
  if (axis === 'vertical') return sign > 0 ? CURVES.pressed : CURVES.lifted;
  return sign > 0 ? CURVES.backward : CURVES[restraint];
}
