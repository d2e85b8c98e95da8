// Everything that the worker does, as plain functions, whatever carries the messages.

import {
  detailsOf,
  type ReviewSubject,
  reviewCasesOf,
  reviewSubjectOf,
  rideDesign,
  rideTrack,
  rideViewOf,
  runReviewCase,
} from '../analysis';
import { BuildCache, buildTrack } from '../build';
import type { Phrase } from '../core';
import { IGNORE_PROGRESS, InputError, memoizeLast, messageOf, type OnProgress, UNITS } from '../core';
import type { Design, Section } from '../design';
import { sectionsOf, validateDesign } from '../design';
import { contentsOf, type OpenedFile, openFile, writeDesign } from '../formats';
import { analyseDesign } from '../pipeline';
import { loadRapier } from '../studies';
import {
  addPiece,
  addRearSpike,
  autoBankSections,
  closeCircuit,
  fitLake,
  ghostOf,
  newFaultIn,
  palettePictures,
  picturesOf,
  pinSections,
  rebankAll,
  replaceByConnector,
  replaceWithPiece,
  reshapeForTrain,
  slackenSections,
  speedFollowerOf,
  splitSection,
  toSpline,
} from '../tools';
import {
  type Assisted,
  listsFindings,
  needsStudy,
  type Operation,
  type Replies,
  type RequestOf,
  type Result,
} from './protocol';
import { ARTICLE_JOBS, studyOf } from './work/articles';
import { DRAFT_JOBS } from './work/drafts';
import { ELEMENT_JOBS } from './work/elements';
import { EXPLORE_JOBS } from './work/explore';
import { finishEdit } from './work/finishing';
import { RECORDING_JOBS } from './work/recordings';
import { optionsFor } from './work/rideOptions';
import { SHAPING_JOBS } from './work/shaping';
import { TRACK_FILE_JOBS } from './work/trackFiles';

/** Each case of a review is a job of its own, so that it can be cancelled. They share one track. */
const subjectOf = memoizeLast((unchecked: Design): ReviewSubject => {
  const { site, tracks } = validateDesign(unchecked);
  return reviewSubjectOf(tracks[0], { site });
});

function perform(design: Design, operation: Operation): { design: Design; advice?: Phrase | null } {
  switch (operation.type) {
    case 'addPiece':
      return { design: addPiece(design, operation) };
    case 'replace': {
      const replaced = speedFollowerOf(design)(replaceWithPiece(design, operation.ids, operation.piece));
      return { design: replaced, advice: newFaultIn(replaced, design) };
    }
    case 'closeCircuit':
      return closeCircuit(design);
    case 'addRearSpike':
      return { design: addRearSpike(design) };
    case 'autoBank':
      return { design: autoBankSections(design, operation.ids, operation.lateralG) };
    case 'rebank':
      return { design: rebankAll(design) };
    case 'toSpline':
      return { design: toSpline(design, operation.ids, operation.isSmoothed) };
    case 'split':
      return { design: splitSection(design, operation.ids[0], operation.intoM) };
    case 'pin':
      return { design: pinSections(design, operation.ids) };
    case 'slack':
      return { design: slackenSections(design, operation.ids) };
    case 'toConnector':
      return { design: replaceByConnector(design, operation.ids) };
    case 'reshapeForTrain': {
      const reshaped = rebankAll(reshapeForTrain(design));
      return { design: reshaped, advice: newFaultIn(reshaped, design) };
    }
    case 'fitLake':
      return { design: fitLake(design, operation.ids[0]) };
  }
}

/** For a PDF, this is the HTML to print. */
function writeReport(request: RequestOf<'exportReport'>, onProgress: OnProgress = IGNORE_PROGRESS): string {
  const { kind, dialect, units } = request;
  const design = validateDesign(request.design);
  const analysed = analyseDesign(design, optionsFor(design, request), {
    // The verdict on screen counts the review, so that of a report does too.
    review: listsFindings(kind),
    study: needsStudy(request) ? () => studyOf(design, onProgress) : undefined,
  });
  return analysed.write(kind === 'pdf' ? 'html' : kind, { dialect, units: UNITS[units] });
}

