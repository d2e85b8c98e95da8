// What a file says of its units, its axes and its clock is believed.
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../shared/core/math/random';
import { toWorldOf } from '../../../../shared/formats/fitting/importOptions';
import { kindOf } from '../../../../shared/formats/identify';
import { openRecordingFile } from '../../../../shared/formats/openRecording';
import { readPointList } from '../../../../shared/formats/points/pointList';
import { readSamples } from '../../../../shared/formats/recordings/recordingFile';
import { readTable } from '../../../../shared/formats/tables/table';
import { designOf, G, section, trackOf } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { openText, splineTable, textOf } from '../../../support/splineCsv';

const FT = 0.3048;
const tableOf = (header, rows) => [header, ...rows.map((cells) => cells.join(','))].join('\n');

describe('a list of points', () => {
  /** A climbing left turn, as east, north and height in metres. Its first point is the origin and the lowest. */
  const TURN = Array.from({ length: 60 }, (_, step) => [
    30 * Math.sin(step / 15),
    30 - 30 * Math.cos(step / 15),
    step / 5,
  ]);
  const inFeet = (...metres) => metres.map((each) => each / FT);
  // At 45° a degree of latitude is 111,131.8 m and one of longitude 78,846.8 m.
  const onGlobe = (e, n) => [45 + n / 111_131.8, 7 + e / 78_846.8];

  it.each([
    ['x (feet),y (feet),z (feet)', (e, n, h) => inFeet(e, h, -n), 'ft', null],
    ['X [in feet],Y,Z', (e, n, h) => inFeet(e, h, -n), 'ft', null],
    ['x,y,z\n(ft),(ft),(ft)', (e, n, h) => inFeet(e, h, -n), 'ft', null],
    ['Units: feet\nx,y,z', (e, n, h) => inFeet(e, h, -n), 'ft', null],
    ['# units = ft, z is up', (e, n, h) => inFeet(e, n, h), 'ft', 'z'],
    ['Coordinates in world space (Z-up)\nx,y,z', (e, n, h) => [e, n, h], null, 'z'],
    ['x,y,z,unit', (e, n, h) => [...inFeet(e, h, -n), 'ft'], 'ft', null],
    ['', (e, n, h) => [...inFeet(e, h, -n), 'feet'], 'ft', null],
    ['x,y,z', (e, n, h) => inFeet(e, h, -n).map((each) => `${each} ft`), 'ft', null],
    ['', (e, n, h) => [e, h, -n].map((each) => `${1000 * each}mm`), 'mm', null],
    ['', (e, n, h, at) => [1, at, e, h, -n], null, null],
    ['', (e, n, h, at) => [Math.floor(at / 20), at % 20, e, h, -n], null, null],
    ['', (e, n, h, at) => [at, 1 + Math.floor(at / 20), e, h, -n], null, null],
    ['x/cm,y/cm,z/cm', (e, n, h) => [100 * e, 100 * h, -100 * n], 'cm', null],
    ['distanceMeters,xMeters,yMeters,zMeters', (e, n, h, at) => [2 * at, e, h, -n], 'm', null],
    ['pos_x_m,pos_y_ft,pos_z_yd', (e, n, h) => [e, h / FT, -n / 3 / FT], 'm', null],
    ['Time (s),x (m),y (m),z (m)', (e, n, h, at) => [at / 10, e, h, -n], 'm', null],
    ['t,x (m),y (m),z (m),vx (m/s),vy (m/s),vz (m/s)', (e, n, h, at) => [at / 10, e, h, -n, 1, 2, 3], 'm', null],
    ['t,x,y,z', (e, n, h, at) => [at / 10, e, h, -n], null, null],
    ['', (e, n, h, at) => [at + 1, e, h, -n], null, null],
    ['', (e, n, h, at) => [`P${at}`, e, h, -n], null, null],
    ['', (e, n, h, at) => [2.01 * at, e, h, -n], null, null],
    ['x,y,z', (e, n, h) => [e, h, -n].map((each) => (each < 0 ? `(${-each})` : each)), null, null],
    ['Height (m),East (m),North (m)', (e, n, h) => [h, e, n], 'm', 'z'],
    ['Point,Northing,Easting,Elevation (ft)', (e, n, h, at) => [at, ...inFeet(n + 4e5, e + 7e5, h + 200)], 'ft', 'z'],
    ['North,East,Down', (e, n, h) => [n, e, -h], null, 'z'],
    ['x (north),y (east),z (up)', (e, n, h) => [n, e, h], null, 'z'],
    ['Height above ground (m),Eastward position,Northward position', (e, n, h) => [h, e, n], 'm', 'z'],
    ['Forward,Left,Up', (e, n, h) => [e, n, h], null, 'y'],
    ['', (e, n, h, at) => [10 * at, e, h, -n, 0], null, null],
    ['West,South,Up', (e, n, h) => [-e, -n, h], null, 'z'],
    ['x,y,z (up)', (e, n, h) => [e, n, h], null, 'z'],
    ['x,height,z', (e, n, h) => [e, h, -n], null, 'y'],
    ['x,y,z', (e, n, h) => [e + 5e5, n + 54e5, h + 304], null, 'z'],
    ['time,lat,lon,alt', (e, n, h, at) => [at, ...onGlobe(e, n), h + 304], 'm', 'z'],
    ['X,Y,Z', (e, n, h) => [...onGlobe(e, n).reverse(), h + 304], 'm', 'z'],
  ])('under %j is the same left turn (%#)', (header, write, unit, upAxis) => {
    const text = tableOf(
      header,
      TURN.map((point, at) => write(...point, at)),
    );
    expect(kindOf(Buffer.from(text))).toBe('points');
    const list = readPointList(readTable(text));
    expect(list).toMatchObject({ unit, upAxis, omissions: [] });
    const toWorld = toWorldOf({ unit: unit ?? 'm', upAxis: upAxis ?? 'y' });
    const misses = TURN.map(([e, n, h], at) =>
      list.positions[at].applyMatrix4(toWorld).distanceTo(new Vector3(e, h, -n)),
    );
    expect(Math.max(...misses)).toBeLessThan(1e-3);
  });

  it.each([
    ['x,y', []],
    ['x,z', []],
    ['', []],
    ['No.,Distance (m),Height (m)', [7]],
    ['Strecke (m),Höhe (m)', []],
  ])('under %j is a profile', (header, lead) => {
    const text = tableOf(
      header,
      [
        [0, 33],
        [10, 31.5],
        [20, 27],
      ].map((point) => [...lead, ...point]),
    );
    expect(kindOf(Buffer.from(text))).toBe('points');
    const { positions, upAxis } = readPointList(readTable(text));
    expect([upAxis, positions[1].toArray()]).toEqual(['y', [10, 31.5, 0]]);
  });

  it('may set off slowly from 9.8 m up, but does not swing to and fro as a walker’s phone does', () => {
    const kindUnder = (header, pointAt) =>
      kindOf(
        Buffer.from(
          tableOf(
            header,
            Array.from({ length: 400 }, (_, step) => [step / 60, ...pointAt(step / 60)]),
          ),
        ),
      );
    const swing = (timeS) => [Math.cos(12 * timeS), 2 * Math.sin(12 * timeS), 0];
    for (const header of ['t,x,y,z', '']) {
      expect(kindUnder(header, (timeS) => [0, 9.8, -timeS / 2])).toBe('points');
      expect(kindUnder(header, (timeS) => swing(timeS).map((each) => 0.1 * each))).toBe('recording');
      expect(kindUnder(header, (timeS) => swing(timeS / 2).with(2, 9.8))).toBe('recording');
    }
  });

  it('says what it could not take from the file', () => {
    const read = (header, write) =>
      readPointList(
        readTable(
          tableOf(
            header,
            TURN.map((point) => write(...point)),
          ),
        ),
      );
    expect(read('x (studs),y (studs),z (studs)', (...point) => point).unknownUnit).toBe('studs');
    expect(() => read('East,North', (e, n) => [e, n])).toThrow('no height');
    expect(() => read('', (e, n, h) => [...onGlobe(e, n), h])).toThrow('Name the columns latitude');
  });
});

