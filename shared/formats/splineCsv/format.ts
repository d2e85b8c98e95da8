import { lineToExport } from '../common/exportedTrack';
import { EXPORT_FIELDS } from '../common/exportOptions';
import type { Format } from '../common/format';
import { tableIn } from '../tables/table';
import { importSplineCsv } from './importSplineCsv';
import { namesUpColumns, withSplineNames } from './readSplineCsv';
import { writeSplineCsv } from './writeSplineCsv';

export const splineCsvFormat = {
  label: 'NoLimits 2 spline',
  noun: 'a track',
  holds: 'track',
  extensions: ['csv', 'tsv', 'txt'],
  detect: ({ table }) => table !== null && namesUpColumns(withSplineNames(table)),
  rankInZip: 2,
  questions: ['line', 'heartlineM', 'unit', 'upAxis', 'smoothingM'],
  read: (bytes, name, options) => importSplineCsv(tableIn(bytes), name, options),
  exportHint: 'For Import Track Spline, with a Professional licence.',
  exportOptions: ['sectionIds', 'line', 'heartlineM', 'spacingM'],
  write(design, options) {
    const { line, omissions } = lineToExport(design, options);
    return { contents: writeSplineCsv(line, options.spacingM ?? EXPORT_FIELDS.spacingM.initial), omissions };
  },
} as const satisfies Format;
