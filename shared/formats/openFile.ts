// The one way in for a design or a track. A file's content, not its name, says what it is.

import { InputError, type Phrase } from '../core';
import type { Design } from '../design';
import { codecOf } from './codecs';
import type { Contents } from './files/contents';
import type { Imported, ImportOptions } from './fitting/importOptions';
import { formatOf } from './formats';
import { identify } from './identify';
import { SPLINE_COLUMNS } from './splineCsv/readSplineCsv';

export interface OpenedFile extends Partial<Imported> {
  design: Design;
  /** Whether the file came from another program, so that saving must not overwrite it. */
  isImported: boolean;
  /** What the file did not say, and was assumed instead. */
  assumptions: Phrase[];
}

const NOT_A_TRACK =
  'this is neither a Camelback design nor a NoLimits 2 spline CSV, ' +
  `which has a header with ${SPLINE_COLUMNS.join(', ')}, ` +
  'nor a NoLimits 2 element, an FVD++ project or a list of x, y and z';

const NO_TRACK_IN_RECORDING =
  'this is a table of forces, and has no track to open. A list of points has three columns, or a header with x, y and z';

export function openFile(contents: Contents, fileName: string, options: ImportOptions = {}): OpenedFile {
  const { kind, bytes, member } = identify(contents, fileName);
  if (kind === null) throw new InputError(NOT_A_TRACK);
  const { holds, noun } = formatOf(kind);
  const { read } = codecOf(kind);
  if (holds === 'recording') throw new InputError(NO_TRACK_IN_RECORDING);
  if (!read) throw new InputError(`this is ${noun}, which can be placed as scenery but has no track to open`);

  if (holds === 'track') options.onProgress?.({ stage: 'Reading the file', share: 0 });
  const { assumptions = [], ...opened } = read(bytes, fileName.replace(/\.[^.]*$/, ''), options);
  return {
    ...opened,
    assumptions: [...(member ? [`Took ${member.origin}.`] : []), ...assumptions],
    isImported: holds === 'track' || member !== null,
  };
}
