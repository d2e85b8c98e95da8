// A fix, with the track that it changes and what one seat feels in the section, before and after.

import {
  type Review,
  type RideOptions,
  review,
  reviewSubjectOf,
  rideDesign,
  surroundingsOf,
  unjudgedOf,
} from '../../analysis';
import type { OnProgress } from '../../core';
import { type Design, isJunction } from '../../design';
import { type Axis, perAxis, STEP_S } from '../../dynamics';
import { type Bones, bonesBetween, type Span, segmentAt } from '../../geometry';
import { type Fix, type FixRequest, findFix } from './findFix';
import { trainIn } from './Reviewer';

const MARGIN_S = 0.5;

interface Passage {
  /** Filtered, as the limits judge them, from a little before the row enters until a little after it leaves. */
  forces: Record<Axis, Float32Array>;
  /** From the first section that is at fault or is changed, to the last. */
  bones: Bones;
}

export interface FixPreview extends Pick<Fix, 'design' | 'changes' | 'notes'> {
  before: Passage;
  after: Passage;
  /** The case in which the fault was worst, which the forces are for; null for the ride as designed. */
  caseLabel: string | null;
  /** How many faults the review still finds. Each was there before. */
  remaining: number;
  /** What keeps the review from judging the whole ride, even with the fix. */
  unjudged: Review['unjudged'];
}

function passageThrough(
  { tracks: [design] }: Design,
  [sectionId, ...changedIds]: string[],
  options: RideOptions,
): Passage {
  const { track, trace, filtered } = rideDesign(design, options);
  const own = track.sections.find(({ section }) => section.id === sectionId) ?? track.sections[0];
  const segment = segmentAt(track.bones, own.startM);
  const isBeside = ({ startM }: Span): boolean => startM >= segment.startM && startM <= segment.endM;
  const shown = track.sections.filter(
    (built) => built === own || (changedIds.includes(built.section.id) && isBeside(built)),
  );
  // A switch has no length, so the rails that leave it are shown.
  const endM = isJunction(own.section) ? Math.max(own.startM + 1, segment.endM) : own.endM;
  const isInside = (distanceM: number): boolean => distanceM >= own.startM && distanceM <= endM;
  const first = Math.max(0, trace.distanceM.findIndex(isInside) - MARGIN_S / STEP_S);
  const last = trace.distanceM.findLastIndex(isInside) + MARGIN_S / STEP_S;
  return {
    forces: perAxis(filtered, (column) => new Float32Array(column.subarray(first, last))),
    bones: bonesBetween(track.bones, shown[0].startM, Math.max(endM, shown[shown.length - 1].endM)),
  };
}

export function previewFix(design: Design, request: FixRequest, onProgress: OnProgress): FixPreview {
  const { fixed, remaining, edits: _, ...change } = findFix(design, request, onProgress);
  const { finding, reviewCase } = fixed;
  const { loadPercent, emptySeats, friction } = trainIn(design.tracks[0].train, reviewCase);
  const train = { loadPercent, emptySeats, friction };
  const options = {
    ...surroundingsOf(design),
    row: finding.row,
    seat: finding.seat ?? undefined,
    train,
    endsAtRollback: true,
  };
  const ids = [request.sectionId, ...change.changes.map(({ sectionId }) => sectionId)];
  const [before, after] = [design, change.design].map((version) => passageThrough(version, ids, options));
  const caseLabel = reviewCase.kind === 'design' ? null : reviewCase.label;
  const unjudged = unjudgedOf(review(reviewSubjectOf(change.design.tracks[0], surroundingsOf(design))));
  return { ...change, before, after, caseLabel, remaining: remaining.length, unjudged };
}
