// Tries returns from the plainest to the most searching, and keeps the first that the review passes, or else the best.

import {
  type Finding,
  type InCase,
  isAboutTrains,
  journeyFindingsOf,
  type Report,
  rideTrack,
  surroundingsOf,
  trackToRide,
} from '../../analysis';
import { InputError } from '../../core';
import { type Design, hasStation, insertSections, type SectionDraft, sectionsOf } from '../../design';
import { rowPlace } from '../../dynamics';
import { speedFollowerOf } from '../banking/followSpeed';
import { ExistingTrack } from '../checks/clearance';
import { type ComfortLimits, excessBeyond } from '../checks/comfort';
import { type NewFaultFinder, newFaultFinderOf } from '../checks/newFault';
import { CLASH_COST, type OpenEnd, type ScoredDraft, STALL_COST } from './openEnd';
import type { BrakeNeeds } from './returnBrakes';
import { connectorsFrom } from './returnDrafts';
import { routedReturns } from './routedReturns';

const RIDEABLE: ComfortLimits = {
  minVerticalG: -1,
  maxVerticalG: 4.5,
  maxLateralG: 1.5,
  maxStepG: 0.3,
  maxRollRateDps: 260,
};
/** Energy that nearly always gets a train home: this height above the station, and this share of the distance. */
const AMPLE = { heightM: 5, share: 0.1 };
/** A draft that costs less than this is likely to pass, and is reviewed as soon as it is found. */
const LIKELY_COST = 0.45;
const MOST_REVIEWED = 6;
/** If none of those passes, so many are reviewed of those that are rough but in no clash. */
const LAST_RESORTS = 3;
const ROUGH_COST = 1.5;
/** Beside the cost of a draft, which is about 1 for each g that it is too rough. */
const FAULT_COSTS = { finding: 10, rough: 1, crowded: 0.1 };

/** Where a return may start, with the height to which the train could coast from there. */
export interface Outset {
  end: OpenEnd;
  energyM: number;
  /** Of the track that was added to get there. */
  cost: number;
  /** Set once the review has found a fault in the track that leads there, which no route can cure. */
  isFaulty?: boolean;
}

export interface Candidate extends ScoredDraft {
  outset: Outset;
}

interface ReviewedReturn extends Candidate {
  design: Design;
  report: Report;
  getsHome: boolean;
  /** Those that the open track did not have. */
  findings: InCase<Finding>[];
  isRough: boolean;
  isCrowded: boolean;
}

export interface ChosenReturn extends ReviewedReturn {
  /** Some other return is clear of everything, but the train cannot finish it. */
  hasLongWay: boolean;
}

export const append = (design: Design, draft: SectionDraft): Design =>
  insertSections(design, sectionsOf(design).length, [draft]);

function withAmpleEnergy({ end, energyM, cost }: Outset): Outset {
  const { xM, yM, zM } = end.design.tracks[0].start;
  const { x, y, z } = end.frame.position;
  const ampleM = yM + AMPLE.share * Math.hypot(x - xM, y - yM, z - zM);
  return { end, cost, energyM: Math.max(ampleM, energyM, y) + AMPLE.heightM };
}

const candidateOf = (scored: ScoredDraft, outset: Outset): Candidate => ({
  ...scored,
  outset,
  cost: scored.cost + outset.cost,
});

function plainReturn(outset: Outset, needs: BrakeNeeds): Candidate | null {
  const best = outset.end.best(connectorsFrom(outset.end.departureFor(outset.energyM), needs), outset.energyM);
  return best && candidateOf(best, outset);
}

/** Takes the outsets by turns, so that the gentler brakes are tried from each before the harder. */
function* routedCandidates(outsets: readonly Outset[], needs: BrakeNeeds): Generator<Candidate> {
  const searches = new Map(outsets.map((outset) => [outset, routedReturns(outset.end, outset.energyM, needs)]));
  while (searches.size > 0) {
    for (const [outset, search] of searches) {
      const found = outset.isFaulty ? null : search.next();
      if (!found || found.done) searches.delete(outset);
      else for (const scored of outset.end.scored(found.value, outset.energyM)) yield candidateOf(scored, outset);
    }
  }
}

/** The first of `outsets` is level. If the train cannot get home, the route is one that will ride well once it can. */
function* candidatesFrom(outsets: readonly Outset[], needs: BrakeNeeds): Generator<Candidate> {
  const plain = plainReturn(outsets[0], needs);
  if (plain && plain.cost < STALL_COST) {
    yield plain;
    yield* routedCandidates(outsets, needs);
    return;
  }
  const ample = outsets.map(withAmpleEnergy);
  const hopeful = plainReturn(ample[0], needs) ?? plain;
  if (hopeful) yield hopeful;
  if (hopeful && hopeful.cost >= CLASH_COST) yield* routedCandidates(ample, needs);
}

