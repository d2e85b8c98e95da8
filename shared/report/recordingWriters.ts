// Every report of a recording.
import type { RecordingReport } from '../analysis';
import type { CsvDialect } from '../formats';
import { writeRecordingHtml } from './html/reportHtml';
import { writeRecordingCsv } from './reportCsv';
import { writeFindingsCsv } from './tableCsv';

export function recordingWritersOf(
  name: string,
  report: RecordingReport,
  assumptions: readonly string[],
  dialect?: CsvDialect,
): Record<'seat' | 'findings' | 'html', () => string> {
  return {
    seat: () => writeRecordingCsv(report, dialect),
    findings: () => writeFindingsCsv(report.summary.findings, dialect),
    html: () => writeRecordingHtml(name, report, assumptions),
  };
}
