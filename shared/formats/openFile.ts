// The one way in for a file. Its content, not its name, says what it is.
import type { Design } from '../design/design';
import { InputError } from '../errors';
import { importFvd } from '../import/importFvd';
import { importPoints } from '../import/importPoints';
import { importSpline, type SplineTraits } from '../import/importSpline';
import { type Imported, type ImportOptions, type TrackFormat, toWorldOf } from '../import/options';
import { checkFileSize } from '../limits';
import { extremesOf } from '../math/scalar';
import type { BankedPoint } from '../track/bankedSpline';
import { readDesign } from './coasterFile';
import { kindOf } from './fileKind';
import { readFvdProject } from './fvd/readProject';
import { elementPoints } from './nl2elem/elementPoints';
import { readElement } from './nl2elem/readElement';
import { readPointList } from './pointList';
import type { ReadRecording } from './recordingCsv';
import { readRecording } from './recordings';
import { readSplineCsv, SPLINE_COLUMNS } from './splineCsv';
import { findHeader, splitLines } from './table';
import { decodeExactly, decodeText } from './text';

export interface OpenedFile extends Partial<Imported> {
  design: Design;
  /** Whether the file came from another program, so that saving must not overwrite it. */
  isImported: boolean;
  /** What the file did not say, and was assumed instead. */
  assumptions: string[];
}

const NOT_A_TRACK =
  'this is neither a Camelback design nor a NoLimits 2 spline CSV, ' +
  `which has a header with ${SPLINE_COLUMNS.join(', ')}, ` +
  'nor a NoLimits 2 element, an FVD++ project or a list of x, y and z';
/** No coaster has been built this tall. */
const UNLIKELY_HEIGHT_M = 200;

function importRows(rows: BankedPoint[], name: string, options: ImportOptions, traits?: SplineTraits): Imported {
  const imported = importSpline(rows, name, options, traits);
  imported.answers.unit = options.unit ?? 'm';
  const { min, max } = extremesOf(rows.map(({ position }) => position.y));
  if (!options.unit && max - min > UNLIKELY_HEIGHT_M) {
    imported.assumptions.unshift(
      `The numbers are metres, which makes the track ${Math.round(max - min)} m tall. They may be feet.`,
    );
  }
  return imported;
}

const IMPORTERS: Record<TrackFormat, (bytes: Uint8Array, name: string, options: ImportOptions) => Imported> = {
  splineCsv(bytes, name, options) {
    const lines = splitLines(decodeText(bytes));
    const header = findHeader(lines, SPLINE_COLUMNS);
    if (!header) throw new InputError(NOT_A_TRACK);
    return importRows(readSplineCsv(lines, header, toWorldOf(options)), name, options);
  },
  element(bytes, name, options) {
    const element = readElement(decodeText(bytes));
    const { points, omissions } = elementPoints(element, toWorldOf(options));
    const imported = importRows(points, name, options, { isHandDrawn: true, isUngrounded: true });
    if (element.isFromFvd && !options.line && !options.infersNothing)
      imported.assumptions.splice(
        1,
        0,
        'FVD++ wrote this element, and it exports the heartline. Choose that for true forces.',
      );
    return { ...imported, omissions: [...omissions, ...imported.omissions] };
  },
  points: (bytes, name, options) =>
    importPoints(readPointList(splitLines(decodeText(bytes)), options.onProgress), name, options),
  fvd: (bytes, name, options) => importFvd(readFvdProject(bytes), name, options),
};

/** Only a track. */
export function openFile(bytes: Uint8Array, fileName: string, options: ImportOptions = {}): OpenedFile {
  checkFileSize(bytes.length);
  const kind = kindOf(bytes);
  if (kind === null) throw new InputError(NOT_A_TRACK);
  if (kind === 'recording')
    throw new InputError(
      'this is a table of forces, and has no track to open. A list of points has three columns, or a header with x, y and z',
    );
  if (kind === 'model')
    throw new InputError('this is a glTF model, which can be placed as scenery but has no track to open');
  if (kind === 'design') return { design: readDesign(decodeExactly(bytes)), isImported: false, assumptions: [] };
  options.onProgress?.({ stage: 'Reading the file', share: 0 });
  return { ...IMPORTERS[kind](bytes, fileName.replace(/\.[^.]*$/, ''), options), isImported: true };
}

export function openTrackOrRecording(
  bytes: Uint8Array,
  fileName: string,
  options: ImportOptions = {},
): OpenedFile | ReadRecording {
  return kindOf(bytes) === 'recording' ? readRecording(bytes) : openFile(bytes, fileName, options);
}
