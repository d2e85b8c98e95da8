// The one way in for a file. Its content, not its name, says what it is.
import type { Design } from '../design/design';
import { InputError } from '../errors';
import { type ImportOptions, importSpline } from '../import/importSpline';
import { readDesign } from './coasterFile';
import { readSplineCsv, SPLINE_COLUMNS } from './splineCsv';
import { findHeader, splitLines } from './table';
import { decodeText } from './text';

export interface OpenedFile {
  design: Design;
  /** Whether the file came from another program, so that saving must not overwrite it. */
  isImported: boolean;
  /** What the file did not say, and was assumed instead. */
  assumptions: string[];
}

const FORCE_COLUMNS = ['g_vertical', 'g_lateral', 'g_longitudinal', 'Vertical', 'Lateral', 'Longitudinal'];

export function openFile(bytes: Uint8Array, fileName: string, options: ImportOptions = {}): OpenedFile {
  const text = decodeText(bytes);
  if (/^\s*\{/.test(text)) return { design: readDesign(text), isImported: false, assumptions: [] };

  const lines = splitLines(text);
  const header = findHeader(lines, SPLINE_COLUMNS);
  if (header) {
    const name = fileName.replace(/\.[^.]*$/, '');
    return { ...importSpline(readSplineCsv(lines, header), name, options), isImported: true };
  }
  if (findHeader(lines, FORCE_COLUMNS)) throw new InputError('this is a table of forces, and has no track to open');
  throw new InputError(
    `this is neither a Camelback design nor a NoLimits 2 spline CSV, which has a header with ${SPLINE_COLUMNS.join(', ')}`,
  );
}
