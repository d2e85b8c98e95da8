// Every file that can be written about a ride.

import type { AnyFinding, Report } from '../analysis';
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
  const described = extras.several?.described;
  return {
    seat: () => writeReportCsv(report, dialect, described),
    allSeats: () => writeAllSeatsCsv(report, dialect, described),
    sections: () => writeSectionsCsv(sectionTableOf(report, ratingsExplainedFor(report)), dialect, described),
    findings() {
      const { findings } = extras.several ?? extras.review ?? report.summary;
      return writeFindingsCsv(withStudyFindings<AnyFinding>(findings, extras.study), dialect, described);
    },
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
