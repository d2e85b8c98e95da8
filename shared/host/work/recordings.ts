// The worker's jobs on recordings of real rides.

import { rideDesign } from '../../analysis';
import type { OnProgress } from '../../core';
import { validateDesign } from '../../design';
import { contentsOf, readingOf, readRecording } from '../../formats';
import { analyseRecorded } from '../../pipeline';
import { writeComparisonCsv } from '../../report';
import { comparisonOf, fitLosses, type Subject } from '../../studies';
import type { Replies, RequestOf } from '../protocol';
import { optionsFor } from './rideOptions';

type WithBytes<Request> = Request & { bytes: Uint8Array };

function subjectOf(request: RequestOf<'compareRecording'>): Subject {
  const checked = validateDesign(request.design);
  const [design] = checked.tracks;
  const options = optionsFor(checked, request);
  return { design, options, report: rideDesign(design, options) };
}

export const RECORDING_JOBS = {
  readRecording: async (
    { bytes, options, restraint }: WithBytes<RequestOf<'readRecording'>>,
    onProgress: OnProgress,
  ): Promise<Replies['readRecording']> => readingOf(await contentsOf(bytes), options, restraint, onProgress),

  /** For a PDF, this is the HTML to print. */
  async recordingReport({
    bytes,
    name,
    options,
    restraint,
    kind,
    dialect,
  }: WithBytes<RequestOf<'exportRecording'>> & { name: string }): Promise<string> {
    const analysed = analyseRecorded(readRecording(await contentsOf(bytes), options), name, { restraint });
    return analysed.write(kind === 'pdf' ? 'html' : kind, { dialect });
  },

  compareRecording: (request: RequestOf<'compareRecording'>): Replies['compareRecording'] =>
    comparisonOf(request.recorded, subjectOf(request).report),

  fitRecording: (request: RequestOf<'fitRecording'>, onProgress: OnProgress): Replies['fitRecording'] =>
    fitLosses(request.recorded, subjectOf(request), onProgress),

  comparisonCsv(request: RequestOf<'exportComparison'>): string {
    const { report } = subjectOf(request);
    return writeComparisonCsv(comparisonOf(request.recorded, report), report, request.dialect);
  },
};
