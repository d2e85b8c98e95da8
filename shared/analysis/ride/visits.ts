// When a train is on a stretch of track.

import type { Coupling } from '../../dynamics';
import { overlapM, STEP_S } from '../../dynamics';
import type { Span } from '../../geometry';
import { largestSizeOf } from './figures';
import type { Ridden } from './ride';

export interface Visit {
  /** Its first step there. */
  step: number;
  /** From then until it has left. */
  speedsMps: Float64Array;
}

/** Returns a function that lists each time that any part of the train is on a span. */
export function visitsIn({ track, run, train }: Ridden & { train: Coupling }): (span: Span) => Visit[] {
  const steps = run.frontM.length;
  // An overlap changes no faster than the train moves, so the steps in which it cannot reach 0 are skipped.
  const longestStepM = (largestSizeOf(run.speedMps) + 1) * STEP_S;
  return (span) => {
    const visits: Visit[] = [];
    let first: number | null = null;
    for (let step = 0; step <= steps; ) {
      const onSpanM = step < steps ? overlapM(track.bones, span, train, run.frontM[step]) : 0;
      if (onSpanM > 0) first ??= step;
      else if (first !== null) {
        visits.push({ step: first, speedsMps: run.speedMps.subarray(first, step) });
        first = null;
      }
      step = Math.max(step + 1, Math.min(steps, step + Math.floor(Math.abs(onSpanM) / longestStepM)));
    }
    return visits;
  };
}
