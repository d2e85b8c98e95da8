import type { Report } from '../../analysis';
import { placeOnTrack } from '../../geometry';

/** Forces that a default should stay within. */
export interface ComfortLimits {
  minVerticalG: number;
  maxVerticalG: number;
  maxLateralG: number;
  /** The most that a force may change in one step of 1/60 s. */
  maxStepG: number;
  maxRollRateDps: number;
}

/** How far the report's row goes outside the limits beyond a place on the track, roughly in g; 0 if it stays in. */
export function excessBeyond(
  { trace, run, track: { bones } }: Pick<Report, 'trace' | 'run' | 'track'>,
  fromM: number,
  limits: ComfortLimits,
): number {
  const { vertical, lateral } = trace.forces;
  let excess = 0;
  for (let step = 1; step < vertical.length; step++) {
    if ((bones.routing ? placeOnTrack(bones, run.frontM[step]) : run.frontM[step]) < fromM) continue;
    const stepG = Math.max(Math.abs(vertical[step] - vertical[step - 1]), Math.abs(lateral[step] - lateral[step - 1]));
    excess = Math.max(
      excess,
      limits.minVerticalG - vertical[step],
      vertical[step] - limits.maxVerticalG,
      Math.abs(lateral[step]) - limits.maxLateralG,
      5 * (stepG - limits.maxStepG),
      (Math.abs(trace.rollRateDps[step]) - limits.maxRollRateDps) / 100,
    );
  }
  return excess;
}
