import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../shared/core/math/random';
import { kindOf } from '../../../../shared/formats/identify';
import { readPointList } from '../../../../shared/formats/points/pointList';
import { readTable } from '../../../../shared/formats/tables/table';
import { UP } from '../../../../shared/geometry/frame';
import { designOf, frameOf, G, POINT_MASS, ride, section, straight, trackOf } from '../../../support/designs';
import { expectNear, maxOf, minOf, peakOf } from '../../../support/measure';
import { opened } from '../../../support/trackFiles';
import { words } from '../../../support/words';

const textOf = (points, separator = ' ') => points.map((point) => point.join(separator)).join('\n');
const circle = (count, radius) =>
  Array.from({ length: count }, (_, step) => [
    radius * Math.cos((2 * Math.PI * step) / count),
    5,
    radius * Math.sin((2 * Math.PI * step) / count),
  ]);
const at = (speedMps) => ({ infersNothing: true, startSpeedMps: speedMps, train: POINT_MASS });

describe('reading a list of points', () => {
  const points = [
    [0.5, 1, -2],
    [10.25, 2, 3],
    [20, 4.5, 6],
  ];
  const commas = (text) => text.replaceAll('.', ',');

  it.each([
    ['spaces', `  ${textOf(points, '   ')}\n\n`],
    ['commas and spaces', textOf(points, ', ')],
    ['tabs and decimal commas', commas(textOf(points, '\t'))],
    ['semicolons, a title and a comment', `My ride 2\n${commas(textOf(points, ';'))}\n# the end`],
    [
      'quoted decimal commas',
      textOf(
        points.map((point) => point.map((value) => `"${commas(`${value}`)}"`)),
        ',',
      ),
    ],
    ['brackets', points.map((point) => `(${point.join(', ')}),`).join('\n')],
    [
      'a header in another order',
      `id,Z,x,Y,note\n${textOf(
        points.map(([x, y, z], id) => [id, z, x, y, 'ok']),
        ',',
      )}`,
    ],
    ['a list of lists on one line', JSON.stringify(points)],
    ['a header in a comment', `# x y z\n${textOf(points)}`],
  ])('takes %s', (_, text) => {
    expect(kindOf(Buffer.from(text))).toBe('points');
    expect(readPointList(readTable(text)).positions.map((position) => position.toArray())).toEqual(points);
  });

  it.each([
    ['0 0 0\n9 0 0\n18 abc 0\n27 0 0', 'line 3: y is “abc”'],
    ['0 0 0\n9 0 0\n18 0\n27 0 0', 'line 3: z is missing'],
    ['5 0\n0 0 0\n9 0 0\n18 0 0', 'promises 5 points, and it has 3'],
    ['x,y,z\n0,0,\n9,0,', 'line 2: z is missing'],
    ['1 1 1\n1 1 1', 'less than 1 m'],
    ['0 0 0\n200000 0 0', 'limit of 100 km'],
  ])('declines %j', (text, message) => {
    expect(() => opened(text)).toThrow(message);
  });

  it('never takes a recording for one', () => {
    const random = seededRandom(7);
    const readings = Array.from({ length: 200 }, () => [random(), random(), 9.3 + random()]);
    const timed = readings.map((row, step) => [step / 50, ...row]);
    for (const text of [
      textOf(readings),
      textOf(timed),
      `time,x,y,z\n${textOf(timed, ',')}`,
      'Time (s),Acceleration x (m/s^2),Acceleration y (m/s^2),Acceleration z (m/s^2)\n0,(1.2),0.3,9.8',
    ]) {
      expect(kindOf(Buffer.from(text))).toBe('recording');
    }
  });
});

