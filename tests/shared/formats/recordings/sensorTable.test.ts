import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { judgeRecording } from '../../../../shared/analysis/recording/judgeRecording';
import { InputError } from '../../../../shared/core/errors';
import { kindOf } from '../../../../shared/formats/identify';
import { readRecording } from '../../../../shared/formats/openRecording';
import { G } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { csvOf, PHYPHOX_HEADER, randomOf } from '../../../support/phone';

const ramp = (timeS, fromS, toS) => Math.max(0, Math.min(1, timeS - fromS, toS - timeS));

/** A wait, a 30° lift, a 3 g valley with 0.5 g to the left, and a wait: up, left and forward, in g. */
function feltAt(timeS) {
  const [pitch, valley] = [(Math.PI / 6) * ramp(timeS, 6, 13), ramp(timeS, 14, 19)];
  return [Math.cos(pitch) + 2 * valley, 0.5 * valley, Math.sin(pitch)];
}

/** For a phone whose z is up and whose y is forward, so that its x is to the right. In m/s². */
const ROWS = Array.from({ length: 501 }, (_, index) => {
  const [up, left, forward] = feltAt(index / 20);
  return [index / 20, ...[-left, forward, up].map((forceG) => G * (forceG + 0.004 * Math.sin(index * index)))];
});
const inG = ([timeS, ...forces]) => [timeS, ...forces.map((force) => force / G)];
const sensorLogger = (rows) =>
  csvOf(
    rows.map(([t, x, y, z]) => [`${1718607420000 + 1000 * t}000000`, t + 0.1, z, y, x]),
    'time,seconds_elapsed,z,y,x',
  );
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const bytesOf = (file) => (typeof file === 'string' ? Buffer.from(file) : file);
const read = (file, options) => readRecording(bytesOf(file), options);
const clock = (timeS) => `14:03:${(10 + timeS).toFixed(3).replace('.', ':')}`;
const PHYPHOX = csvOf(ROWS);
const withoutGravity = ROWS.map(([timeS, x, y, z]) => [timeS, x, y, z - G]);

function expectTheRide({ recording }) {
  const { vertical, lateral, longitudinal } = judgeRecording(recording).summary.g;
  expectNear(vertical.max, 3, 0.05);
  expectNear(lateral.max, 0.5, 0.05);
  expectNear(longitudinal.max, 0.5, 0.05);
}

const IOS_ZIP = zipOf({
  'Accelerometer.csv': sensorLogger(
    withoutGravity.map(([timeS, ...forces]) => [timeS, ...forces.map((force) => -force)]),
  ),
  'Gravity.csv': sensorLogger(ROWS.filter((_, index) => index % 2 === 0).map(([timeS]) => [timeS, 0, 0, -G])),
  'Metadata.csv': 'version,platform,standardisation\n3,ios,false',
  'Annotation.csv': '',
});

const FILES = {
  phyphox: ['phyphox', PHYPHOX],
  'phyphox with tabs and decimal commas': ['phyphox', PHYPHOX.replaceAll(',', '\t').replaceAll('.', ',')],
  'phyphox’s zip': ['phyphox', zipOf({ 'meta/device.csv': 'property,value', 'Raw Data.csv': PHYPHOX })],
  'Physics Toolbox with another sensor': [
    'physicsToolbox',
    `\n${csvOf(
      ROWS.map(inG).flatMap(([t, ...g]) => [0, 0.01].map((lateS) => [t + lateS, ...g, 0, 0, 0, ''])),
      'time,gFx,gFy,gFz,ax,ay,az,',
    )}`,
  ],
  'Physics Toolbox with clock times and a true minus': [
    'physicsToolbox',
    csvOf(
      ROWS.map(inG).map(([t, ...g]) => [clock(t), ...g]),
      'time,gFx,gFy,gFz',
    )
      .replaceAll(',', ';')
      .replaceAll('.', ',')
      .replaceAll('-', '−'),
  ],
  'Sensor Logger': ['sensorLogger', sensorLogger(ROWS)],
  'Sensor Logger’s zip from Android': [
    'sensorLogger',
    zipOf({ 'Accelerometer.csv': sensorLogger(withoutGravity), 'TotalAcceleration.csv': sensorLogger(ROWS) }),
  ],
  'Sensor Logger’s zip from iOS': ['sensorLogger', IOS_ZIP],
  'milliseconds and thousandths of g, with a gyroscope first': [
    'table',
    csvOf(
      ROWS.map(inG).map(([t, ...g]) => [1000 * t, 1, 2, 3, ...g.map((forceG) => 1000 * forceG)]),
      'stamp,gyroX,gyroY,gyroZ,accX,accY,accZ',
    ),
  ],
  'spaces, and no header': ['table', csvOf(ROWS, '').replaceAll(',', '  ')],
  'a title, and a row of units': ['table', csvOf(ROWS, 'Ride 3\n\nZeit,X,Y,Z\ns,m/s²,m/s²,m/s²')],
};

