// Sizes a piece from the palette by riding versions of it, from the boldest on, until one is comfortable.

import { isError, limitFindingsOf, type Report, rideTrack } from '../../analysis';
import { buildTrack } from '../../build';
import { evenSteps, InputError, phrase, quoted, speed } from '../../core';
import type { DesignConditions } from '../../design';
import { isShapedByForce, type SectionDraft, type TrackDesign } from '../../design';
import { rowCount, traceRow } from '../../dynamics';
import type { Approach } from '../../sections';
import { crestFor, FORCE_LEVELS } from '../../sections';
import { type ComfortLimits, excessBeyond } from '../checks/comfort';
import type { Piece } from '../palette/piece';
import { type Bed, type LeadIn, laidOn } from './testBed';

const COMFORT: ComfortLimits = {
  minVerticalG: -0.6,
  maxVerticalG: 4,
  maxLateralG: 1,
  maxStepG: 0.17,
  maxRollRateDps: 240,
};
/** The ends of the train cross a crest faster than its middle does. */
const END_ROW_COMFORT: ComfortLimits = {
  minVerticalG: -1.4,
  maxVerticalG: 4.6,
  maxLateralG: 1.4,
  maxStepG: 0.25,
  maxRollRateDps: 280,
};
/** Any fault counts for more than any discomfort. */
const FAULT_COST = 10;
const VERSIONS = 10;
/** A version that only just keeps to the rider limits is not taken. Slower, its airtime lasts longer. */
const SPEED_SHARES = [1.015, 0.995];
/** A gentler version is taken over a bolder only if it is this much more comfortable, roughly in g. */
const WORTHWHILE = 0.04;
/** Where no version rides safely at the force that was asked for, fewer are tried at each of these. */
const LESSER = { pullsG: [FORCE_LEVELS.classic, FORCE_LEVELS.gentle, 1.8], versions: 3 };
/** For each piece. */
const MAX_REMEMBERED = 50;

/** Comfort leaves room for the force that was asked for, and for the crest that goes with it. */
function widenedFor(pullG: number, limits: ComfortLimits): ComfortLimits {
  const { classic } = FORCE_LEVELS;
  return {
    ...limits,
    minVerticalG: limits.minVerticalG + Math.min(0, crestFor(pullG) - crestFor(classic)),
    maxVerticalG: limits.maxVerticalG + Math.max(0, pullG - classic),
  };
}

/** Null if it cannot be built. */
function rideOf(design: TrackDesign): Report | null {
  const { track, problem } = buildTrack(design);
  return track && !problem ? rideTrack(design, track, null, { endsAtRollback: true }) : null;
}

/** The rider limits are checked in every seat, since the outer ones reach them first. */
const faultCountOf = (report: Report | null): number =>
  report
    ? limitFindingsOf(report).filter(isError).length + (report.run.outcome === 'completed' ? 0 : FAULT_COST)
    : Infinity;

/** The lead-in's own faults are counted only if there are any to excuse. */
function faultFinderOn(bed: Bed): (draft: SectionDraft) => boolean {
  let known: number | undefined;
  return (draft) => {
    const count = faultCountOf(rideOf(laidOn(bed, draft)));
    if (count > 0) known ??= faultCountOf(rideOf(laidOn(bed)));
    return count > (known ?? 0);
  };
}

function discomfortOf(report: Report, pullG: number): number {
  const { run, train, track } = report;
  const fromM = track.sections[1].startM;
  const endRows = [1, rowCount(train)].map((row) => ({ run, track, trace: traceRow(track.bones, run, train, row) }));
  return Math.max(
    excessBeyond(report, fromM, widenedFor(pullG, COMFORT)),
    ...endRows.map((row) => excessBeyond(row, fromM, widenedFor(pullG, END_ROW_COMFORT))),
  );
}

function* versionsOf(approach: Approach, isElement: boolean): Generator<{ approach: Approach; ease: number }[]> {
  yield evenSteps(1, VERSIONS - 1).map((ease) => ({ approach, ease }));
  for (const pullG of isElement ? LESSER.pullsG.filter((lesserG) => lesserG < approach.pullG) : [])
    yield evenSteps(1, LESSER.versions - 1).map((ease) => ({ approach: { ...approach, pullG }, ease }));
}

function refusalOf({ label }: Piece, { speedMps }: Approach, before?: SectionDraft): InputError {
  const tried = phrase`No version of ${quoted(label)} rides safely here, at ${speed(speedMps)}.`;
  return new InputError(
    before
      ? phrase`${tried} Put a straight after ${quoted(before.name)}, or lower that one’s force.`
      : phrase`${tried} It needs more speed: add a drop or a launch before it.`,
  );
}

/**
 * An element is tried alone, and then after `leadIn`, since the two share a valley and their pulls add up. It is
 * refused if every version would bring an error.
 */
function bestVersionOf(
  piece: Piece,
  approach: Approach,
  designedFor: DesignConditions,
  leadIn: LeadIn | null,
): SectionDraft {
  const boldest = piece.draft(approach, 0);
  const isAdjustable = JSON.stringify(boldest) !== JSON.stringify(piece.draft(approach, 1));
  const isElement = isShapedByForce(boldest);
  if (!isAdjustable && !isElement) return boldest;

  const alone: Bed = { train: approach.train, designedFor, leadIn: { ...approach, sections: [] } };
  const entered = leadIn ?? alone.leadIn;
  const bringsFault = (isElement ? SPEED_SHARES : []).map((share) =>
    faultFinderOn({ ...alone, leadIn: { ...entered, speedMps: share * entered.speedMps } }),
  );
  let best = { draft: boldest, cost: Infinity, isSafe: false };
  let isEverSafeAlone = false;
  for (const versions of versionsOf(approach, isElement)) {
    for (const version of versions) {
      const draft = piece.draft(version.approach, version.ease);
      const report = rideOf(laidOn(alone, draft));
      if (!report) continue;
      const [discomfort, faults] = [discomfortOf(report, approach.pullG), faultCountOf(report)];
      const cost = discomfort + FAULT_COST * faults;
      if (best.isSafe && cost > best.cost - WORTHWHILE) continue;
      isEverSafeAlone ||= faults === 0;
      const isSafe = faults === 0 && !bringsFault.some((brings) => brings(draft));
      if (isSafe && discomfort <= (piece.leewayG ?? 0)) return draft;
      if (isSafe || (!best.isSafe && cost < best.cost - WORTHWHILE)) best = { draft, cost, isSafe };
    }
    if (best.isSafe) return best.draft;
  }
  // A change of pitch may be the start of a lift, whose chain comes later.
  if (isElement && piece.group !== 'Basics')
    throw refusalOf(piece, approach, isEverSafeAlone ? leadIn?.sections.at(-1) : undefined);
  return best.draft;
}

/** A piece is sized for its preview, and again when it is added. */
const remembered = new WeakMap<Piece, Map<string, SectionDraft>>();

export const sizePiece: typeof bestVersionOf = (piece, ...place) => {
  const drafts = remembered.get(piece) ?? new Map<string, SectionDraft>();
  const key = JSON.stringify(place);
  const draft = drafts.get(key) ?? bestVersionOf(piece, ...place);
  if (drafts.size === MAX_REMEMBERED) drafts.clear();
  remembered.set(piece, drafts.set(key, draft));
  return draft;
};
