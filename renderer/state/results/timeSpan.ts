import type { RideView } from '../../../shared/analysis';
import { wrap } from '../../../shared/core';
import { STEP_S } from '../../../shared/dynamics';

export interface TimeSpan {
  startS: number;
  endS: number;
}

export const wholeRideOf = (view: RideView): TimeSpan => ({ startS: 0, endS: view.summary.durationS });

/** Two passes whose extents differ by less than this count as equal. It is longer than a step at top speed. */
const SAME_REACH_M = 3;

/** One unbroken period that the row spends on a span of track. */
interface Pass extends TimeSpan {
  leastM: number;
  mostM: number;
  topMps: number;
}

function passesOver({ rowDistanceM, channels }: RideView, fromM: number, toM: number): Pass[] {
  const passes: Pass[] = [];
  let pass: Pass | null = null;
  for (let step = 0; step < rowDistanceM.length; step++) {
    const atM = rowDistanceM[step];
    if (pass) pass.endS = step * STEP_S;
    if (atM < fromM || atM >= toM) {
      pass = null;
      continue;
    }
    if (!pass) {
      pass = { startS: step * STEP_S, endS: step * STEP_S, leastM: atM, mostM: atM, topMps: 0 };
      passes.push(pass);
    }
    pass.leastM = Math.min(pass.leastM, atM);
    pass.mostM = Math.max(pass.mostM, atM);
    pass.topMps = Math.max(pass.topMps, Math.abs(channels.speed[step]));
  }
  return passes;
}

/** Of those that cover most of the stretch, the fastest. */
function fullestOf(passes: Pass[]): Pass | undefined {
  const reachM = ({ leastM, mostM }: Pass): number => mostM - leastM;
  const fullM = Math.max(...passes.map(reachM)) - SAME_REACH_M;
  return passes.filter((pass) => reachM(pass) > fullM).sort((a, b) => b.topMps - a.topMps)[0];
}

/**
 * While the row is between the start of the first of the sections and the end of the last. A train that goes to and
 * fro passes them more than once, and its fullest pass is taken. Null if the row reaches none of them.
 */
export function spanOfSections(view: RideView, ids: readonly string[]): TimeSpan | null {
  const reached = view.sections.filter(({ id, entry }) => entry && ids.includes(id));
  if (reached.length === 0) return null;
  const [first, last] = [reached[0], reached[reached.length - 1]];
  // A row can overhang either end of open track.
  const fromM = first === view.sections[0] ? -Infinity : first.startM;
  const passes = passesOver(view, fromM, last === view.sections.at(-1) ? Infinity : last.endM);
  const pass = view.channels.speed.some((speedMps) => speedMps < 0) ? fullestOf(passes) : passes.at(0);
  return pass && pass.endS > pass.startS ? { startS: pass.startS, endS: pass.endS } : null;
}

/** The time a little later in a span that repeats. From outside it, that is its start. */
export function advanceInLoop({ startS, endS }: TimeSpan, timeS: number, byS: number): number {
  if (timeS < startS || timeS > endS) return startS;
  return startS + wrap(timeS + byS - startS, endS - startS);
}