describe('a recording’s file', () => {
  it.each(Object.entries(FILES))('gives the ride: %s', (_, [source, file]) => {
    expect(kindOf(bytesOf(file))).toBe('recording');
    const opened = read(file);
    expect(opened).toMatchObject({ source, doubts: [] });
    expectTheRide(opened);
    expectNear(opened.kept.startS, 4, 0.5);
    expectNear(opened.kept.endS, 21, 0.5);
  });

  it('is mapped by hand where nothing says what it holds', () => {
    const counts = csvOf(
      ROWS.map(([, x, y, z]) => [7, 400 * z, 400 * x, 400 * y]),
      'a,b,c,d',
    );
    expect(() => read(counts)).toThrow(/sample rate/);
    const options = { sampleRateHz: 20, forceColumns: ['c', 4, 'B'] };
    expect(() => read(counts, options)).toThrow(/raw counts/);
    expectTheRide(read(counts, { ...options, forceUnit: 'counts' }));
  });

  it('is mended, and says how', () => {
    const rows = [
      [0, 0, 0, 0],
      ...ROWS.slice(0, 20),
      ...ROWS.slice(40, 50),
      ROWS[49],
      [2.47, '#N/A', 0, 0],
      [900, 0, 0, G],
      ROWS[50],
      ROWS[52],
      ROWS[51],
      ...ROWS.slice(53),
      ['Max', 1, 2, 3],
    ];
    const opened = read(csvOf(rows));
    expectTheRide(opened);
    const notes = opened.assumptions.join('\n');
    for (const note of [
      /2 rows that could not be read, the first on line 34/,
      /zeros, on line 2/,
      /far from.*line 35/,
      /1 row back in order/,
      /same time/,
      /1 gap/,
    ]) {
      expect(notes).toMatch(note);
    }
  });

  it('has its rows spread over the ticks of a coarse clock', () => {
    const { whole } = read(csvOf(ROWS.slice(0, 500).map(([timeS, ...forces]) => [Math.floor(timeS), ...forces])));
    expectNear(whole.timesS[130], 6.5, 1e-9);
  });

  it('owns up to clipping', () => {
    const { doubts, blindSpots, kept } = read(csvOf(ROWS.map(([t, x, y, z]) => [t, x, y, Math.min(z, 2.5 * G)])));
    expect(doubts).toContainEqual(expect.stringMatching(/z axis clips at 2.50 g/));
    expectNear(kept.startS + blindSpots[0].startS, 14.75, 0.1);
  });

  it('may have totals below forces that are on the rider’s axes', () => {
    const rows = ROWS.map(([timeS]) => [timeS, ...feltAt(timeS)]);
    const { whole, assumptions } = read(csvOf([...rows, ['Max', 3, 0.5, 0.5]], 'Time,Vertical,Lateral,Longitudinal'));
    expect(whole.timesS.at(-1)).toBe(25);
    expect(assumptions.slice(0, 1)).toEqual([expect.stringMatching(/1 row below the table/)]);
  });

  it.each([
    [
      csvOf(ROWS, PHYPHOX_HEADER.replaceAll('Acc', 'Linear Acc')),
      /gravity has been removed.*Linear.*Acceleration with g/,
    ],
    [sensorLogger(withoutGravity), /gravity has been removed.*at rest/],
    [csvOf(withoutGravity, 'time,ax,ay,az'), /gravity has been removed/],
    [sensorLogger(ROWS.map(([t]) => [t, 0, G * Math.sin(t), G * Math.cos(t)])), /gravity alone/],
    [csvOf(ROWS.map(inG)), /not in m\/s².*suggests g/],
    [csvOf([...ROWS, ...ROWS]), /line 503: time runs backwards/],
    [csvOf([...ROWS, [4000, 0, 0, G]]), /limit of 60 minutes/],
    [csvOf(ROWS.with(9, [0.45, 1e6, 0, 0])), /line 11: .*limit of 100 g/],
    [`${PHYPHOX}${'\n'.repeat(1e6)}`, /limit of 1000000 rows/],
    [zipOf({ 'photo.jpg': 'x' }), /no table of points or accelerations/],
    [IOS_ZIP.subarray(0, 500), /damaged or cut short/],
  ])('is declined with its cause (%#)', (file, cause) => {
    expect(() => read(file)).toThrow(cause);
  });

  it.each([
    [2e9, /limit of 200 MB/],
    [1000, /damaged/],
  ])('is not unpacked past the limit, or past the %d bytes that its zip declares', (declared, cause) => {
    const zip = Buffer.from(zipSync({ 'Raw Data.csv': new Uint8Array(1e6) }));
    zip.writeUInt32LE(declared, zip.indexOf('PK\x01\x02') + 24);
    expect(() => read(zip)).toThrow(cause);
  });

  it.each(['x,y,z', 'No.,x,y,z', 'No.,PosX,PosY,PosZ'])('is not a list of points: %s', (header) => {
    const points = ROWS.map((_, index) => [index + 1, 2.5 * index, 30, -index].slice(-header.split(',').length));
    expect(kindOf(bytesOf(csvOf(points, header)))).toBe('points');
  });

  it('gives finite forces or a clear error, however it is cut, flipped or spliced', () => {
    const { next } = randomOf(7);
    const files = [
      ...Object.values(FILES).map(([, file]) => bytesOf(file)),
      zipSync({ 'a.csv': strToU8(PHYPHOX) }, { level: 0 }),
    ];
    const pick = (count) => Math.floor(next() * count);
    // Headers are at the start of a table and the end of a zip, and get more than their share.
    const placeIn = ({ length }) => [pick(length), pick(150), length - 1 - pick(150)][pick(3)];
    const harms = [
      (bytes) => bytes.subarray(0, placeIn(bytes)),
      (bytes) =>
        Array.from({ length: 1 + pick(8) }).reduce(
          (last) => last.with(placeIn(last), next() < 0.5 ? pick(256) : '-.,e9\n'.charCodeAt(pick(6))),
          new Uint8Array(bytes),
        ),
      (bytes, other = files[pick(files.length)]) =>
        Buffer.concat([bytes.subarray(0, placeIn(bytes)), other.subarray(placeIn(other))]),
    ];
    let results = 0;
    for (let trial = 0; trial < 90; trial++) {
      const bytes = harms[trial % 3](files[pick(files.length)]);
      try {
        const { recording, assumptions } = read(bytes);
        expect(
          [recording.timesS, ...Object.values(recording.forces)].every((values) => values.every(Number.isFinite)),
        ).toBe(true);
        expect(assumptions.join()).not.toMatch(/NaN|undefined|Infinity/);
        results++;
      } catch (error) {
        if (!(error instanceof InputError) || /NaN|undefined|Infinity/.test(error.message)) throw error;
      }
    }
    expect(results).toBeGreaterThan(20);
  });
});
