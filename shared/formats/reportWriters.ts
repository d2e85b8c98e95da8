// Every file that can be written about a ride. The app and the command line both export through here.
import { ratingsExplainedFor } from '../analysis/details';
import type { Report } from '../analysis/report';
import { sectionTableOf } from '../analysis/sectionTable';
import type { ReportKind } from '../protocol';
import type { CsvDialect } from './csv';
import { writeAllSeatsCsv, writeReportCsv } from './reportCsv';
import { type HtmlExtras, writeReportHtml } from './reportHtml';
import { writeFindingsCsv, writeSectionsCsv } from './tableCsv';

/** Only the one that is called is worked out. */
export function reportWritersOf(
  name: string,
  report: Report,
  { dialect, ...extras }: HtmlExtras & { dialect?: CsvDialect },
): Record<Exclude<ReportKind, 'pdf'>, () => string> {
  return {
    seat: () => writeReportCsv(report, dialect),
    allSeats: () => writeAllSeatsCsv(report, dialect),
    sections: () => writeSectionsCsv(sectionTableOf(report, ratingsExplainedFor(report)), dialect),
    findings: () => writeFindingsCsv((extras.review ?? report.summary).findings, dialect),
    html: () => writeReportHtml(name, report, extras),
  };
}
