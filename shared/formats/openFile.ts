// The one way in for a file. Its content, not its name, says what it is.

import { extremesOf, InputError, metres, type Phrase, phrase } from '../core';
import type { Design } from '../design';
import type { BankedPoint } from '../geometry';
import { readDesign } from './coaster/coasterFile';
import type { Contents } from './files/contents';
import { decodeExactly, decodeText } from './files/text';
import { type Imported, type ImportOptions, type TrackFormat, toWorldOf } from './fitting/importOptions';
import { importSpline, type SplineTraits } from './fitting/importSpline';
import { splineUpAxis } from './fitting/upAxis';
import { importFvd } from './fvd/importFvd';
import { readFvdProject } from './fvd/readProject';
import { identify } from './identify';
import { elementPoints } from './nl2elem/elementPoints';
import { readElement } from './nl2elem/readElement';
import { importPoints } from './points/importPoints';
import { readPointList } from './points/pointList';
import {
  readSplineCsv,
  SPLINE_COLUMNS,
  splineUnitOf,
  splineUpAxisOf,
  withSplineNames,
} from './splineCsv/readSplineCsv';
import { readTable, type Table } from './tables/table';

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
/** No coaster has been built this tall. */
const UNLIKELY_HEIGHT_M = 200;

function importRows(rows: BankedPoint[], name: string, options: ImportOptions, traits?: SplineTraits): Imported {
  const imported = importSpline(rows, name, options, traits);
  imported.answers.unit = options.unit ?? 'm';
  const { min, max } = extremesOf(rows.map(({ position }) => position.y));
  if (!options.unit && max - min > UNLIKELY_HEIGHT_M) {
    imported.assumptions.unshift(
      phrase`The numbers are metres, which makes the track ${metres(max - min, 0)} tall. They may be feet.`,
    );
  }
  return imported;
}

function tableIn(bytes: Uint8Array): Table {
  const table = readTable(decodeText(bytes));
  if (!table) throw new InputError(NOT_A_TRACK);
  return table;
}

function importSplineCsv(written: Table, name: string, given: ImportOptions): Imported {
  const table = withSplineNames(written);
  const options = { ...given, unit: given.unit ?? splineUnitOf(table) ?? undefined };
  const rows = readSplineCsv(table, toWorldOf({ ...options, upAxis: 'y' }));
  const statedAxis = given.upAxis ?? splineUpAxisOf(table);
  const upAxis = statedAxis ?? splineUpAxis(rows);
  if (upAxis !== 'y') {
    const upright = toWorldOf({ upAxis });
    for (const { position, up } of rows) {
      position.applyMatrix4(upright);
      up.transformDirection(upright);
    }
  }
  const imported = importRows(rows, name, options);
  imported.answers.upAxis = upAxis;
  imported.assumptions.unshift(
    ...(table === written ? [] : ['There is no header, and the columns are those of a NoLimits 2 spline.']),
    ...(statedAxis || upAxis === 'y' ? [] : ['Z is up, since the track’s Up vectors point that way.']),
  );
  return imported;
}

const IMPORTERS: Record<TrackFormat, (bytes: Uint8Array, name: string, options: ImportOptions) => Imported> = {
  splineCsv: (bytes, name, options) => importSplineCsv(tableIn(bytes), name, options),
  element(bytes, name, options) {
    const element = readElement(decodeText(bytes));
    const { points, omissions } = elementPoints(element, toWorldOf(options));
    const { line = element.stated.line, heartlineM = element.stated.heartlineM } = options;
    const traits = { isHandDrawn: true, isUngrounded: true };
    const imported = importRows(points, name, { ...options, line, heartlineM }, traits);
    return { ...imported, omissions: [...omissions, ...imported.omissions] };
  },
  points: (bytes, name, options) => importPoints(readPointList(tableIn(bytes), options.onProgress), name, options),
  fvd: (bytes, name, options) => importFvd(readFvdProject(bytes), name, options),
};

/** Only a track. */
export function openFile(contents: Contents, fileName: string, options: ImportOptions = {}): OpenedFile {
  const { kind, bytes, member } = identify(contents, fileName);
  if (kind === null) throw new InputError(NOT_A_TRACK);
  if (kind === 'recording')
    throw new InputError(
      'this is a table of forces, and has no track to open. A list of points has three columns, or a header with x, y and z',
    );
  if (kind === 'model')
    throw new InputError('this is a glTF model, which can be placed as scenery but has no track to open');
  const taken = member ? [`Took ${member.origin}.`] : [];
  if (kind === 'design')
    return { design: readDesign(decodeExactly(bytes)), isImported: member !== null, assumptions: taken };
  options.onProgress?.({ stage: 'Reading the file', share: 0 });
  const imported = IMPORTERS[kind](bytes, fileName.replace(/\.[^.]*$/, ''), options);
  return { ...imported, assumptions: [...taken, ...imported.assumptions], isImported: true };
}