/** Edits share the sections that they leave alone, so identity tells what changed. */
function sectionsChanged(design: Design, before: Design): Section[] {
  const untouched = new Set(sectionsOf(before));
  return sectionsOf(design).filter((section) => !untouched.has(section));
}

/** An edit changes little, so most of the track that it needs was built for the one before. */
const lastEdit = new BuildCache();

const JOBS = {
  // The desktop app rides its first coaster while the page that will ask for it is still loading.
  ride: memoizeLast((request: RequestOf<'ride'>): Replies['ride'] => {
    const design = validateDesign(request.design);
    const [trackDesign] = design.tracks;
    const { track, problem } = buildTrack(trackDesign, lastEdit);
    if (problem?.isTooLong) return { view: null, problem };
    const report = track && rideTrack(trackDesign, track, problem, { ...optionsFor(design, request), checks: 'quick' });
    return { view: report && rideViewOf(trackDesign, report), problem };
  }),

  finishEdit: (request: RequestOf<'finishEdit'>): Replies['finishEdit'] => finishEdit(request, lastEdit),

  details(request: RequestOf<'details'>): Replies['details'] {
    const design = validateDesign(request.design);
    return detailsOf(rideDesign(design.tracks[0], optionsFor(design, request)));
  },

  reviewCases: ({ design }: RequestOf<'reviewCases'>): Replies['reviewCases'] => reviewCasesOf(subjectOf(design)),

  reviewCase({ design, index }: RequestOf<'reviewCase'>): Replies['reviewCase'] {
    const subject = subjectOf(design);
    const reviewCase = reviewCasesOf(subject).at(index);
    if (!reviewCase) throw new InputError('the review has no such case');
    return runReviewCase(subject, reviewCase);
  },

  assist(request: RequestOf<'assist'>): Assisted {
    const before = validateDesign(request.design);
    const { design, advice = null } = perform(before, request.operation);
    const ids = sectionsChanged(design, before).map(({ id }) => id);
    return { design: validateDesign(speedFollowerOf(before)(design)), ids, advice };
  },

  ghost: ({ design, ...placement }: RequestOf<'ghost'>): Replies['ghost'] => ghostOf(validateDesign(design), placement),

  pictures: (names: RequestOf<'pictures'>): Replies['pictures'] => (names ? picturesOf(names) : palettePictures()),

  read: async ({ bytes, fileName }: { bytes: Uint8Array; fileName: string }): Promise<OpenedFile> =>
    openFile(await contentsOf(bytes), fileName),

  write: (design: Design): string => writeDesign(design),

  report: writeReport,

  ...DRAFT_JOBS,
  ...SHAPING_JOBS,
  ...ELEMENT_JOBS,
  ...TRACK_FILE_JOBS,
  ...RECORDING_JOBS,
  ...EXPLORE_JOBS,
  ...ARTICLE_JOBS,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Job<Name extends JobName = JobName> {
  name: Name;
  input: JobInput<Name>;
}

const failureOf = (error: unknown): Result<never> => ({
  ok: false,
  message: error instanceof InputError ? error.phrase : `internal error: ${messageOf(error)}`,
});

/** For a job that has nothing to load, and reads no file. */
export function runJob<Name extends JobName>(
  { name, input }: Job<Name>,
  onProgress: OnProgress = IGNORE_PROGRESS,
): Result<JobOutput<Name>> {
  try {
    const job = JOBS[name] as unknown as (input: JobInput<Name>, onProgress: OnProgress) => JobOutput<Name>;
    return { ok: true, value: job(input, onProgress) };
  } catch (error) {
    return failureOf(error);
  }
}

/** For any job. First loads Rapier if it is needed. */
export async function loadAndRunJob(job: Job, onProgress: OnProgress = IGNORE_PROGRESS): Promise<Result<unknown>> {
  const isStudied = job.name === 'report' && needsStudy(job.input as JobInput<'report'>);
  try {
    if (isStudied || job.name in ARTICLE_JOBS || job.name in EXPLORE_JOBS) await loadRapier();
  } catch (error) {
    return { ok: false, message: `the physics of free bodies could not be loaded: ${messageOf(error)}` };
  }
  const result = runJob(job, onProgress);
  return result.ok ? Promise.resolve(result.value).then((value) => ({ ok: true, value }), failureOf) : result;
}
