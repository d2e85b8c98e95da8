// Scores versions of a design by the full review, and by how near its forces come to the limits.

import type { Finding } from '../../analysis';
import {
  faultKeyOf,
  isError,
  isWholeRide,
  limitFindingsOf,
  type ReviewCase,
  type ReviewSubject,
  type RideOptions,
  reviewCasesOf,
  rideTrack,
  ruleOf,
  runReviewCase,
  surroundingsOf,
  trainRunning,
} from '../../analysis';
import type { Track } from '../../build';
import { BuildCache, buildTrack } from '../../build';
import type { Phrase } from '../../core';
import type { Design } from '../../design';
import type { Run, Train } from '../../dynamics';
import { groundOf } from '../../site';
import { describeInCase } from '../checks/newFault';
import { rideAlone } from '../checks/rideAlone';

/** A fixed section stays within the limits if every force that comes from the train's motion is this much greater. */
const FORCE_MARGIN = 0.04;

export const endsTheRide = (finding: Finding): boolean => Boolean(ruleOf(finding).endsRide);

/** One fault, in the case in which it is worst. */
export interface ScoredFault {
  finding: Finding;
  reviewCase: ReviewCase;
  excess: number;
  /** It is within the limits, but not by the margin. */
  isMarginal: boolean;
}

/** By `faultKeyOf`. */
export type ScoredFaults = Map<string, ScoredFault>;

export const describeScored = ({ finding, reviewCase }: ScoredFault): Phrase =>
  describeInCase(finding, reviewCase.label);

/** Any change moves the design's other faults a little. Past this many times their excess, it has made them worse. */
const WORSE = 1.1;

/** `known` is the same fault before a change, if it was there. */
export const isBrought = (fault: ScoredFault, known: ScoredFault | undefined): boolean =>
  !fault.isMarginal &&
  (!known || fault.excess > WORSE * known.excess || (isError(fault.finding) && !isError(known.finding)));

/**
 * How bad a finding is, on one scale for every rule. Each has a floor, so that no search stops just short of a limit.
 */
export function excessOf(finding: Finding, { bones }: Track): number {
  const { value, limit, unit, distanceM } = finding;
  const isAbsolute = unit === 'm' || unit === 'm/s' || (unit === 's' && limit === 0);
  const beyond = isAbsolute ? Math.abs(value - limit) / 5 : Math.abs(value / (limit || 1) - 1);
  const unridden = endsTheRide(finding) ? 6 - (3 * distanceM) / bones.lengthM : 0;
  return (isError(finding) ? 0.1 : 0.05) + (unit === 'sections' ? 2 : Math.log1p(beyond)) + unridden;
}

/** Apart from gravity the force is v²·k + v̇, so this scales all of it by 1 + `FORCE_MARGIN`. */
export const withMargin = (run: Run): Run => ({
  ...run,
  speedMps: run.speedMps.map((speedMps) => speedMps * Math.sqrt(1 + FORCE_MARGIN)),
  accelerationMps2: run.accelerationMps2.map((accelerationMps2) => accelerationMps2 * (1 + FORCE_MARGIN)),
});

export const trainIn = (train: Train, reviewCase: ReviewCase): Train =>
  'load' in reviewCase ? { ...train, ...trainRunning(train, reviewCase) } : train;

interface Check {
  reviewCase: ReviewCase;
  isMarginal: boolean;
}

const nameOf = ({ reviewCase, isMarginal }: Check): string => `${reviewCase.label} ${isMarginal}`;

export class Reviewer {
  readonly cache = new BuildCache();
  /** The sections that must have the margin: those that were past a limit. */
  private readonly guardedIds = new Set<string>();
  /** The checks that have rejected a version, the latest last. They are tried first on the next. */
  private readonly rejectingChecks: string[] = [];
  private readonly wasClosed: boolean;

  constructor(
    private readonly original: Design,
    readonly countRide: () => void,
  ) {
    this.wasClosed = buildTrack(original.tracks[0], this.cache).track?.bones.isClosed ?? false;
  }

