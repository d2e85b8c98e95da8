// A quick measure of one flaw in versions of a design, to steer a search by. The judge has the last word.

import type { Finding, RideOptions } from '../../analysis';
import { faultKeyOf, limitFindingsOf, reviewCasesOf, ruleOf } from '../../analysis';
import { extremesOf } from '../../core';
import type { Design } from '../../design';
import { sectionsOf } from '../../design';
import { trainLengthM } from '../../dynamics';
import { endsTheRide, excessOf, type Flaw, type Flaws, type Judge, trainIn, withMargin } from './judge';
import { Trials } from './trials';

/** Sections beside the one at fault share its transitions, and must not be handed the fault instead. */
const NEIGHBOURHOOD_M = 15;
/** A short cut must read the flaw to within this share. */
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

/** 0 where the flaw is gone, and Infinity where the version cannot be ridden that far. */
type Reading = (version: Design) => number;

export interface Gauge {
  read: Reading;
  /** What it reads for the design that it was made for. */
  startExcess: number;
  /** Whether a reading of 0 leaves room to spare. */
  hasMargin: boolean;
}

/** Builds and rides only as far as the section, and asks for the margin. */
function limitReading(
  design: Design,
  { finding: { sectionId }, reviewCase }: Flaw,
  isElsewhere: Filter,
  judge: Judge,
): Reading {
  const index = sectionsOf(design).findIndex(({ id }) => id === sectionId);
  const train = trainIn(design.tracks[0].train, reviewCase);
  const trials = new Trials(design, index, NEIGHBOURHOOD_M + 2 * trainLengthM(train), judge.cache, train);
  let mustGetThrough: boolean | undefined;
  return (version) => {
    judge.countRide();
    const { track, problem } = trials.build(version);
    const built = track?.sections[index];
    if (!track || !built || problem?.sectionId === sectionId) return Infinity;
    const run = trials.ride(version, track, built.startM, built.endM + NEIGHBOURHOOD_M);
    // On a shuttle, a train that turns back in the section still ends its ride well.
    const getsThrough = extremesOf(run.frontM).max > built.endM - train.carLengthM;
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

/** Runs the one case of the review in which the flaw is worst. */
function caseReading(
  { reviewCase: { label }, isMarginal }: Pick<Flaw, 'reviewCase' | 'isMarginal'>,
  isCounted: Filter,
  judge: Judge,
  shortCut: RideOptions = {},
): Reading {
  return (version) => {
    const subject = judge.subjectOf(version, shortCut);
    const reviewCase = subject && reviewCasesOf(subject).find((each) => each.label === label);
    if (!subject || !reviewCase) return Infinity;
    const findings = judge.findingsIn(subject, reviewCase, isMarginal).filter(isCounted);
    return findings.reduce((total, finding) => total + excessOf(finding, subject.track), 0);
  };
}

/** The first short cut that agrees with the last, which is the true one. */
function cheapest(design: Design, readings: Reading[]): Gauge {
  const whole = readings[readings.length - 1];
  const startExcess = whole(design);
  const agrees = (read: Reading): boolean =>
    read === whole || Math.abs(read(design) - startExcess) < AGREEMENT * startExcess;
  return { read: readings.find(agrees) ?? whole, startExcess, hasMargin: false };
}

/** `flaws` are all that the design has. */
export function gaugeOf(design: Design, flaw: Flaw, flaws: Flaws, judge: Judge): Gauge {
  const { finding, reviewCase } = flaw;
  const isElsewhere: Filter = (other) => flaws.has(faultKeyOf(other)) && faultKeyOf(other) !== faultKeyOf(finding);
  if (ruleOf(finding).isRiderLimit && reviewCase.kind !== 'restart') {
    const read = limitReading(design, flaw, isElsewhere, judge);
    const startExcess = read(design);
    if (startExcess > 0 && startExcess < Infinity) return { read, startExcess, hasMargin: true };
  }
  // A fault that only moves along the track has not gone.
  const isCounted: Filter = (other) => (other.rule === finding.rule || endsTheRide(other)) && !isElsewhere(other);
  const readings = [...SHORT_CUTS, {}].map((shortCut) => caseReading(flaw, isCounted, judge, shortCut));
  return cheapest(design, readings);
}

/** Of every fault of the ride as designed; null if it has none. Versions are gauged before their banking follows. */
export function gaugeOfAll(design: Design, judge: Judge): Gauge | null {
  const subject = judge.subjectOf(design);
  if (!subject) return null;
  const asDesigned = { reviewCase: reviewCasesOf(subject)[0], isMarginal: false };
  const readings = [ON_RAILS, ALONE].map((shortCut) =>
    caseReading(asDesigned, ({ rule }) => rule !== 'auto-bank', judge, { ...shortCut, checks: 'quick' }),
  );
  const gauge = cheapest(design, readings);
  return gauge.startExcess > 0 ? gauge : null;
}
