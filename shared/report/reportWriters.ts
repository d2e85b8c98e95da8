// Every file that can be written about a ride.

import type { Report } from '../analysis';
import { ratingsExplainedFor, sectionTableOf } from '../analysis';
import { InputError } from '../core';
import type { CsvDialect } from '../formats';
import { withStudyFindings } from '../studies';
import { type HtmlExtras, writeReportHtml } from './html/reportHtml';
import { writeAllSeatsCsv, writeReportCsv } from './reportCsv';
import { writeStudyCsv } from './shown/articleTables';
import { writeFindingsCsv, writeSectionsCsv } from './tableCsv';

/** Only the one that is called is worked out. */
export function reportWritersOf(
  name: string,
  report: Report,
  { dialect, ...extras }: HtmlExtras & { dialect?: CsvDialect },
): Record<WrittenReport, () => string> {
  return {
    seat: () => writeReportCsv(report, dialect),
    allSeats: () => writeAllSeatsCsv(report, dialect),
    sections: () => writeSectionsCsv(sectionTableOf(report, ratingsExplainedFor(report)), dialect),
    findings: () =>
      writeFindingsCsv(withStudyFindings((extras.review ?? report.summary).findings, extras.study), dialect),
    articles() {
      if (!extras.study) throw new InputError('there is no study of loose articles to write');
      return writeStudyCsv(extras.study, dialect);
    },
    html: () => writeReportHtml(name, report, extras),
  };
}

export const REPORT_KINDS = ['pdf', 'html', 'seat', 'allSeats', 'sections', 'findings', 'articles'] as const;

export type ReportKind = (typeof REPORT_KINDS)[number];
/** A PDF is printed from the HTML, by the platform. */
export type WrittenReport = Exclude<ReportKind, 'pdf'>;
