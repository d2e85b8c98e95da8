// Every job that a worker can do. The requests' types, their checks and their routing all derive from this table.
//
// What a job does is the function of the same name in ../work, and the compiler holds the two together. The functions
// are not named here, because the main process and the browser's page load this table and must not load the engine.
import { z } from 'zod';
import { RULE_NAMES } from '../../analysis';
import type { OnProgress } from '../../core';
import { type ExportKind, isZip, type Siblings } from '../../formats';
import { controlsSchema } from '../../studies';
import { PIECE_NAMES } from '../../tools';
import { releases } from '../protocol/articles';
import { MAX_STEPS_AT_ONCE } from '../protocol/limits';
import { endMove, operation, piece, placement } from '../protocol/operations';
import { overlay, recordingReportRequest, recordingSetUp } from '../protocol/recordings';
import { needsStudy, reportRequest } from '../protocol/reports';
import { bytes, design, dialect, elementName, ids, insertion, label, row, seatChoice } from '../protocol/schemas';
import { goals, parameters } from '../protocol/shaping';
import { exportRequest, importChoices } from '../protocol/trackFiles';
import type { QueueName } from './queues';

type FixedOrByInput<Value, Input> = Value | ((input: Input) => Value);

interface JobOptions<Input> {
  /** The page cannot ask for it. A handler in ../requests does, which first reads a file or afterwards writes one. */
  isInternal?: boolean;
  needsRapier?: FixedOrByInput<boolean, Input>;
  /** The event in which the page hears of its progress. */
  progress?: `${string}Progress`;
}

interface JobDeclaration<Input> extends JobOptions<Input> {
  input: z.ZodType<Input>;
  queue: FixedOrByInput<QueueName, Input>;
}

function job<Input, const Options extends JobOptions<Input> = object>(
  queue: FixedOrByInput<QueueName, NoInfer<Input>>,
  input: z.ZodType<Input>,
  options?: Options,
): JobDeclaration<Input> & Options {
  return { queue, input, ...(options as Options) };
}

const INTERNAL = { isInternal: true } as const;
const INTERNAL_IMPORT = { isInternal: true, progress: 'importProgress' } as const;
const RAPIER = { needsRapier: true } as const;

const file = z.object({ bytes, fileName: z.string() });
/** `before` is the design as it was when the drag began, if the drag may move its station. */
const dragged = z.object({ design, before: design.optional() });
const elementPlacement = z.object({ design, bytes, ...insertion });

