// Exporting a report: the dialog and the disk here, the writing in a worker.
import { basename } from 'node:path';
import type { BrowserWindow, FileFilter } from 'electron';
import { blaming } from '../../shared/errors';
import { type FileRef, needsStudy, type ReportKind, type RequestOf } from '../../shared/protocol';
import { writeSafely } from '../files';
import { askWhereToSave, fileStemOf } from './documents';
import { refFor } from './knownFiles';
import { lanes } from './lanes';
import { printPdf } from './printPdf';

const CSV: FileFilter = { name: 'CSV table', extensions: ['csv'] };

const FILES: Record<ReportKind | 'comparison', { title: string; suffix: string; filter: FileFilter }> = {
  pdf: { title: 'Export Report', suffix: 'report', filter: { name: 'PDF document', extensions: ['pdf'] } },
  html: { title: 'Export Report', suffix: 'report', filter: { name: 'Web page', extensions: ['html'] } },
  seat: { title: 'Export G-Force Report', suffix: 'g-forces', filter: CSV },
  allSeats: { title: 'Export G-Forces of All Seats', suffix: 'g-forces, all seats', filter: CSV },
  sections: { title: 'Export Section Table', suffix: 'sections', filter: CSV },
  findings: { title: 'Export Findings', suffix: 'findings', filter: CSV },
  articles: { title: 'Export Loose Articles', suffix: 'loose articles', filter: CSV },
  comparison: { title: 'Export Comparison', suffix: 'against a recording', filter: CSV },
};

/** Asks where, and only then writes. For a PDF, `write` gives the HTML to print. */
export async function saveReport(
  window: BrowserWindow,
  kind: keyof typeof FILES,
  stem: string,
  write: () => Promise<string>,
): Promise<FileRef | null> {
  const { title, suffix, filter } = FILES[kind];
  const path = await askWhereToSave(window, title, `${stem} ${suffix}`, filter);
  if (!path) return null;
  await blaming(basename(path), async () => {
    const text = await write();
    await writeSafely(path, kind === 'pdf' ? await printPdf(text) : text);
  });
  return refFor(path);
}

export function exportReport(window: BrowserWindow, request: RequestOf<'exportReport'>): Promise<FileRef | null> {
  // The worker that ran the study still has it.
  const lane = needsStudy(request) ? lanes.studies : lanes.reports;
  return saveReport(window, request.kind, fileStemOf(request.design), () => lane.run('report', request));
}
