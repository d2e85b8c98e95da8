import { analyseRecording } from '../../shared/analysis/recording';
import { InputError } from '../../shared/errors';
import type { ReadRecording } from '../../shared/formats/recordingCsv';
import { readRecording } from '../../shared/formats/recordings';
import { writeRecordingCsv } from '../../shared/formats/reportCsv';
import { writeRecordingHtml } from '../../shared/formats/reportHtml';
import { recordingJson } from '../../shared/formats/summaryJson';
import { writeFindingsCsv } from '../../shared/formats/tableCsv';
import type { Analysed, AnalysisFlags } from './analysed';
import { recordingText } from './summaryText';

export function analysedRecording(
  { recording, assumptions }: ReadRecording,
  name: string,
  flags: AnalysisFlags,
): Analysed {
  const report = analyseRecording(recording, flags.restraint);
  const { findings } = report.summary;
  return {
    assumptions,
    findings,
    reports: {
      csv: () => writeRecordingCsv(report, flags.dialect),
      sections: () => {
        throw new InputError('this is a recording, and has no sections for --sections to list');
      },
      findings: () => writeFindingsCsv(findings, flags.dialect),
      html: () => writeRecordingHtml(name, report, assumptions),
    },
    json: () => recordingJson(report, assumptions),
    text: () => recordingText(name, report),
  };
}

export function analyseRecordingFile(bytes: Uint8Array, name: string, flags: AnalysisFlags): Analysed {
  return analysedRecording(readRecording(bytes), name, flags);
}
