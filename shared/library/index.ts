// The library's functions. They check what they are given, call the pipeline, and hand back plain values.
//
// The package ships the declarations of this file and of the two that hold its types, so the signatures here name no
// other types. Node finds a declaration only by its full file name, which is why those imports have extensions.
import { InputError as EngineInputError, UNITS } from '../core';
import { createDesign as createDocument } from '../design';
import {
  type Analysed,
  analyseOpened,
  analyseRecorded,
  holdsRecording,
  overlayOf,
  recordingIn,
  rideToCompare,
  sourceFrom,
  trackIn,
} from '../pipeline';
import { writeJson } from '../report';
import { bytesOf, checked, SCHEMAS } from './arguments';
import { LibraryDesign } from './LibraryDesign';
import { LibraryRecording } from './LibraryRecording';
import type { RecordingSummary, RideSummary } from './summaries.ts';
import type {
  Analysis,
  AnalyzeOptions,
  CompareOptions,
  Comparison,
  Design,
  OpenOptions,
  Recording,
  RecordingColumns,
  RideColumns,
} from './types.ts';

export type * from './summaries.ts';
export type * from './types.ts';

/** A fault in a file, a design or an option. Its message names the cause. Any other error is a bug in Camelback. */
export const InputError: new (message: string) => Error = EngineInputError;
export type InputError = Error;

/** Opens a design, another program's track or a recording. The contents decide which it is. */
export async function open(
  contents: Uint8Array | ArrayBuffer | string,
  options: OpenOptions = {},
): Promise<Design | Recording> {
  const { name = 'Untitled', ...choices } = checked(SCHEMAS.open, options, 'options');
  const source = await sourceFrom(bytesOf(contents), name);
  return holdsRecording(source, choices)
    ? new LibraryRecording({ opened: recordingIn(source, choices), source, choices })
    : new LibraryDesign(trackIn(source, choices), { source, choices });
}

/** A design with the usual train, and no sections yet. */
export function createDesign(name = 'Untitled'): Design {
  return new LibraryDesign({ design: createDocument(name) });
}

/** Through the text that the command line prints, so that the two are equal to the last digit. */
const asPrinted = <Summary>(summary: Summary): Summary => JSON.parse(writeJson(summary));

const REPORT_KINDS = { forces: 'seat', landings: 'articles' } as const;

function analysisOf<Summary, Columns>(analysed: Analysed<Summary>): Analysis<Summary, Columns> {
  return {
    summary: asPrinted(analysed.summary()),
    columns: () => analysed.columns() as Columns,
    report(kind, options = {}) {
      const known = checked(SCHEMAS.reportKind, kind, 'the kind of report');
      const { dialect, units = 'metric' } = checked(SCHEMAS.report, options, 'options');
      if (known === 'text') return analysed.text();
      const written = known === 'forces' || known === 'landings' ? REPORT_KINDS[known] : known;
      return analysed.write(written, { dialect, units: UNITS[units] });
    },
  };
}

/** Rides a design, or judges a recording, as `camelback analyze` does. */
export function analyze(design: Design, options?: AnalyzeOptions): Promise<Analysis<RideSummary, RideColumns>>;
export function analyze(
  recording: Recording,
  options?: Pick<AnalyzeOptions, 'restraint'>,
): Promise<Analysis<RecordingSummary, RecordingColumns>>;
export function analyze(subject: Design | Recording, options?: AnalyzeOptions): Promise<Analysis>;
export async function analyze(subject: Design | Recording, options: AnalyzeOptions = {}): Promise<Analysis> {
  const choices = checked(SCHEMAS.analyze, options, 'options');
  if (subject instanceof LibraryRecording) {
    const { opened, source } = LibraryRecording.stateOf(subject);
    return analysisOf<RecordingSummary, RecordingColumns>(analyseRecorded(opened, source.name, choices));
  }
  const opened = LibraryDesign.fittedFor(subject, choices);
  const coaster = choices.coaster ?? (subject as Design).coaster;
  return analysisOf<RideSummary, RideColumns>(await analyseOpened(opened, { ...choices, coaster }));
}

/** Lays a recording over a design's ride, as `camelback compare` does. */
export async function compare(design: Design, recording: Recording, options: CompareOptions = {}): Promise<Comparison> {
  const { fit = true, ...choices } = checked(SCHEMAS.compare, options, 'options');
  const opened = LibraryDesign.fittedFor(design, choices);
  const subject = rideToCompare(opened.design, { ...choices, coaster: choices.coaster ?? design.coaster });
  const { source, choices: readAs } = LibraryRecording.stateOf(recording);
  const overlay = overlayOf(subject, source, readAs);
  return {
    summary: asPrinted(overlay.conclude(fit).summary()),
    csv: (csvOptions = {}) => overlay.csv(checked(SCHEMAS.csv, csvOptions, 'options').dialect),
  };
}