describe('importing a list of points', () => {
  it('closes a circle, and banks it for the speed', () => {
    const { design } = opened(textOf(circle(24, 30)), at(20));
    const { summary, forces } = ride(design, { speedMps: 20 });
    expect(summary.isClosed).toBe(true);
    expectNear(summary.lengthM, 60 * Math.PI, 0.02);
    expect(peakOf(forces.lateral)).toBeLessThan(0.01);
    expectNear(maxOf(forces.vertical), Math.hypot(1, 20 ** 2 / 30 / G), 0.01);
  });

  it('stays inside a loop, and comes out upright', () => {
    const source = trackOf(designOf([straight(20), section('loop'), straight(30)]));
    const points = Array.from({ length: Math.floor(source.bones.lengthM / 2) }, (_, step) =>
      frameOf(source, 2 * step).position.toArray(),
    );
    const report = ride(opened(textOf(points), { ...at(28), upAxis: 'y' }).design, { speedMps: 28 });
    expect(report.summary.inversions).toBe(1);
    expect(minOf(report.forces.vertical)).toBeGreaterThan(0.5);
    expectNear(frameOf(report.track, report.summary.lengthM).axis(UP).y, 1, 1e-3);
  });

  it('stays upright through airtime on a hill that wanders a little', () => {
    // At 25 m/s the crest's radius of 25 m gives about −1 g.
    const hill = Array.from({ length: 101 }, (_, step) => {
      const x = 2 * step - 100;
      return [x, 5 + 8 * Math.exp(-((x / 20) ** 2)), 0.5 * Math.sin(x / 15)];
    });
    const { forces, trace } = ride(opened(textOf(hill), { ...at(25), upAxis: 'y' }).design, { speedMps: 25 });
    expect(minOf(forces.vertical)).toBeGreaterThan(-1.1);
    expect(minOf(forces.vertical)).toBeLessThan(-0.7);
    expect(minOf(trace.uprightness)).toBeGreaterThan(0.7);
    expect(peakOf(forces.lateral)).toBeLessThan(0.3);
  });

  it('finds the roll of rails that were laid round a heartline', () => {
    const { bones } = trackOf(
      designOf([straight(30), section('corkscrew'), straight(30)], { start: { speedMps: 25 } }),
    );
    const points = Array.from({ length: Math.floor(bones.lengthM) }, (_, atM) =>
      frameOf({ bones }, atM).position.toArray(),
    );
    const options = { ...at(25), upAxis: 'y', train: { ...POINT_MASS, heartlineM: 1.1 } };
    const { summary, forces } = ride(opened(textOf(points), options).design, { speedMps: 25 });
    expect(summary.inversions).toBe(1);
    expect(peakOf(forces.lateral)).toBeLessThan(0.6);
  });

  it('says which side of the rails it takes the riders to be on, unless it is told', () => {
    const text = textOf(circle(24, 30));
    expect(opened(text).assumptions.map(words).join()).toContain('heartline of 1.1 m');
    const { design, assumptions } = opened(text, { heartlineM: -1.2 });
    expect(design.tracks[0]).toMatchObject({ train: { heartlineM: -1.2 }, designedFor: { heartlineM: -1.2 } });
    expect(assumptions.map(words).join()).not.toContain('heartline of');
  });

  it('finds the up axis and the header’s unit, and turns without mirroring', () => {
    const ramp = circle(24, 100)
      .slice(0, 13)
      .map(([x, , y], step) => [x, y, 2 * step]);
    const { design, answers } = opened(`x (ft),y (ft),z (ft)\n${textOf(ramp, ',')}`, at(15));
    const track = trackOf(design);
    expect(answers).toMatchObject({ upAxis: 'z', unit: 'ft' });
    expect(
      frameOf(track, track.bones.lengthM / 2).position.distanceTo(new Vector3(0, 12, -100).multiplyScalar(0.3048)),
    ).toBeLessThan(0.01);
  });

  it('runs a .sp file from its second point to its last but one, clear of the ground', () => {
    const { design } = opened(`5 0\n${textOf([0, 1, 2, 3, 4].map((step) => [20 * step, -4, 0]))}`);
    const track = trackOf(design);
    expectNear(track.bones.lengthM, 40, 1e-3);
    expect(frameOf(track, 0).position.distanceTo(new Vector3(20, 3, 0))).toBeLessThan(1e-3);
  });

  it('bridges a sketch’s gap when asked', () => {
    const sketch = textOf([
      [0, 5, 0],
      [60, 5, 0],
      [60, 5, 6],
      [20, 5, 40],
      [-30, 5, 40],
    ]);
    expect([false, true].map((closesGap) => trackOf(opened(sketch, { closesGap }).design).bones.isClosed)).toEqual([
      false,
      true,
    ]);
  });
});
