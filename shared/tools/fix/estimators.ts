// A quick estimate of one fault's excess in a changed design, to steer the search by. The full review decides.

import type { Finding, RideOptions } from '../../analysis';
import { faultKeyOf, isWholeRide, limitFindingsOf, reviewCasesOf, ruleOf } from '../../analysis';
import { passOver } from '../../build';
import { extremesOf } from '../../core';
import type { Design } from '../../design';
import { sectionsOf } from '../../design';
import { trainLengthM } from '../../dynamics';
import { IncrementalRider } from '../solve/IncrementalRider';
import {
  endsTheRide,
  excessOf,
  type Reviewer,
  type ScoredFault,
  type ScoredFaults,
  trainIn,
  withMargin,
} from './Reviewer';

/** Sections beside the one at fault share its transitions, and the fault must not simply move into them. */
const NEIGHBOURHOOD_M = 15;
/** A cheaper ride is used only if it gives the fault's excess to within this share. */
const AGREEMENT = 0.1;

const ALONE = { operation: { trains: 1 } };
const ON_RAILS = { ...ALONE, train: { body: undefined } };
/** The cheapest first. Cars that spin or float, other trains and supports take most of a ride's time. */
const SHORT_CUTS: RideOptions[] = [
  { ...ON_RAILS, checks: 'journey' },
  { ...ON_RAILS, checks: 'clearance' },
  { ...ALONE, checks: 'journey' },
  { ...ALONE, checks: 'quick' },
  { ...ON_RAILS, checks: 'all' },
];

/** 0 where the fault is gone, and Infinity where the version cannot be ridden that far. */
type Estimate = (version: Design) => number;

export interface Estimator {
  estimate: Estimate;
  /** Its estimate for the unchanged design. */
  startExcess: number;
  /** Whether an estimate of 0 means that the fault is cleared with room to spare. */
  hasMargin: boolean;
}

/** For a rider limit. It builds and rides only as far as the section, whose forces must leave `FORCE_MARGIN`. */
function limitEstimate(
  design: Design,
  { finding: { sectionId }, reviewCase }: ScoredFault,
  isElsewhere: Filter,
  reviewer: Reviewer,
): Estimate {
  const index = sectionsOf(design).findIndex(({ id }) => id === sectionId);
  const train = trainIn(design.tracks[0].train, reviewCase);
  const incremental = new IncrementalRider(
    design,
    index,
    NEIGHBOURHOOD_M + 2 * trainLengthM(train),
    reviewer.cache,
    train,
  );
  let mustGetThrough: boolean | undefined;
  return (version) => {
    reviewer.countRide();
    const { track, problem } = incremental.build(version);
    const built = track?.sections[index];
    if (!track || !built || problem?.sectionId === sectionId) return Infinity;
    const run = incremental.ride(version, track, built.startM, built.endM + NEIGHBOURHOOD_M);
    // On a shuttle, a train that turns back in the section still ends its ride well.
    const getsThrough =
      extremesOf(passOver({ track, train, run }, built)?.frontM ?? [0]).max > built.endM - train.carLengthM;
    mustGetThrough ??= getsThrough;
    if (mustGetThrough && !getsThrough) return Infinity;
    const isBeside = (finding: Finding): boolean =>
      finding.distanceM > built.startM - NEIGHBOURHOOD_M && finding.distanceM < built.endM + NEIGHBOURHOOD_M;
    const own = limitFindingsOf({ track, run: withMargin(run), train }).filter(
      (finding) => finding.sectionId === sectionId,
    );
    const handedOn =
      own.length > 0
        ? []
        : limitFindingsOf({ track, run, train }).filter((finding) => isBeside(finding) && !isElsewhere(finding));
    return [...own, ...handedOn].reduce((total, finding) => total + excessOf(finding, track), 0);
  };
}

type Filter = (finding: Finding) => boolean;

/** Runs the one case of the review in which the fault is worst. */
function caseEstimate(
  { reviewCase: { label }, isMarginal }: Pick<ScoredFault, 'reviewCase' | 'isMarginal'>,
  isCounted: Filter,
  reviewer: Reviewer,
  shortCut: RideOptions = {},
): Estimate {
  return (version) => {
    const subject = reviewer.subjectOf(version, shortCut);
    const reviewCase = subject && reviewCasesOf(subject).find((each) => each.label === label);
    if (!subject || !reviewCase) return Infinity;
    const findings = reviewer.findingsIn(subject, reviewCase, isMarginal).filter(isCounted);
    return findings.reduce((total, finding) => total + excessOf(finding, subject.track), 0);
  };
}

/** Takes the first estimate that agrees with the last, which has no short cut. */
function cheapest(design: Design, estimates: Estimate[]): Estimator {
  const whole = estimates[estimates.length - 1];
  const startExcess = whole(design);
  const agrees = (estimate: Estimate): boolean =>
    estimate === whole || Math.abs(estimate(design) - startExcess) < AGREEMENT * startExcess;
  return { estimate: estimates.find(agrees) ?? whole, startExcess, hasMargin: false };
}

/** `faults` are all that the design has. */
export function estimatorOf(design: Design, fault: ScoredFault, faults: ScoredFaults, reviewer: Reviewer): Estimator {
  const { finding, reviewCase } = fault;
  const isElsewhere: Filter = (other) => faults.has(faultKeyOf(other)) && faultKeyOf(other) !== faultKeyOf(finding);
  if (ruleOf(finding).isRiderLimit && isWholeRide(reviewCase)) {
    const estimate = limitEstimate(design, fault, isElsewhere, reviewer);
    const startExcess = estimate(design);
    if (startExcess > 0 && startExcess < Infinity) return { estimate, startExcess, hasMargin: true };
  }
  // A fault that only moves along the track has not gone.
  const isCounted: Filter = (other) => (other.rule === finding.rule || endsTheRide(other)) && !isElsewhere(other);
  const estimates = [...SHORT_CUTS, {}].map((shortCut) => caseEstimate(fault, isCounted, reviewer, shortCut));
  return cheapest(design, estimates);
}

/**
 * Of every fault of the ride as designed; null if it has none. It runs before automatic banks have followed a change,
 * so it ignores those.
 */
export function estimatorOfAll(design: Design, reviewer: Reviewer): Estimator | null {
  const subject = reviewer.subjectOf(design);
  if (!subject) return null;
  const asDesigned = { reviewCase: reviewCasesOf(subject)[0], isMarginal: false };
  const estimates = [ON_RAILS, ALONE].map((shortCut) =>
    caseEstimate(asDesigned, ({ rule }) => rule !== 'auto-bank', reviewer, { ...shortCut, checks: 'quick' }),
  );
  const estimator = cheapest(design, estimates);
  return estimator.startExcess > 0 ? estimator : null;
}
