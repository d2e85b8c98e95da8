// Exporting a report, which a worker writes.

import { withFileName } from '../../core';
import type { ReportKind } from '../../report';
import type { FileChoice, Platform } from '../platform/platform';
import type { FileRef } from '../protocol/files';
import { reportRequest } from '../protocol/reports';
import { askWhereToExport } from './exportTargets';
import { coasterStemOf } from './fileNames';
import { route } from './route';

const CSV = { name: 'CSV table', extensions: ['csv'] };

const FILES: Record<ReportKind | 'comparison', FileChoice & { suffix: string }> = {
  pdf: { title: 'Export Report', suffix: 'report', name: 'PDF document', extensions: ['pdf'] },
  html: { title: 'Export Report', suffix: 'report', name: 'Web page', extensions: ['html'] },
  seat: { title: 'Export G-Force Report', suffix: 'g-forces', ...CSV },
  allSeats: { title: 'Export G-Forces of All Seats', suffix: 'g-forces, all seats', ...CSV },
  sections: { title: 'Export Section Table', suffix: 'sections', ...CSV },
  findings: { title: 'Export Findings', suffix: 'findings', ...CSV },
  articles: { title: 'Export Loose Articles', suffix: 'loose articles', ...CSV },
  footers: { title: 'Export Footer Loads', suffix: 'footers', ...CSV },
  members: { title: 'Export Member Loads', suffix: 'members', ...CSV },
  bill: { title: 'Export Bill of Materials', suffix: 'bill of materials', ...CSV },
  wheels: { title: 'Export Wheel Loads', suffix: 'wheel loads', ...CSV },
  calculix: { title: 'Export Frame', suffix: 'frame', name: 'CalculiX input file', extensions: ['inp'] },
  comparison: { title: 'Export Comparison', suffix: 'against a recording', ...CSV },
};

/** Asks where, and only then writes. For a PDF, `write` gives the HTML to print. */
export async function saveReport(
  platform: Platform,
  kind: keyof typeof FILES,
  stem: string,
  write: () => Promise<string>,
  source?: Uint8Array,
): Promise<FileRef | null> {
  const { suffix, ...choice } = FILES[kind];
  const pdf = kind === 'pdf' ? platform.pdf : null;
  if (pdf && 'showPrintDialog' in pdf) {
    await pdf.showPrintDialog(await write(), `${stem} ${suffix}`);
    // The dialog does not tell what became of it.
    return null;
  }
  // CalculiX cuts a file's name at its first space.
  const name = kind === 'calculix' ? `${stem} ${suffix}`.replace(/\s+/g, '-') : `${stem} ${suffix}`;
  const file = await askWhereToExport(platform, { ...choice, kind: pdf ? 'picture' : 'report', source }, name);
  if (!file) return null;
  await withFileName(file.ref.name, async () => file.write(pdf ? await pdf.render(await write()) : await write()));
  return file.ref;
}

export function reportRoutes(platform: Platform) {
  return {
    exportReport: route(
      reportRequest,
      (request): Promise<FileRef | null> =>
        saveReport(platform, request.kind, coasterStemOf(request.design), () =>
          platform.workers.run('report', request),
        ),
    ),
  };
}
