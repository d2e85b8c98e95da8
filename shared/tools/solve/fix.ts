// Looks for a small change that clears a finding in every case of the review, and spoils nothing else.
//
// Each round takes one flaw, finds by a quick gauge the changes that would clear it, and has the review judge them.
// The best goes on to the next round, which takes whatever flaw is then the most pressing.

import type { Finding, Summary } from '../../analysis';
import { describeFault, isError, isFixable, type RuleName, ruleOf } from '../../analysis';
import { IGNORE_PROGRESS, InputError, type OnProgress, type Phrase, phrase, sentences } from '../../core';
import type { Design } from '../../design';
import { sectionsOf } from '../../design';
import { speedFollowerOf } from '../assist/followSpeed';
import { batchesAmong } from './candidates';
import { type Dosed, dosesOf } from './dosing';
import { gaugeOf, gaugeOfAll } from './gauge';
import { joltsBetween, peaksOf } from './jolts';
import { type Flaw, type Flaws, Judge } from './judge';
import type { ParameterChange } from './parameters';
import { type Change, combined, remediesAround, remediesBehind, withoutChangesTo } from './remedies';

const MAX_ROUNDS = 6;
const MAX_RIDES = 1200;
/** Once there is a fix to offer, only this many more go into clearing the rest of the review. */
const MAX_EXTRA_RIDES = 300;
const RIDES_PER_REPORT = 10;
/** A round that gains this share of its flaw's excess looks no further afield. */
const GOOD_ROUND = 0.7;
/** A change that leaves more than this share of the faults has not found their cause. */
const LEFT_BY_CAUSE = 0.6;
/** One that leaves less than this has, and the search for it ends. */
const LEFT_BY_FIX = 0.1;
/** Any change moves the design's other faults a little. Past this many times their excess, it has made them worse. */
const WORSE = 1.1;
/** Less than any flaw, so that a harsher ride is the last resort. */
const JOLT_SCORE = 0.01;
const LEAST_GAIN = 1e-3;

export interface FixRequest {
  sectionId: string;
  rule: RuleName;
}

export interface Fix {
  design: Design;
  changes: ParameterChange[];
  /** What else was done, or has come of it, in words. */
  notes: Phrase[];
  /** What was asked about, at its worst. */
  fixed: Flaw;
  /** What the review still finds. It found each of them before, and none is worse. */
  remaining: Finding[];
}

interface Version extends Change {
  flaws: Flaws;
  jolts: string[];
  score: number;
}

class OutOfRides extends Error {}

const scoreOf = (flaws: Flaws): number => [...flaws.values()].reduce((total, { excess }) => total + excess, 0);
const worstOf = (flaws: Flaw[]): Flaw | undefined => flaws.toSorted((a, b) => b.excess - a.excess)[0];
const sectionIdsOf = (flaws: Flaws): string[] => [
  ...new Set([...flaws.values()].map(({ finding }) => finding.sectionId)),
];
const findingsAmong = (flaws: Flaws): Finding[] =>
  [...flaws.values()].flatMap(({ finding, isMarginal }) => (isMarginal ? [] : [finding]));

const describe = ({ finding, reviewCase: { kind, label } }: Flaw): Phrase =>
  sentences(describeFault(finding), kind !== 'design' && `That is in the case “${label}”.`);

class Search {
  private readonly judge: Judge;
  private readonly follow: (edited: Design) => Design;
  private readonly original: Version;
  private readonly peaks: Summary['g'] | null;
  private readonly asked: Flaw;
  private rides = 0;
  private maxRides = MAX_RIDES;
  /** The version with the least wrong with it, which the next round starts from. */
  private nearest: Version;
  /** The best version that will do. */
  private offer: Version | null = null;
  /** The first new fault for which a version was turned down. */
  private sideEffect: Flaw | undefined;

