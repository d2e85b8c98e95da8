// What is known of one coaster whatever the others do, kept so that an edit of one does not ride the rest again.

import { buildOnce } from '../../build';
import { MAX_COASTERS, type Phrase } from '../../core';
import type { TrackDesign } from '../../design';
import type { Capacity } from '../checks/capacity';
import { runChecks, sourceOf } from '../checks/checkSets';
import { unjudgedRideOf } from '../checks/unjudged';
import type { Finding } from '../findings/finding';
import { type Racer, racerOf } from '../race/race';
import { type Report, type RideOptions, rideTrack } from '../report/report';
import { type ReviewSubject, reviewCasesOf } from '../review/cases';
import { reviewOf } from '../review/review';
import { type CaseResult, runReviewCase } from '../review/runCase';
import { type Neighbours, NO_NEIGHBOURS } from '../ride/surroundings';
import { loadFindingsOf } from '../structure/loadFindings';

/** Those that hold for every coaster of a design. */
export type SharedOptions = Pick<RideOptions, 'site' | 'train' | 'operation' | 'speedMps' | 'checksLoads'>;

export interface JudgedCoaster {
  findings: (Finding & { caseLabel?: string })[];
  unjudged: Phrase[];
}

export class RiddenCoaster {
  #report?: Report;
  #racer?: Racer;
  /** Null for the structure, which stands among the neighbours. */
  #cases?: (CaseResult | null)[];

  constructor(private readonly subject: ReviewSubject) {}

  get racer(): Racer {
    this.#racer ??= racerOf(this.subject);
    return this.#racer;
  }

  /** As if it waited for no other station. */
  get capacity(): Capacity | null {
    return this.report.circulation.capacity;
  }

  /** Only the checks that see the neighbours are run each time. */
  judge(neighbours: Neighbours, isReviewed: boolean, checksLoads = false): JudgedCoaster {
    const { report, subject } = this;
    const ride = { ...report, neighbours };
    const around = runChecks('surroundings', ride, sourceOf(subject.design, subject.problem, subject.options));
    const asDesigned = { findings: [...report.summary.findings, ...around], unjudged: unjudgedRideOf(ride) };
    if (!isReviewed) {
      const ofLoads = checksLoads ? loadFindingsOf(ride) : { findings: [], unjudged: [] };
      return {
        findings: [...asDesigned.findings, ...ofLoads.findings],
        unjudged: [...asDesigned.unjudged, ...ofLoads.unjudged],
      };
    }
    const cases = reviewCasesOf(subject);
    const amongNeighbours = { ...subject, options: { ...subject.options, neighbours } };
    this.#cases ??= cases.map((each) =>
      each.kind === 'structure' ? null : runReviewCase({ ...subject, report }, each),
    );
    const { findings, unjudged } = reviewOf(
      this.#cases.map((result, index) => {
        if (!result) return runReviewCase(amongNeighbours, cases[index]);
        return result.reviewCase.kind === 'design' ? { ...result, ...asDesigned } : result;
      }),
    );
    return { findings, unjudged };
  }

  private get report(): Report {
    const { design, track, problem, options } = this.subject;
    this.#report ??= rideTrack(design, track, problem, { ...options, checks: 'alone' });
    return this.#report;
  }
}

/** By id. The one that has gone unused for longest comes first. */
const kept = new Map<string, { key: string; ridden: RiddenCoaster }>();

/** Null if it has no track to ride. */
export function riddenCoasterOf(design: TrackDesign, shared: SharedOptions): RiddenCoaster | null {
  const { track, problem } = buildOnce(design);
  if (!track || problem?.isTooLong) return null;
  const { site, train, operation, speedMps } = shared;
  const key = JSON.stringify([design, site, train, operation, speedMps]);
  const options = { site, train, operation, speedMps, neighbours: NO_NEIGHBOURS };
  const known = kept.get(design.id);
  const entry = known?.key === key ? known : { key, ridden: new RiddenCoaster({ design, track, problem, options }) };
  kept.delete(design.id);
  kept.set(design.id, entry);
  if (kept.size > MAX_COASTERS) kept.delete([...kept.keys()][0]);
  return entry.ridden;
}
