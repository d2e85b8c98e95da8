// When a train is on a stretch of track.

import type { Coupling, Course, Zone } from '../../dynamics';
import { originalOf, overlapM, STEP_S } from '../../dynamics';
import type { Span } from '../../geometry';
import { largestSizeOf } from './figures';
import type { Ridden } from './ride';

export interface Visit<Place = Span> {
  /** Its first step there. */
  step: number;
  /** From then until it has left. */
  speedsMps: Float64Array;
  /** The one that it came onto. */
  copy: Place;
}

/** Each device once, with all its copies. A route may run over a device more than once; plain track has one of each. */
export function copiesByDevice({ zones }: Course): Zone[][] {
  const originals = [...new Set(zones.map(originalOf))];
  return originals.map((original) => zones.filter((zone) => originalOf(zone) === original));
}

/** Returns a function that lists each time that any part of the train is on a span, or on any of its copies. */
export function visitsIn({
  track,
  run,
  train,
}: Ridden & { train: Coupling }): <Place extends Span>(copies: Place[]) => Visit<Place>[] {
  const steps = run.frontM.length;
  // An overlap changes no faster than the train moves, so the steps in which it cannot reach 0 are skipped. On a route
  // the train jumps from leg to leg, and none is.
  const longestStepM = track.network ? Infinity : (largestSizeOf(run.speedMps) + 1) * STEP_S;
  return <Place extends Span>(copies: Place[]) => {
    const visits: Visit<Place>[] = [];
    let first: Pick<Visit<Place>, 'step' | 'copy'> | null = null;
    for (let step = 0; step <= steps; ) {
      let onSpanM = step < steps ? -Number.MAX_VALUE : 0;
      for (const copy of step < steps ? copies : []) {
        onSpanM = Math.max(onSpanM, overlapM(track.bones, copy, train, run.frontM[step]));
        if (onSpanM > 0) first ??= { step, copy };
      }
      if (onSpanM <= 0 && first) {
        visits.push({ ...first, speedsMps: run.speedMps.subarray(first.step, step) });
        first = null;
      }
      step = Math.max(step + 1, Math.min(steps, step + Math.floor(Math.abs(onSpanM) / longestStepM)));
    }
    return visits;
  };
}