  constructor(
    design: Design,
    private readonly request: FixRequest,
    private readonly onProgress: OnProgress,
  ) {
    this.judge = new Judge(design, () => this.countRide());
    this.follow = speedFollowerOf(design, this.judge.cache);
    const flaws = this.judge.originalFlaws();
    const asked = worstOf([...flaws.values()].filter((flaw) => !flaw.isMarginal && this.isAsked(flaw)));
    if (!asked) throw new InputError('The review no longer finds this fault.');
    this.asked = asked;
    this.original = { design, changes: [], notes: [], flaws, jolts: [], score: scoreOf(flaws) };
    this.nearest = this.original;
    this.peaks = this.peaksIn(design);
  }

  run(): Fix {
    try {
      this.improveAll();
      for (let round = 0; round < MAX_ROUNDS && this.improveOne(); round++);
    } catch (error) {
      if (!(error instanceof OutOfRides)) throw error;
    }
    if (!this.offer) throw new InputError(phrase`No fix was found in ${this.rides} trial rides. ${this.whyNot()}`);
    this.maxRides = Infinity;
    const { design, changes, notes, jolts, flaws } = this.pruned(this.offer);
    const words = [...notes.map(({ text }) => text), ...jolts];
    return { design, changes, notes: words, fixed: this.asked, remaining: findingsAmong(flaws) };
  }

  private countRide(): void {
    if (this.rides >= this.maxRides) throw new OutOfRides();
    if (++this.rides % RIDES_PER_REPORT > 0) return;
    const stage = this.offer
      ? 'Found a fix, and trying to clear the rest of the review'
      : 'Trying changes against every case of the review';
    this.onProgress({ stage, share: this.rides / this.maxRides });
  }

  /** A section's limit findings turn into one another as it changes, so they go together. */
  private isAsked({ finding }: Flaw): boolean {
    const { request } = this;
    const areLimits = ruleOf(request).isRiderLimit && ruleOf(finding).isRiderLimit;
    return finding.sectionId === request.sectionId && (areLimits || finding.rule === request.rule);
  }

  /** Those that no fix may have: what was asked about, and what is new or worse. */
  private barring(flaws: Flaws): Flaw[] {
    return [...flaws].flatMap(([fault, flaw]) => {
      const known = this.original.flaws.get(fault);
      const isWorse =
        !known || flaw.excess > WORSE * known.excess || (isError(flaw.finding) && !isError(known.finding));
      return this.isAsked(flaw) || (isWorse && !flaw.isMarginal) ? [flaw] : [];
    });
  }

  private mostPressing(flaws: Flaws): Flaw | undefined {
    const barring = this.barring(flaws);
    const fixable = [...flaws.values()].filter(({ finding }) => isFixable(finding));
    return worstOf(barring.filter((flaw) => this.isAsked(flaw))) ?? worstOf(barring) ?? worstOf(fixable);
  }

  /** Faults in several sections often have one cause, which may lie in none of them. */
  private improveAll(): void {
    const start = this.nearest;
    const suspectIds = sectionIdsOf(start.flaws);
    const gauge = suspectIds.length > 1 && gaugeOfAll(start.design, this.judge);
    if (!gauge) return;
    const isMuch = ({ excess }: Dosed): boolean => excess < LEFT_BY_CAUSE * gauge.startExcess;
    for (const remedies of remediesBehind(start.design, suspectIds)) {
      const before = this.nearest;
      for (const batch of batchesAmong(dosesOf(remedies, gauge).filter(isMuch), start.design, gauge)) {
        this.considerAll(start, batch);
        if (this.nearest !== before) break;
      }
      if (this.nearest.score < LEFT_BY_FIX * start.score) return;
    }
  }

  /** False if it gets no nearer. */
  private improveOne(): boolean {
    const start = this.nearest;
    const flaw = this.mostPressing(start.flaws);
    if (!flaw) return false;
    const gauge = gaugeOf(start.design, flaw, start.flaws, this.judge);
    const isOther = (fault: string): boolean => start.flaws.has(fault) && start.flaws.get(fault) !== flaw;
    for (const remedies of remediesAround(start.design, flaw.finding.sectionId, sectionIdsOf(start.flaws))) {
      for (const batch of batchesAmong(dosesOf(remedies, gauge), start.design, gauge)) {
        this.considerAll(start, batch);
        if ([...this.nearest.flaws.keys()].every(isOther)) return true;
      }
      if (start.score - this.nearest.score > GOOD_ROUND * flaw.excess) break;
    }
    return this.nearest !== start;
  }

