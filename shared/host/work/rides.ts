// The jobs that ride the design, after each edit and for the review.

import type { CaseResult, Details, JudgedCoaster, Race, ReviewCase, RideView } from '../../analysis';
import {
  conditionsOf,
  detailsOf,
  judgeCoaster,
  type ReviewSubject,
  racesOf,
  reviewCasesOf,
  reviewSubjectOf,
  rideDesign,
  rideTrack,
  rideViewOf,
  runReviewCase,
  sharedCapacityOf,
  structureOf,
  surroundingsOf,
} from '../../analysis';
import type { BuildProblem } from '../../build';
import { BuildCache, buildTrack } from '../../build';
import { InputError, memoizeLast } from '../../core';
import type { Design } from '../../design';
import { validateDesign } from '../../design';
import type { StructureLoads } from '../../structure';
import type { JobInput, Work } from '../jobs/table';
import { type FinishedEdit, finishEdit } from './finishing';
import { optionsFor } from './rideOptions';

export interface RideResult {
  /** Null when there is no track. */
  view: RideView | null;
  problem: BuildProblem | null;
}

export interface LoadsResult {
  loads: StructureLoads;
  /** Of the track that they are for. */
  lengthM: number;
}

/** Each case of a review is a job of its own, so that it can be cancelled. They share one track. */
const subjectOf = memoizeLast((unchecked: Design): ReviewSubject => {
  const design = validateDesign(unchecked);
  return reviewSubjectOf(design.tracks[0], surroundingsOf(design));
});

/** An edit changes little, so most of the track that it needs was built for the one before. */
const lastEdit = new BuildCache();

export const RIDE_WORK = {
  // Memoized since the desktop app rides its first coaster while the page that will ask for it is still loading.
  ride: memoizeLast((request: JobInput<'ride'>): RideResult => {
    const design = validateDesign(request.design);
    const [trackDesign] = design.tracks;
    const { track, problem } = buildTrack(trackDesign, lastEdit);
    if (problem?.isTooLong) return { view: null, problem };
    const report = track && rideTrack(trackDesign, track, problem, { ...optionsFor(design, request), checks: 'quick' });
    return { view: report && rideViewOf(trackDesign, report), problem };
  }),

  finishEdit: (request): FinishedEdit => finishEdit(request, lastEdit),

  details(request): Details {
    const design = validateDesign(request.design);
    const options = optionsFor(design, request);
    const details = detailsOf(rideDesign(design.tracks[0], options));
    return { ...details, capacity: sharedCapacityOf(details.capacity, design, options) };
  },

  races(request): Race[] {
    const design = validateDesign(request.design);
    return racesOf(design, { site: design.site });
  },

  reviewCases: ({ design }): ReviewCase[] => reviewCasesOf(subjectOf(design)),

  reviewCase({ design, index }): CaseResult {
    const subject = subjectOf(design);
    const reviewCase = reviewCasesOf(subject).at(index);
    if (!reviewCase) throw new InputError('the review has no such case');
    return runReviewCase(subject, reviewCase);
  },

  loads(request): LoadsResult {
    const { design, track, options } = subjectOf(request.design);
    return { loads: structureOf(conditionsOf(design, track, options)).loads, lengthM: track.bones.lengthM };
  },

  reviewCoaster: ({ design }): JudgedCoaster => judgeCoaster(validateDesign(design), {}, true),
} satisfies Partial<Work>;
