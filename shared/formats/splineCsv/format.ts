import { lineToExport } from '../common/exportedTrack';
import { EXPORT_FIELDS } from '../common/exportOptions';
import type { Codec } from '../common/format';
import { tableIn } from '../tables/table';
import { importSplineCsv } from './importSplineCsv';
import { namesUpColumns, withSplineNames } from './readSplineCsv';
import { writeSplineCsv } from './writeSplineCsv';

export const splineCsvCodec = {
  detect: ({ table }) => table !== null && namesUpColumns(withSplineNames(table)),
  rankInZip: 2,
  read: (bytes, name, options) => importSplineCsv(tableIn(bytes), name, options),
  write(design, options) {
    const { line, omissions } = lineToExport(design, options);
    return { contents: writeSplineCsv(line, options.spacingM ?? EXPORT_FIELDS.spacingM.initial), omissions };
  },
} satisfies Codec;
