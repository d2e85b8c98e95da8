// Looks for a small change that clears a finding in every case of the review, and spoils nothing else.
//
// Each round takes one fault, finds by a quick estimate the changes that would clear it, and reviews those in full.
// A clash is first given to `relaidReturn`, then to `clearingChanges`, which spreads a small change around it.
// The best goes on to the next round, which takes whatever fault is then the most pressing.

import type { Finding, Summary } from '../../analysis';
import { faultKeyOf, isError, isFixable, type RuleName, ruleOf } from '../../analysis';
import { IGNORE_PROGRESS, InputError, type OnProgress, type Phrase, phrase } from '../../core';
import type { Design } from '../../design';
import { sectionsOf } from '../../design';
import { speedFollowerOf } from '../banking/followSpeed';
import { type Change, combined, movesStart } from '../clearing/change';
import { clearingChanges } from '../clearing/clearingChanges';
import { relaidReturn } from '../clearing/relaidReturn';
import type { ParameterChange } from '../solve/parameters';
import { adjustmentsAround, adjustmentsUpstream, withoutChangesTo } from './adjustments';
import { batchesOfChanges } from './candidates';
import { estimatorOf, estimatorOfAll } from './estimators';
import { completedRideOf, describeHarsherPeaks } from './harsherPeaks';
import { type SizedAdjustment, sizeAdjustments } from './lineSearch';
import { describeScored, isBrought, Reviewer, type ScoredFault, type ScoredFaults } from './Reviewer';
import { routeCures } from './routeCures';

const MAX_ROUNDS = 6;
const MAX_RIDES = 1200;
/** Once there is a fix to offer, only this many more go into clearing the rest of the review. */
const MAX_EXTRA_RIDES = 300;
const MAX_MENDING_RIDES = 200;
const RIDES_PER_REPORT = 10;
/** A round that removes this share of its fault's excess tries no sections further away. */
const GOOD_ROUND = 0.7;
/** A change that leaves more than this share of the faults has not found their cause. */
const LEFT_BY_CAUSE = 0.6;
/** One that leaves less than this has found the cause, and ends the search for it. */
const LEFT_BY_FIX = 0.1;
/**
 * The cost of making the ride harsher. It is less than any fault's, so a harsher ride is taken only if nothing else
 * works.
 */
const HARSHER_SCORE = 0.01;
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
  /** Of those notes, the ones that say what was done. */
  edits: Change['notes'];
  /** What was asked about, at its worst. */
  fixed: ScoredFault;
  /** What the review still finds. It found each of them before, and none is worse. */
  remaining: Finding[];
}

interface Candidate extends Change {
  faults: ScoredFaults;
  harsherPeaks: string[];
  score: number;
}

class OutOfRides extends Error {}

const scoreOf = (faults: ScoredFaults): number => [...faults.values()].reduce((total, { excess }) => total + excess, 0);
const worstOf = (faults: ScoredFault[]): ScoredFault | undefined => faults.toSorted((a, b) => b.excess - a.excess)[0];
const sectionIdsOf = (faults: ScoredFaults): string[] => [
  ...new Set([...faults.values()].map(({ finding }) => finding.sectionId)),
];
const findingsAmong = (faults: ScoredFaults): Finding[] =>
  [...faults.values()].flatMap(({ finding, isMarginal }) => (isMarginal ? [] : [finding]));

class Search {
  private readonly reviewer: Reviewer;
  private readonly follow: (edited: Design) => Design;
  private readonly original: Candidate;
  private readonly peaks: Summary['g'] | null;
  private readonly asked: ScoredFault;
  private rides = 0;
  private maxRides = MAX_RIDES;
  private mendingEndsAt = Infinity;
  /** The version with the least wrong with it, which the next round starts from. */
  private best: Candidate;
  /** The best version that is acceptable as a fix. */
  private offer: Candidate | null = null;
  /** The first new fault for which a version was turned down. */
  private sideEffect: ScoredFault | undefined;
  /** The sections in which versions have had new faults. */
  private readonly blamedIds = new Set<string>();
  /** The sections that share the cure of the clash that was asked about. Without one, it would lose its margin. */
  private readonly sharingIds = new Set<string>();
  private readonly triedClashes = new WeakSet<ScoredFault>();