/** Returns are tried with one car, which cannot show all that the review will find. */
function reviewed(candidate: Candidate, fromM: number, newFaultsIn: NewFaultFinder): ReviewedReturn {
  const { design: open } = candidate.outset.end;
  const closed = append(open, candidate.draft);
  // One car and a whole train slow differently in brakes that start on a bend.
  const design = 'route' in candidate.draft && candidate.draft.route ? speedFollowerOf(open)(closed) : closed;
  const [trackDesign] = design.tracks;
  const isAlone = trackDesign.operation.trains === 1;
  const surroundings = surroundingsOf(design);
  const { track, problem } = trackToRide(trackDesign, surroundings);
  const asDesigned = rideTrack(trackDesign, track, problem, surroundings);
  const report =
    isAlone && asDesigned.run.outcome === 'completed'
      ? asDesigned
      : rideTrack(trackDesign, track, problem, { ...surroundings, endsAtRollback: true });
  const getsHome = report.run.outcome === 'completed';
  const isTooFast = journeyFindingsOf(report, null).some(({ rule }) => rule === 'station-arrival');
  const rowEntersM = fromM + rowPlace(report.train, report.row).carSetbackM;
  return {
    ...candidate,
    design,
    report,
    getsHome,
    findings: getsHome ? newFaultsIn(design, asDesigned) : [],
    isRough: isTooFast || excessBeyond(report, rowEntersM, RIDEABLE) > 0,
    isCrowded:
      new ExistingTrack(report.track, report.train.heartlineM, fromM).intrusionsOf(report.track.bones, fromM).crowdedM >
      0,
  };
}

export function faultCostOf({ getsHome, findings, isRough, isCrowded }: ReviewedReturn): number {
  const { finding, rough, crowded } = FAULT_COSTS;
  return getsHome ? finding * findings.length + rough * Number(isRough) + crowded * Number(isCrowded) : STALL_COST;
}

/** `open` is the design as the user left it, and what is added to it starts at `fromM`. */
export function chooseReturn(open: Design, fromM: number, outsets: readonly Outset[], needs: BrakeNeeds): ChosenReturn {
  // Open track can never run several trains.
  const newFaultsIn = newFaultFinderOf(open, (finding) => !isAboutTrains(finding));
  const [tried, unlikely]: [ReviewedReturn[], Candidate[]] = [[], []];
  for (const candidate of candidatesFrom(outsets, needs)) {
    if (candidate.outset.isFaulty) continue;
    if (candidate.cost >= LIKELY_COST) {
      unlikely.push(candidate);
      continue;
    }
    const result = reviewed(candidate, fromM, newFaultsIn);
    if (faultCostOf(result) === 0) return { ...result, hasLongWay: false };
    const { findings, outset } = result;
    const areAllIn = (design: Design): boolean =>
      findings.length > 0 && findings.every((each) => isBefore(each, design));
    outset.isFaulty = areAllIn(outset.end.design);
    if (tried.push(result) === MOST_REVIEWED || areAllIn(open)) break;
  }
  const lastResorts = unlikely
    .sort((a, b) => a.cost - b.cost)
    .filter(({ cost }, rank) => rank === 0 || cost < ROUGH_COST);
  for (const candidate of lastResorts.slice(0, LAST_RESORTS)) {
    if (tried.some((result) => faultCostOf(result) < FAULT_COSTS.finding)) break;
    tried.push(reviewed(candidate, fromM, newFaultsIn));
  }
  const [best] = tried.sort((a, b) => faultCostOf(a) + a.cost - (faultCostOf(b) + b.cost));
  if (!best) throw new InputError('No smooth way home was found from here. Add a straight or a turn, and try again.');
  return { ...best, hasLongWay: unlikely.some(({ cost }) => cost >= STALL_COST && cost < STALL_COST + CLASH_COST) };
}

/**
 * Whether a finding belongs to the track before the return. A clash with the return may be listed there, and how
 * a train stops in the station depends on the return.
 */
export const isBefore = (finding: Finding, open: Design): boolean =>
  finding.rule !== 'clearance' && sectionsOf(open).some((each) => each.id === finding.sectionId && !hasStation(each));

/** Whether some return with these brakes is likely to pass. */
export function hasLikelyReturn(outsets: readonly Outset[], needs: BrakeNeeds): boolean {
  for (const { cost } of candidatesFrom(outsets, needs)) if (cost < LIKELY_COST) return true;
  return false;
}
