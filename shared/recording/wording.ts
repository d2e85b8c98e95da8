// How a recording and a comparison are put into words, in the app and on the command line alike.

export const SOURCE_NAMES = {
  riderAxes: 'On the rider’s axes',
  phyphox: 'phyphox',
  physicsToolbox: 'Physics Toolbox',
  sensorLogger: 'Sensor Logger',
  table: 'Table',
};
export type RecordingSource = keyof typeof SOURCE_NAMES;

export const MATCHES = {
  good: { title: 'A close match', note: 'The recording follows the design from hill to hill.' },
  fair: { title: 'A loose match', note: 'The two are alike, but the alignment may be wrong in places.' },
  poor: {
    title: 'No match',
    note: 'This may be a recording of another ride. The alignment, and so the difference, cannot be trusted.',
  },
};

export type Match = keyof typeof MATCHES;