  constructor(
    design: Design,
    private readonly request: FixRequest,
    private readonly onProgress: OnProgress,
  ) {
    this.reviewer = new Reviewer(design, () => this.countRide());
    this.follow = speedFollowerOf(design, this.reviewer.cache);
    const faults = this.reviewer.originalFaults();
    const asked = worstOf([...faults.values()].filter((fault) => !fault.isMarginal && this.isAsked(fault)));
    if (!asked) throw new InputError('The review no longer finds this fault.');
    this.asked = asked;
    this.original = { design, changes: [], notes: [], faults, harsherPeaks: [], score: scoreOf(faults) };
    this.best = this.original;
    this.peaks = this.peaksIn(design);
  }

  run(): Fix {
    try {
      // A clash among faults of other kinds may share their cause, which is then the thing to mend.
      const isAmongClashes = findingsAmong(this.original.faults).every(
        (each) => !isError(each) || ruleOf(each).isClash,
      );
      if (!this.cureRoute(this.asked) && (!isAmongClashes || !this.clearClash(this.asked))) this.improveAll();
      for (let round = 0; round < MAX_ROUNDS && this.improveOne(); round++);
    } catch (error) {
      if (!(error instanceof OutOfRides)) throw error;
    }
    if (!this.offer) throw new InputError(phrase`No fix was found in ${this.rides} trial rides. ${this.whyNot()}`);
    this.maxRides = Infinity;
    const { design, changes, notes, harsherPeaks, faults } = this.pruned(this.offer);
    const words = [...notes.map(({ text }) => text), ...harsherPeaks];
    return { design, changes, notes: words, edits: notes, fixed: this.asked, remaining: findingsAmong(faults) };
  }

  private countRide(): void {
    if (this.rides >= Math.min(this.maxRides, this.mendingEndsAt)) throw new OutOfRides();
    if (++this.rides % RIDES_PER_REPORT > 0) return;
    const stage = this.offer
      ? 'Found a fix, and trying to clear the rest of the review'
      : 'Trying changes against every case of the review';
    this.onProgress({ stage, share: this.rides / this.maxRides });
  }

  /** A section's limit findings turn into one another as it changes, so they go together. */
  private isAsked({ finding }: ScoredFault): boolean {
    const { request } = this;
    const areLimits = ruleOf(request).isRiderLimit && ruleOf(finding).isRiderLimit;
    return finding.sectionId === request.sectionId && (areLimits || finding.rule === request.rule);
  }

  /** The faults that no fix may have: what was asked about, and what is new or worse. */
  private disqualifying(faults: ScoredFaults): ScoredFault[] {
    return [...faults].flatMap(([faultKey, fault]) =>
      this.isAsked(fault) || isBrought(fault, this.original.faults.get(faultKey)) ? [fault] : [],
    );
  }

  private mostPressing(faults: ScoredFaults): ScoredFault | undefined {
    const disqualifying = this.disqualifying(faults);
    const fixable = [...faults.values()].filter(({ finding }) => isFixable(finding));
    return worstOf(disqualifying.filter((fault) => this.isAsked(fault))) ?? worstOf(disqualifying) ?? worstOf(fixable);
  }

  /** Faults in several sections often have one cause, which may lie in none of them. */
  private improveAll(): void {
    const start = this.best;
    const suspectIds = sectionIdsOf(start.faults);
    const estimator = suspectIds.length > 1 && estimatorOfAll(start.design, this.reviewer);
    if (!estimator) return;
    const isMuch = ({ excess }: SizedAdjustment): boolean => excess < LEFT_BY_CAUSE * estimator.startExcess;
    for (const adjustments of adjustmentsUpstream(start.design, suspectIds)) {
      const before = this.best;
      for (const batch of batchesOfChanges(
        sizeAdjustments(adjustments, estimator).filter(isMuch),
        start.design,
        estimator,
      )) {
        this.considerAll(start, batch);
        if (this.best !== before) break;
      }
      if (this.best.score < LEFT_BY_FIX * start.score) return;
    }
  }

