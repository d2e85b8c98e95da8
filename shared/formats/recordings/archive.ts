// The table that holds the forces, among the files of a phyphox or Sensor Logger zip, or the sheets of a workbook.
import { InputError } from '../../core';
import type { Member } from '../files/member';
import { decodeText } from '../files/text';
import { normalisedText, parseRows } from '../tables/tableRows';

/** Names of tables whose readings include gravity, the likeliest first. Other tables are tried after these. */
const WITH_GRAVITY = [/^total ?acceleration\./i, /^raw data\./i, /^accelerometer\./i, /^(?!linear).*(?:acc|g.?force)/i];
const OTHER_SENSOR = /^(?:gravity|gyro|magnet|orientation|location|baro|pressure|light|metadata|annotation)/i;
const MAX_METADATA_BYTES = 100_000;

export interface Unpacked {
  member: Member;
  /** Sensor Logger's record of what it took out of the accelerometer's readings. */
  gravity?: Uint8Array;
  /** Whether the readings have the sign that iOS gives. */
  isReversed: boolean;
}

function hasIosSigns(metadata: Member | undefined): boolean {
  if (!metadata || metadata.byteCount > MAX_METADATA_BYTES) return false;
  const rows: string[][] = [];
  parseRows(normalisedText(decodeText(metadata.read()).toLowerCase()), ',', 1, (cells) => rows.push(cells));
  const [keys = [], values = []] = rows;
  return values[keys.indexOf('platform')] === 'ios' && values[keys.indexOf('standardisation')] !== 'true';
}

export function unpackRecording(members: Member[], isRecording: (member: Member) => boolean): Unpacked {
  const tables = members.filter(({ name }) => /\.(?:csv|tsv|txt)$/i.test(name));
  const named = (pattern: RegExp): Member | undefined => tables.find(({ name }) => pattern.test(name));
  const [total, gravity, metadata] = [WITH_GRAVITY[0], /^gravity\./i, /^metadata\./i].map(named);
  // Sensor Logger's Accelerometer.csv has had gravity taken out, where phyphox's has not.
  const uncalibrated = metadata && !total && !gravity ? named(/^accelerometeruncalibrated\./i) : undefined;
  const others = tables.filter(({ name }) => !OTHER_SENSOR.test(name));
  const member =
    [uncalibrated, ...WITH_GRAVITY.map(named), ...others].find((each) => each && isRecording(each)) ?? others[0];
  if (!member) throw new InputError('the zip holds no CSV table of accelerations');
  return {
    member,
    gravity: /^accelerometer\./i.test(member.name) ? gravity?.read() : undefined,
    isReversed: hasIosSigns(metadata),
  };
}
