// Every file that can be written about a ride.

import type { AnyFinding, Report } from '../analysis';
import { ratingsExplainedFor, sectionTableOf, structureOf } from '../analysis';
import { InputError, unlessRefused } from '../core';
import { type CsvDialect, writeCalculix } from '../formats';
import { withStudyFindings } from '../studies';
import { type HtmlExtras, writeReportHtml } from './html/reportHtml';
import { writeAllSeatsCsv, writeReportCsv } from './reportCsv';
import { writeStudyCsv } from './shown/articleTables';
import { writeBillCsv, writeFootersCsv, writeMembersCsv, writeWheelsCsv } from './structureCsv';
import { writeFindingsCsv, writeSectionsCsv } from './tableCsv';

/** Only the one that is called is worked out. */
export function reportWritersOf(
  name: string,
  report: Report,
  {
    dialect = 'comma',
    hasStructure,
    ...extras
  }: Omit<HtmlExtras, 'loads'> & { dialect?: CsvDialect; hasStructure?: boolean },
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
    footers: () => writeFootersCsv(structureOf(report).loads, dialect, described),
    members: () => writeMembersCsv(report, structureOf(report), dialect, described),
    bill: () => writeBillCsv(structureOf(report).loads, dialect, described),
    wheels: () => writeWheelsCsv(report, dialect, described),
    calculix: () => writeCalculix(described ? `${name}: ${described}` : name, structureOf(report), report.ground),
    html: () =>
      writeReportHtml(name, report, {
        ...extras,
        loads: hasStructure ? unlessRefused(() => structureOf(report))?.loads : undefined,
      }),
  };
}

export const STRUCTURE_REPORTS = ['footers', 'members', 'bill', 'wheels', 'calculix'] as const;

export const isOfStructure = (kind: string): kind is (typeof STRUCTURE_REPORTS)[number] =>
  STRUCTURE_REPORTS.some((each) => each === kind);

export const REPORT_KINDS = [
  'pdf',
  'html',
  'seat',
  'allSeats',
  'sections',
  'findings',
  'articles',
  ...STRUCTURE_REPORTS,
] as const;

export type ReportKind = (typeof REPORT_KINDS)[number];
/** A PDF is printed from the HTML, by the platform. */
export type WrittenReport = Exclude<ReportKind, 'pdf'>;