  private isToOffer(flaws: Flaws, score: number): boolean {
    return this.barring(flaws).length === 0 && score < (this.offer?.score ?? Infinity) - LEAST_GAIN;
  }

  private considerAll(start: Version, batch: Change[]): void {
    for (const change of batch) if (this.nearest.score > 0) this.consider(combined(start, change));
  }

  private consider(change: Change): void {
    const design = this.follow(change.design);
    const isNearer = (score: number): boolean => score < this.nearest.score - LEAST_GAIN;
    // With a clean version in hand, only a gentler one is worth a review.
    if (this.nearest.flaws.size === 0 && this.joltsIn(design).length > 0) return;
    const flaws = this.judge.flawsOf(design, (found) => {
      this.sideEffect ??= this.barring(found).find((flaw) => !this.isAsked(flaw));
      return !isNearer(scoreOf(found)) && !this.isToOffer(found, scoreOf(found));
    });
    if (!flaws) return;
    const jolts = this.joltsIn(design);
    const version = { ...change, design, flaws, jolts, score: scoreOf(flaws) + (jolts.length > 0 ? JOLT_SCORE : 0) };
    if (isNearer(version.score)) this.nearest = version;
    if (!this.isToOffer(flaws, version.score)) return;
    this.offer = version;
    this.maxRides = Math.min(this.maxRides, this.rides + MAX_EXTRA_RIDES);
  }

  /** Without the changes that are needless. Those for other faults are kept only if the review ends clean. */
  private pruned(version: Version): Version {
    const ids = new Set([...version.changes, ...version.notes].map(({ sectionId }) => sectionId));
    const isClean = findingsAmong(version.flaws).length === 0;
    let least = version;
    const isWorse = (flaws: Flaws): boolean =>
      this.barring(flaws).length > 0 || (isClean && [...flaws.keys()].some((fault) => !least.flaws.has(fault)));
    for (const id of [...ids]) {
      if (ids.size === 1) break;
      const change = withoutChangesTo(id, least, this.original.design);
      const design = this.follow(change.design);
      const flaws = this.judge.flawsOf(design, isWorse);
      if (!flaws) continue;
      least = { ...change, design, flaws, jolts: this.joltsIn(design), score: scoreOf(flaws) };
      ids.delete(id);
    }
    return least;
  }

  private peaksIn(design: Design): Summary['g'] | null {
    const subject = this.judge.subjectOf(design);
    return subject && peaksOf(subject);
  }

  private joltsIn(design: Design): string[] {
    const peaks = this.peaks && this.peaksIn(design);
    return this.peaks && peaks ? joltsBetween(this.peaks, peaks) : [];
  }

  private whyNot(): Phrase {
    if (this.nearest === this.original) {
      if (this.sideEffect) return phrase`What eases it brings other faults, such as this: ${describe(this.sideEffect)}`;
      return 'No change that was tried leaves the ride any better, in this section or in those before it.';
    }
    const barring = this.barring(this.nearest.flaws);
    const left = worstOf(barring.filter((flaw) => !flaw.isMarginal && this.isAsked(flaw)));
    if (left) return phrase`The best of them still leaves this: ${describe(left)}`;
    const brought = worstOf(barring.filter(({ isMarginal }) => !isMarginal));
    if (brought) return phrase`The best of them clears it, but has this fault instead: ${describe(brought)}`;
    return 'The best of them is within the limits, but with no margin.';
  }
}

/** Throws, with the reason, if none is found. */
export function findFix(design: Design, request: FixRequest, onProgress: OnProgress = IGNORE_PROGRESS): Fix {
  if (!sectionsOf(design).some(({ id }) => id === request.sectionId))
    throw new InputError('The section is no longer in the design.');
  return new Search(design, request, onProgress).run();
}
