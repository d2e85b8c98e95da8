// The jobs on recordings of real rides.

import { validateDesign } from '../../design';
import { contentsOf, type RecordingReading, readingOf, readRecording } from '../../formats';
import { analyseRecorded, rideToCompare } from '../../pipeline';
import { writeComparisonCsv } from '../../report';
import { type Comparison, comparisonOf, type FitResult, type FitSubject, fitLosses } from '../../studies';
import type { JobInput, Work } from '../jobs/table';
import { choicesFor } from './rideOptions';

function subjectOf(request: JobInput<'compareRecording'>): FitSubject {
  const design = validateDesign(request.design);
  return rideToCompare(design, choicesFor(design, request));
}

export const RECORDING_WORK = {
  readRecording: async ({ bytes, options, restraint }, onProgress): Promise<RecordingReading> =>
    readingOf(await contentsOf(bytes), options, restraint, onProgress),

  /** For a PDF, this is the HTML to print. */
  async recordingReport({ bytes, name, options, restraint, kind, dialect }): Promise<string> {
    const analysed = analyseRecorded(readRecording(await contentsOf(bytes), options), name, { restraint });
    return analysed.write(kind === 'pdf' ? 'html' : kind, { dialect });
  },

  compareRecording: (request): Comparison => comparisonOf(request.recorded, subjectOf(request).report),

  fitRecording: (request, onProgress): FitResult => fitLosses(request.recorded, subjectOf(request), onProgress),

  comparisonCsv(request): string {
    const { report } = subjectOf(request);
    return writeComparisonCsv(comparisonOf(request.recorded, report), report, request.dialect);
  },
} satisfies Partial<Work>;