  /** False if the fault has no plain cure. */
  private cureRoute({ finding }: ScoredFault): boolean {
    const start = this.best;
    for (const change of routeCures(start.design, finding)) {
      // The train now gets further, and whatever faults it meets there are for the next rounds.
      this.best = { ...start, score: Infinity };
      this.consider(combined(start, change));
      if (!this.best.faults.has(faultKeyOf(finding))) return true;
    }
    this.best = start;
    return false;
  }

  /** False if it finds nothing better, or the fault is no clash. */
  private clearClash(fault: ScoredFault): boolean {
    if (!ruleOf(fault.finding).isClash || this.triedClashes.has(fault)) return false;
    this.triedClashes.add(fault);
    const start = this.best;
    if (start === this.original && this.layReturnAgain(fault)) return true;
    const ask = { findingM: fault.finding.distanceM };
    let leading: Change | null = null;
    for (const change of clearingChanges(start.design, ask, this.blamedIds, () => this.countRide())) {
      if (movesStart(change) && Number.isFinite(this.mendingEndsAt)) break;
      const before = this.best;
      this.consider(combined(start, change));
      if (this.best === before) continue;
      // The most modest cure, with its side effects mended, is better than one that gives up more.
      if (!leading && fault === this.asked) this.mendSideEffects();
      leading = change;
      if (this.best === this.offer) break;
    }
    if (leading && this.isAsked(fault))
      for (const { sectionId } of [...leading.changes, ...leading.notes]) this.sharingIds.add(sectionId);
    return this.best !== start;
  }

  /** False, with nothing kept, unless that alone is a fix. */
  private layReturnAgain({ finding }: ScoredFault): boolean {
    const change = relaidReturn(this.original.design, finding);
    if (!change) return false;
    this.consider(change);
    if (this.best !== this.offer) this.best = this.original;
    if (this.best === this.original) return false;
    for (const { sectionId } of change.notes) this.sharingIds.add(sectionId);
    return true;
  }

  /** It has only some of the rides, so that other cures can still be tried. */
  private mendSideEffects(): void {
    this.mendingEndsAt = this.rides + MAX_MENDING_RIDES;
    try {
      for (let round = 0; round < MAX_ROUNDS && this.best !== this.offer && this.improveOne(); round++);
    } catch (error) {
      if (!(error instanceof OutOfRides)) throw error;
    }
    this.mendingEndsAt = Infinity;
  }

  /** One round. False if it finds nothing better. */
  private improveOne(): boolean {
    const start = this.best;
    const fault = this.mostPressing(start.faults);
    if (!fault) return false;
    if (this.cureRoute(fault) || this.clearClash(fault)) return true;
    const estimator = estimatorOf(start.design, fault, start.faults, this.reviewer);
    const isOther = (faultKey: string): boolean => start.faults.has(faultKey) && start.faults.get(faultKey) !== fault;
    for (const adjustments of adjustmentsAround(start.design, fault.finding.sectionId, sectionIdsOf(start.faults))) {
      for (const batch of batchesOfChanges(sizeAdjustments(adjustments, estimator), start.design, estimator)) {
        this.considerAll(start, batch);
        if ([...this.best.faults.keys()].every(isOther)) return true;
      }
      if (start.score - this.best.score > GOOD_ROUND * fault.excess) break;
    }
    return this.best !== start;
  }

  private isToOffer(faults: ScoredFaults, score: number): boolean {
    return this.disqualifying(faults).length === 0 && score < (this.offer?.score ?? Infinity) - LEAST_GAIN;
  }

