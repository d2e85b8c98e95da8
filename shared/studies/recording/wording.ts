// How a recording and a comparison are put into words, in the app and on the command line alike.
import type { Period } from '../../analysis';

export const SOURCE_NAMES = {
  riderAxes: 'On the rider’s axes',
  phyphox: 'phyphox',
  physicsToolbox: 'Physics Toolbox',
  sensorLogger: 'Sensor Logger',
  table: 'Table',
};
export type RecordingSource = keyof typeof SOURCE_NAMES;

export const describeKept = ({ startS, endS }: Period, fileDurationS: number): string =>
  `Kept ${startS.toFixed(1)} to ${endS.toFixed(1)} s of the file’s ${fileDurationS.toFixed(1)} s`;

export const MATCHES = {
  good: { title: 'A close match', note: 'The recording follows the design from hill to hill.' },
  fair: { title: 'A loose match', note: 'The two are alike, but the alignment may be wrong in places.' },
  poor: {
    title: 'No match',
    note: 'This may be a recording of another ride. It is drawn at its own pace, and the difference means little.',
  },
};

export type Match = keyof typeof MATCHES;
