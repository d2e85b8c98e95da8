// The findings of the ride as it stands, together with those that only a review's other cases show.

import type { RideView } from '../../../shared/analysis';
import {
  AS_DESIGNED,
  type Finding,
  faultKeyOf,
  isError,
  type JudgedCoaster,
  newFindings,
  timeReachingS,
} from '../../../shared/analysis';
import { rowSetbackM } from '../../../shared/dynamics';
import { soleLapOver } from '../../../shared/tools';

export interface ListedFinding extends Finding {
  /** Stays the same through edits that leave the fault in its section. */
  key: string;
  /** Only for a finding that comes from one of the review's other cases. */
  caseLabel?: string;
  /** Only for a finding of another coaster than the chosen one. */
  coasterId?: string;
}

/** Errors come first, and each kind in the order of the track. */
export function listFindings(
  live: readonly Finding[],
  review: Pick<JudgedCoaster, 'findings'> | null,
): ListedFinding[] {
  // The slower checks of the ride as designed come with the review too, but are of the ride being shown.
  const reviewed = newFindings(live, review?.findings ?? []).map(({ caseLabel, ...finding }) =>
    caseLabel === AS_DESIGNED ? finding : { ...finding, caseLabel },
  );
  const counts = new Map<string, number>();
  return [...live, ...reviewed]
    .sort((a, b) => Number(isError(b)) - Number(isError(a)) || a.distanceM - b.distanceM)
    .map((finding) => {
      const fault = faultKeyOf(finding);
      counts.set(fault, (counts.get(fault) ?? 0) + 1);
      return { ...finding, key: `${fault} ${counts.get(fault)}` };
    });
}

export const LAP_LABELS = ['Way 1', 'Way 2'];

/** Where trains take two ways in turn, the one on which a finding is met. Null if the ride on show will do. */
export function lapOfFinding(finding: ListedFinding, view: Pick<RideView, 'bones' | 'network'>): number | null {
  const { distanceM, lap } = finding;
  return soleLapOver(view, { startM: distanceM, endM: distanceM }) ?? lap ?? null;
}

/**
 * A review's case has its own timing, as has the other lap, so its finding is placed by when the charted ride gets
 * there.
 */
export function timeOnRideS(finding: ListedFinding, view: Pick<RideView, 'bones' | 'frontM' | 'train'>): number {
  if (finding.caseLabel === undefined && finding.lap === undefined) return finding.timeS;
  const setbackM = finding.seat === null ? 0 : rowSetbackM(view.train, finding.row);
  return timeReachingS(view.bones, view.frontM, finding.distanceM + setbackM);
}