  private considerAll(start: Candidate, batch: Change[]): void {
    for (const change of batch) if (this.best.score > 0) this.consider(combined(start, change));
  }

  private consider(change: Change): void {
    const design = this.follow(change.design);
    const isBetter = (score: number): boolean => score < this.best.score - LEAST_GAIN;
    // Once a version has no faults, only one that is no harsher than the original can beat it.
    if (this.best.faults.size === 0 && this.harsherPeaksIn(design).length > 0) return;
    const faults = this.reviewer.faultsOf(design, (found) => {
      const brought = this.disqualifying(found).filter((fault) => !this.isAsked(fault));
      this.sideEffect ??= brought[0];
      for (const { finding } of brought) this.blamedIds.add(finding.sectionId);
      return !isBetter(scoreOf(found)) && !this.isToOffer(found, scoreOf(found));
    });
    if (!faults) return;
    const harsherPeaks = this.harsherPeaksIn(design);
    const version = {
      ...change,
      design,
      faults,
      harsherPeaks,
      score: scoreOf(faults) + (harsherPeaks.length > 0 ? HARSHER_SCORE : 0),
    };
    if (isBetter(version.score)) this.best = version;
    if (!this.isToOffer(faults, version.score)) return;
    this.offer = version;
    this.maxRides = Math.min(this.maxRides, this.rides + MAX_EXTRA_RIDES);
  }

  /** Without the changes that are needless. Those for other faults are kept only if the review ends clean. */
  private pruned(version: Candidate): Candidate {
    const ids = new Set([...version.changes, ...version.notes].map(({ sectionId }) => sectionId));
    const isClean = findingsAmong(version.faults).length === 0;
    let least = version;
    const isWorse = (faults: ScoredFaults): boolean =>
      this.disqualifying(faults).length > 0 ||
      (isClean && [...faults.keys()].some((faultKey) => !least.faults.has(faultKey)));
    for (const id of [...ids]) {
      if (ids.size === 1) break;
      if (this.sharingIds.has(id) || !sectionsOf(version.design).some((section) => section.id === id)) continue;
      const change = withoutChangesTo(id, least, this.original.design);
      const design = this.follow(change.design);
      const faults = this.reviewer.faultsOf(design, isWorse);
      if (!faults) continue;
      least = { ...change, design, faults, harsherPeaks: this.harsherPeaksIn(design), score: scoreOf(faults) };
      ids.delete(id);
    }
    return least;
  }

  private peaksIn(design: Design): Summary['g'] | null {
    const subject = this.reviewer.subjectOf(design);
    return (subject && completedRideOf(subject)?.g) ?? null;
  }

  private harsherPeaksIn(design: Design): string[] {
    const peaks = this.peaks && this.peaksIn(design);
    return this.peaks && peaks ? describeHarsherPeaks(this.peaks, peaks) : [];
  }

  private whyNot(): Phrase {
    if (this.best === this.original) {
      if (this.sideEffect)
        return phrase`What eases it brings other faults, such as this: ${describeScored(this.sideEffect)}`;
      return 'No change that was tried leaves the ride any better, in this section or in those before it.';
    }
    const disqualifying = this.disqualifying(this.best.faults);
    const left = worstOf(disqualifying.filter((fault) => !fault.isMarginal && this.isAsked(fault)));
    if (left) return phrase`The best of them still leaves this: ${describeScored(left)}`;
    const brought = worstOf(disqualifying.filter(({ isMarginal }) => !isMarginal));
    if (brought) return phrase`The best of them clears it, but has this fault instead: ${describeScored(brought)}`;
    return 'The best of them is within the limits, but with no margin.';
  }
}

/** Throws, with the reason, if none is found. */
export function findFix(design: Design, request: FixRequest, onProgress: OnProgress = IGNORE_PROGRESS): Fix {
  if (!sectionsOf(design).some(({ id }) => id === request.sectionId))
    throw new InputError('The section is no longer in the design.');
  return new Search(design, request, onProgress).run();
}