export const JOBS = {
  ride: job('edits', z.object({ design, ...seatChoice })),
  neighbourRide: job('edits', z.object({ design })),
  details: job('analysis', z.object({ design, ...seatChoice })),
  races: job('analysis', z.object({ design })),
  /** `before` is the design that was edited to give this one. */
  finishEdit: job('edits', z.object({ design, before: design })),
  draft: job('aids', dragged),
  draftRide: job('edits', dragged.extend(seatChoice)),

  /** A review is asked for case by case, so that the page can show its progress and stop it. */
  reviewCases: job('reports', z.object({ design })),
  reviewCase: job('reports', z.object({ design, index: z.int().min(0) })),
  /** All the cases of the first coaster at once, for one that is not the chosen one. */
  reviewCoaster: job('reports', z.object({ design })),
  /** Of the first coaster. The review has a case that needs them too, so one worker works them out for both. */
  loads: job('reports', z.object({ design })),
  /** The worker that ran a study still has its result. */
  report: job((input) => (needsStudy(input) ? 'studies' : 'reports'), reportRequest, {
    ...INTERNAL,
    needsRapier: needsStudy,
  }),

  assist: job('aids', z.object({ design, operation })),
  moveEnd: job('aids', z.object({ design, ...endMove })),
  ghost: job('aids', z.object({ design, ...placement })),
  /** Of these pieces, or with null of all. The first are wanted at launch, when only the `edits` worker has started. */
  pictures: job('edits', z.array(piece).max(PIECE_NAMES.length).nullable()),

  measure: job('aids', z.object({ design, row })),
  solve: job('aids', z.object({ design, row, parameters, goals })),
  fix: job('fixes', z.object({ design, sectionId: label, rule: z.literal(RULE_NAMES) }), { progress: 'fixProgress' }),
  /** For the pump or the dead stretch that the seat meets at that time. */
  cure: job('fixes', z.object({ design, ...seatChoice, kind: z.literal(['pump', 'deadStretch']), timeS: z.number() }), {
    progress: 'fixProgress',
  }),

  read: job('files', file, INTERNAL),
  write: job('files', design, INTERNAL),
  /** A long workbook, which is a zip, must not hold up a save. */
  identifyFile: job((input) => (isZip(input.bytes) ? 'imports' : 'files'), file, INTERNAL),
  checkReplaceable: job(
    'files',
    z.object({ head: bytes, fileName: z.string(), kind: z.custom<ExportKind>() }),
    INTERNAL,
  ),

  importTrack: job('imports', file.extend(importChoices), INTERNAL_IMPORT),
  exportTrack: job('reports', exportRequest, INTERNAL),
  modelSiblings: job('imports', bytes, INTERNAL),
  importModel: job('imports', z.object({ bytes, siblings: z.custom<Siblings>() }), INTERNAL_IMPORT),

  outlineElement: job('aids', bytes, INTERNAL),
  writeElement: job('aids', z.object({ design, ids, name: elementName }), INTERNAL),
  renameElement: job('aids', z.object({ bytes, name: elementName }), INTERNAL),
  addElement: job('aids', elementPlacement, INTERNAL),
  elementGhost: job('aids', elementPlacement, INTERNAL),

  readRecording: job('imports', recordingSetUp.extend({ bytes }), INTERNAL_IMPORT),
  recordingReport: job('reports', recordingReportRequest.extend({ bytes, name: z.string() }), INTERNAL),
  compareRecording: job('analysis', overlay),
  /** With no row, the row is found too. */
  fitRecording: job('imports', overlay, { progress: 'importProgress' }),
  comparisonCsv: job('reports', overlay.extend({ dialect }), INTERNAL),

  /** With `startM`, the visit begins on the track there. */
  beginExploring: job('explore', z.object({ design, startM: z.number().min(0).nullable() }), RAPIER),
  /** The page asks for steps as they fall due, and the worker keeps the state. */
  explore: job('explore', z.object({ controls: controlsSchema, steps: z.int().min(1).max(MAX_STEPS_AT_ONCE) }), RAPIER),

  dropArticles: job('drops', z.object({ design, releases }), RAPIER),
  studyArticles: job('studies', z.object({ design }), { ...RAPIER, progress: 'studyProgress' }),
};

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type PublicJobName = { [Name in JobName]: Jobs[Name] extends { isInternal: true } ? never : Name }[JobName];
export type JobInput<Name extends JobName> = z.output<Jobs[Name]['input']>;
export type ProgressEventType = Extract<Jobs[JobName], { progress: string }>['progress'];

/** What is posted to a worker. */
export interface Job<Name extends JobName = JobName> {
  name: Name;
  input: JobInput<Name>;
}

/** The functions that do these jobs. Their return types are the types of the replies. */
export type Work<Names extends JobName = JobName> = {
  [Name in Names]: (input: JobInput<Name>, onProgress: OnProgress) => unknown;
};

/** A job's entry in the table, with what depends on its input settled. */
export function planOf({ name, input }: Job): { queue: QueueName; needsRapier: boolean; progress?: ProgressEventType } {
  const { queue, needsRapier = false, progress } = JOBS[name] as JobDeclaration<unknown>;
  return {
    queue: typeof queue === 'function' ? queue(input) : queue,
    needsRapier: typeof needsRapier === 'function' ? needsRapier(input) : needsRapier,
    progress: progress as ProgressEventType | undefined,
  };
}