it('takes a spline’s unit from its header', () => {
  const source = trackOf(designOf([section('turn')]));
  const [header, ...rows] = splineTable(source, { stepM: 1 });
  const isPosition = (column) => column >= 1 && column <= 3;
  const inFeet = [
    header.map((name, column) => (isPosition(column) ? `${name.replaceAll('"', '')} (feet)` : name)),
    ...rows.map((cells) => cells.map((cell, column) => (isPosition(column) ? cell / FT : cell))),
  ];
  const { design, answers } = openText(textOf(inFeet), { infersNothing: true });
  expect(answers.unit).toBe('ft');
  // The rows are a metre apart.
  expectNear(trackOf(design).bones.lengthM, rows.length - 1, 0.01);
});

describe('a recording', () => {
  const random = seededRandom(5);
  /** Twenty seconds at 20 Hz, with 2 g more in the middle. */
  const ROWS = Array.from({ length: 401 }, (_, step) => [
    step / 20,
    0.01 * random(),
    1 + 2 * Math.exp(-((step / 20 - 10) ** 2)),
    0.01 * random(),
  ]);
  const clock = (timeS) => new Date(Date.parse('2026-12-31T23:59:50Z') + Math.round(1000 * timeS)).toISOString();
  const RIDER = 'Lateral,Vertical,Longitudinal';

  it.each([
    ['Time (min),ax,ay,az', (t, ...g) => [t / 60, ...g]],
    ['timeHours,x,y,z', (t, ...g) => [t / 3600, ...g]],
    ['t,x,y,z\nmin,g,g,g', (t, ...g) => [t / 60, ...g]],
    ['Timestamp,x,y,z', (t, ...g) => [46_000.5 + t / 86_400, ...g]],
    ['Date,Time,x,y,z', (t, ...g) => [clock(t).slice(0, 10), clock(t).slice(11, 23), ...g]],
    ['No.,t,acc x (g),acc y (m/s²),acc z (ft/s²)', (t, x, y, z) => [20 * t + 1, t, x, y * G, (z * G) / FT]],
    ['', (t, ...g) => [t, ...g]],
    ['', (t, ...g) => [Math.round(20 * t), t, ...g]],
    ['time,gFx,gFy,gFz', (t, ...g) => [clock(t).slice(11, 23).replace('.', ':0'), ...g]],
    ['', (t, ...g) => [clock(t), ...g]],
    [`Time (ms),${RIDER}`, (t, ...g) => [1000 * t, ...g]],
    [`Time,${RIDER}`, (t, ...g) => [1000 * t, ...g]],
    [`time_minutes,${RIDER}`, (t, ...g) => [t / 60, ...g]],
    [`Time,${RIDER}`, (t, ...g) => [clock(t), ...g]],
    [`Time,${RIDER}`, (t, ...g) => [clock(t).slice(14, 22), ...g]],
    [`Time,${RIDER}\nms,m/s²,m/s²,m/s²`, (t, ...g) => [1000 * t, ...g.map((each) => each * G)]],
    ['Time (min),Lat,Vert,Long', (t, ...g) => [t / 60, ...g]],
  ])('under %j has the same times and forces (%#)', (header, write) => {
    const bytes = Buffer.from(
      tableOf(
        header,
        ROWS.map((row) => write(...row)),
      ),
    );
    expect(kindOf(bytes)).toBe('recording');
    const { timesS, axes } = readSamples(openRecordingFile(bytes), {}, () => {}).samples;
    const misses = ROWS.flatMap((row, at) =>
      [timesS, ...axes].map((values, column) => Math.abs(values[at] - row[column])),
    );
    expect(Math.max(...misses)).toBeLessThan(1e-5);
  });
});