  /** Null for a version with no track, or one that opens the circuit. */
  subjectOf(version: Design, options: RideOptions = {}): ReviewSubject | null {
    const [design] = version.tracks;
    const { track, problem } = buildTrack(design, this.cache);
    if (!track || (this.wasClosed && !track.bones.isClosed)) return null;
    return { design, track, problem, options: { ...options, ...surroundingsOf(version) } };
  }

  findingsIn(subject: ReviewSubject, reviewCase: ReviewCase, isMarginal = false): Finding[] {
    this.countRide();
    const { design, track, problem, options } = subject;
    if (!isMarginal) {
      // The review's own ride as designed works out capacity too, which costs more than the ride.
      const isShortCut = reviewCase.kind === 'design' && options.checks !== undefined;
      return (isShortCut ? rideTrack(design, track, problem, options).summary : runReviewCase(subject, reviewCase))
        .findings;
    }
    const train = trainIn(design.train, reviewCase);
    const run = withMargin(rideAlone({ ...design, train }, track, groundOf(options.site?.terrain)));
    return limitFindingsOf({ track, run, train }).filter(({ sectionId }) => this.guardedIds.has(sectionId));
  }

  /** Call this first, since it settles which sections must have the margin. */
  originalFaults(): ScoredFaults {
    const faults: ScoredFaults = new Map();
    const subject = this.subjectOf(this.original);
    if (!subject) return faults;
    for (const check of this.checksOf(subject)) this.gather(faults, subject, check);
    for (const { finding } of faults.values()) if (ruleOf(finding).isRiderLimit) this.guardedIds.add(finding.sectionId);
    for (const check of this.checksOf(subject)) if (check.isMarginal) this.gather(faults, subject, check);
    return faults;
  }

  /** Null as soon as `isHopeless` holds of those found so far. Most versions are turned down by the first check. */
  faultsOf(design: Design, isHopeless: (faults: ScoredFaults) => boolean): ScoredFaults | null {
    const subject = this.subjectOf(design);
    if (!subject) return null;
    const faults: ScoredFaults = new Map();
    for (const check of this.checksOf(subject)) {
      this.gather(faults, subject, check);
      if (!isHopeless(faults)) continue;
      this.rejectingChecks.push(nameOf(check));
      return null;
    }
    return faults;
  }

  private gather(faults: ScoredFaults, subject: ReviewSubject, check: Check): void {
    const excesses = new Map<string, number>();
    for (const finding of this.findingsIn(subject, check.reviewCase, check.isMarginal)) {
      const faultKey = check.isMarginal ? `margin ${finding.sectionId}` : faultKeyOf(finding);
      const excess = (excesses.get(faultKey) ?? 0) + excessOf(finding, subject.track);
      excesses.set(faultKey, excess);
      // A fault that every case shares is reported as one of the ride as designed.
      const toBeat = (faults.get(faultKey)?.excess ?? 0) - (check.reviewCase.kind === 'design' ? 1e-9 : 0);
      if (excess > toBeat) faults.set(faultKey, { finding, excess, ...check });
    }
  }

  private checksOf(subject: ReviewSubject): Check[] {
    // Supports are laid and sized afresh for whatever track a fix gives.
    const cases = reviewCasesOf(subject).filter(({ kind }) => kind !== 'structure');
    const laps = this.guardedIds.size > 0 ? cases.filter(isWholeRide) : [];
    const checks = [
      // The ride as designed costs the most, since it alone has supports and other trains.
      ...cases.toReversed().map((reviewCase) => ({ reviewCase, isMarginal: false })),
      ...laps.map((reviewCase) => ({ reviewCase, isMarginal: true })),
    ];
    return checks.sort(
      (a, b) => this.rejectingChecks.lastIndexOf(nameOf(b)) - this.rejectingChecks.lastIndexOf(nameOf(a)),
    );
  }
}
