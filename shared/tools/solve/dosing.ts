// Finds how much of each remedy it takes to bring a gauge to 0.
import type { Gauge } from './gauge';
import type { Change, Remedy } from './remedies';

/** As shares of a remedy's usual size. */
const DOSES = [0.3, 0.7, 1.2, 2, 3, 4.5];
/** A section that is far out may gain nothing from a small dose. */
const RANKING_DOSES = [0.3, 1.2];
/** Findings split and merge as a shape changes, so their sum may rise this much on the way down. */
const SETBACK = 0.15;
/** Moved track may pass through other track on its way back, so up to this dose no setback ends the search. */
const PATIENT_DOSE = 2;
const LEAST_GAIN = 1e-3;
const HALVINGS = 2;
const MAX_FOLLOWED = 5;

export interface Dosed {
  remedy: Remedy;
  dose: number;
  change: Change;
  excess: number;
}

function dosed(remedy: Remedy, dose: number, gauge: Gauge): Dosed | null {
  const change = remedy.apply(dose);
  return change && { remedy, dose, change, excess: gauge.read(change.design) };
}

/** The least dose that clears the gauge, or else the one that comes nearest. */
function bestDose(first: Dosed, gauge: Gauge): Dosed {
  const { remedy } = first;
  if (remedy.isAllOrNothing) return first;
  let best = first;
  const tried = [0, first.dose];
  const attempt = (dose: number): number => {
    const next = dosed(remedy, dose, gauge);
    tried.push(dose);
    if (next && (next.excess < best.excess || next.excess === 0)) best = next;
    return next?.excess ?? Infinity;
  };
  for (const dose of DOSES.filter((larger) => larger > first.dose)) {
    if (best.excess === 0 || (attempt(dose) > best.excess + SETBACK && dose >= PATIENT_DOSE)) break;
  }
  // The fix may lie between the best dose and its neighbours, with too little on one side and too much on the other.
  for (let halving = 0; halving < HALVINGS; halving++) {
    const { dose } = best;
    const [below, above] = [
      Math.max(...tried.filter((each) => each < dose)),
      Math.min(...tried.filter((each) => each > dose)),
    ];
    attempt((below + dose) / 2);
    if (best.excess > 0 && above < Infinity) attempt((dose + above) / 2);
  }
  return best;
}

/** The most promising remedies: first those that clear the gauge, by their dose, and then those that ease it. */
export function dosesOf(remedies: Remedy[], gauge: Gauge): Dosed[] {
  const results: Dosed[] = [];
  for (const dose of RANKING_DOSES) {
    const promising = remedies
      .filter((remedy) => !results.some((result) => result.remedy === remedy))
      .flatMap((remedy) => dosed(remedy, dose, gauge) ?? [])
      .filter(({ excess }) => excess < gauge.startExcess - LEAST_GAIN)
      .sort((a, b) => a.excess - b.excess);
    results.push(...promising.slice(0, MAX_FOLLOWED).map((first) => bestDose(first, gauge)));
    if (results.some(({ excess }) => excess === 0)) break;
  }
  return results.sort((a, b) => a.excess - b.excess || a.dose - b.dose);
}
