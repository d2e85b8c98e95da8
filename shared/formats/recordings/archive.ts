// The table that holds the forces, among the files of a phyphox or Sensor Logger zip.
import { InputError } from '../../errors';
import { splitCells, splitLines } from '../table';
import { decodeText } from '../text';
import { UnusableRecording } from './units';
import { type ZipEntry, zipEntriesOf } from './zip';

/** The likeliest first. A name that matches none comes after those with gravity in them. */
const WITH_GRAVITY = [/^total ?acceleration\./i, /^raw data\./i, /^accelerometer\./i, /^(?!linear).*(?:acc|g.?force)/i];
const OTHER_SENSOR = /^(?:gravity|gyro|magnet|orientation|location|baro|pressure|light|metadata|annotation)/i;
const MAX_METADATA_BYTES = 100_000;

export interface Unpacked {
  name: string;
  bytes: Uint8Array;
  /** Sensor Logger's record of what it took out of the accelerometer's readings. */
  gravity?: Uint8Array;
  /** Whether the readings have the sign that iOS gives. */
  isReversed: boolean;
}

const nameOf = ({ path }: ZipEntry): string => path.slice(path.lastIndexOf('/') + 1);

function hasIosSigns(metadata: ZipEntry | undefined): boolean {
  if (!metadata || metadata.byteCount > MAX_METADATA_BYTES) return false;
  const lines = splitLines(decodeText(metadata.unpack()).toLowerCase());
  const [keys, values = []] = lines.slice(0, 2).map((line) => splitCells(line, ','));
  return values[keys.indexOf('platform')] === 'ios' && values[keys.indexOf('standardisation')] !== 'true';
}

export function unpackRecording(zip: Uint8Array): Unpacked {
  const entries = zipEntriesOf(zip);
  if (entries.some(({ path }) => path.startsWith('xl/') || path === 'content.xml')) {
    throw new UnusableRecording('this is a spreadsheet’s own file. Save or export it as CSV');
  }
  const tables = entries.filter(
    ({ path, byteCount }) =>
      byteCount > 0 && /\.(?:csv|tsv|txt)$/i.test(path) && !/(?:^|\/)(?:meta\/|__MACOSX\/|\.)/.test(path),
  );
  const named = (pattern: RegExp): ZipEntry | undefined => tables.find((entry) => pattern.test(nameOf(entry)));
  const [total, gravity, metadata] = [WITH_GRAVITY[0], /^gravity\./i, /^metadata\./i].map(named);
  // Sensor Logger's Accelerometer.csv has had gravity taken out, where phyphox's has not.
  const uncalibrated = metadata && !total && !gravity ? named(/^accelerometeruncalibrated\./i) : undefined;
  const entry =
    uncalibrated ?? WITH_GRAVITY.map(named).find(Boolean) ?? tables.find((each) => !OTHER_SENSOR.test(nameOf(each)));
  if (!entry) throw new InputError('the zip holds no CSV table of accelerations');
  const name = nameOf(entry);
  return {
    name,
    bytes: entry.unpack(),
    gravity: /^accelerometer\./i.test(name) ? gravity?.unpack() : undefined,
    isReversed: hasIosSigns(metadata),
  };
}
