import { describe, expect, it } from 'vitest';
import { rideDesign } from '../../../../shared/analysis/report/report';
import { buildTrack } from '../../../../shared/build/buildTrack';
import { changeSection, changeSettings, mirrorSections, sectionsOf } from '../../../../shared/design/edits/edits';
import { TRAIN_PRESETS } from '../../../../shared/dynamics/train/trainPresets';
import { UP } from '../../../../shared/geometry/frame';
import {
  designOf,
  device,
  frameOf,
  G,
  POINT_MASS,
  ride,
  section,
  station,
  straight,
  trackOf,
} from '../../../support/designs';
import { feltIn, force, geometric, keys } from '../../../support/forceSections';
import { forceStepAt, joinsOf } from '../../../support/joins';
import { worded } from '../../../support/words';

const worstOff = (values, wanted) => Math.max(...values.map((value) => Math.abs(value - wanted)));
const degrees = (radians) => (radians * 180) / Math.PI;

describe('a constant 4 g from 25 m/s, for a lossless point', () => {
  // With v = v₀(N − 1)/(N − cos θ), the top is at 15 m/s and so (25² − 15²)/2g up, after 1.6543 s and 34.1199 m.
  const start = { speedMps: 25, forces: { verticalG: 4, lateralG: 0 } };

  it.each([
    ['time', 3.3],
    ['distance', 68],
  ])('makes the closed-form loop, over %s', (over, extent) => {
    const design = designOf([force({ over, verticalG: keys([extent, 4]) })], { train: POINT_MASS, start });
    const { track, run, forces } = ride(design);
    const top = frameOf(track, 34.1199).position;
    expect(Math.abs(top.y - 3 - (25 ** 2 - 15 ** 2) / (2 * G))).toBeLessThan(0.002);
    expect(Math.abs(-top.z - 12.4072)).toBeLessThan(0.005);
    expect(Math.abs(Math.min(...run.speedMps) - 15)).toBeLessThan(0.002);
    expect(worstOff([...forces.vertical], 4)).toBeLessThan(0.005);
  });
});

describe('a 0 g hill', () => {
  const hill = (row, train) =>
    designOf(
      [
        station(),
        section('ramp', { heightM: 40, devices: [device('lift')] }),
        section('drop', { heightM: 39 }),
        force({ row, verticalG: keys([0.6, 2.6], [0.9, 2.6], [1.6, 0]) }),
        force({ row, verticalG: keys([2.6, 0]) }),
        force({ row, verticalG: keys([0.7, 3], [1.2, 3], [1.8, 1]) }),
        straight(30),
      ],
      { train },
    );

  it.each([
    ['the back row of eight cars', 8, { cars: 8 }],
    ['the front row of eight cars', 1, { cars: 8 }],
    ['a middle row', 4, { cars: 8 }],
    ['the back row of two-row cars', 12, { cars: 6, rowsPerCar: 2, carLengthM: 3.4 }],
    ['the front row of an inverted train', 1, TRAIN_PRESETS.inverted.train],
  ])('is weightless for %s', (_, row, train) => {
    expect(worstOff(feltIn(hill(row, train), 4, row).vertical, 0)).toBeLessThan(0.03);
  });

  it('is not weightless for the other end of the train', () => {
    expect(worstOff(feltIn(hill(8, { cars: 8 }), 4, 1).vertical, 0)).toBeGreaterThan(0.15);
  });

  it('keeps its rails when another train rides it', () => {
    const design = hill(8, { cars: 8 });
    const changed = changeSettings(design, 'train', { cars: 3, friction: 0.03 });
    expect(trackOf(changed).sections.at(-1).exitFrame).toEqual(trackOf(design).sections.at(-1).exitFrame);
  });

  it('joins on with no step in force', () => {
    const track = trackOf(hill(8, { cars: 8 }));
    expect(Math.max(...joinsOf(track).map((atM) => forceStepAt(track, atM)))).toBeLessThan(0.02);
  });
});

describe('a banked turn', () => {
  const turn = (values, train) =>
    designOf(
      [
        straight(40),
        force({
          row: 5,
          verticalG: keys([1.2, 2.5], [3, 2.5], [4.2, 1]),
          rollRate: keys([0.6, 110], [1.2, 0], [3, 0], [3.6, -80], [4.2, 0]),
          ...values,
        }),
        straight(30),
      ],
      { start: { speedMps: 26, yM: 20 }, train },
    );

  it.each([
    [{}, 0.02],
    [{ rowsPerCar: 2, carLengthM: 3.4 }, 0.05],
  ])('rolls about the heartline, with no lateral force (%j)', (train, toleranceG) => {
    const felt = feltIn(turn({}, train), 1, 5);
    expect(worstOff(felt.lateral, 0)).toBeLessThan(toleranceG);
    expect(Math.max(...felt.vertical)).toBeCloseTo(2.5, 1);
    expect(Math.abs(Math.max(...felt.rollRateDps) - 110)).toBeLessThan(1);
  });

  it('ends banked, unless it is told to end level', () => {
    const exitOf = (endsLevel) => trackOf(turn({ endsLevel })).sections[1].exitFrame;
    expect(Math.abs(degrees(exitOf(false).rollToward(UP)))).toBeGreaterThan(5);
    expect(degrees(exitOf(true).rollToward(UP))).toBeCloseTo(0, 3);
    expect(exitOf(true).rate.z).toBeCloseTo(0, 5);
  });

  it('mirrors', () => {
    const design = turn({ lateralG: keys([1, 0.4], [4, 0]) });
    const ends = [design, mirrorSections(design, [sectionsOf(design)[1].id])].map(
      (each) => trackOf(each).sections[2].exitFrame.position,
    );
    expect(Math.abs(ends[0].x)).toBeGreaterThan(20);
    expect(ends[1].setX(-ends[1].x).distanceTo(ends[0])).toBeLessThan(1e-6);
  });
});

it('a force section starts from the forces that it is handed', () => {
  // A flat turn that does not ease out hands on v²/R, to the left.
  const bend = section('curve', { lengthM: 60, turnDeg: -45, easeInPercent: 50, easeOutPercent: 0 });
  const design = designOf([bend, force({ lateralG: keys([2, 0]) })], { train: POINT_MASS, start: { speedMps: 20 } });
  const radiusM = 45 / (Math.PI / 4);
  expect(feltIn(design, 1, 1).lateral[0]).toBeCloseTo(20 ** 2 / radiusM / G, 2);
  expect(forceStepAt(trackOf(design), 60, 0)).toBeLessThan(0.01);
});

describe('a section that runs out of speed', () => {
  // At 1 g for ever after a pull-up, the train climbs until it has nothing left: 15²/2g = 11.5 m.
  const climb = force({ name: 'Climb', verticalG: keys([0.5, 2], [1, 1], [12, 1]) });
  const design = designOf([straight(10), climb, straight(20)], { train: POINT_MASS, start: { speedMps: 15 } });

  it('stops there, and says so', () => {
    const { track, summary } = rideDesign(design.tracks[0]);
    expect(track.sections).toHaveLength(2);
    expect(frameOf(track, track.bones.lengthM).position.y - 3).toBeGreaterThan(0.8 * 11.5);
    expect(track.bones.data.every(Number.isFinite)).toBe(true);
    expect(summary.findings[0]).toMatchObject({ rule: 'out-of-speed', sectionId: sectionsOf(design)[1].id });
    expect(worded(summary.findings[0]).message).toMatch(/“Climb” runs out of speed after \d\.\d s of its 12\.0 s/);
  });

  it('leaves a circuit closed', () => {
    const circuit = designOf([straight(10), climb, straight(20), section('connector')], { start: { speedMps: 15 } });
    const { track, problem } = buildTrack(circuit.tracks[0]);
    expect([track.bones.isClosed, problem.cause]).toEqual([true, 'speed']);
  });

  it('is not built if the train never gets to it', () => {
    const stalled = changeSection(design, sectionsOf(design)[0].id, { devices: [device('brake', { speedMps: 0 })] });
    const slow = changeSettings(stalled, 'start', { speedMps: 2 });
    expect(buildTrack(slow.tracks[0]).problem.message).toMatch(/“Climb” is never reached/);
  });
});

describe('a geometric section', () => {
  // A smooth rise and fall to a peak turns by half the peak times its span.
  it.each([
    ['time', 4, 1],
    ['distance', 80, 1 / 20],
  ])('turns by the areas under its curves, over %s', (over, extent, scale) => {
    const bump = (peak) => keys([extent / 2, peak * scale], [extent, 0]);
    const curves = geometric({ over, row: 3, pitchRate: bump(-10), yawRate: bump(45), rollRate: bump(15) });
    const { track } = ride(designOf([straight(20), curves, straight(20)], { start: { speedMps: 20, yM: 40 } }));
    const { headingRad, pitchRad, bankRad } = track.sections[2].exitAttitude;
    expect([headingRad, pitchRad, bankRad].map(degrees)).toEqual(
      [90, -20, 30].map((angle) => expect.closeTo(angle, 3)),
    );
    expect(Math.max(...joinsOf(track).map((atM) => forceStepAt(track, atM)))).toBeLessThan(0.02);
  });

  it('takes its row as long as it says, even over a crest at a crawl', () => {
    const crest = geometric({ row: 8, pitchRate: keys([2, -25], [3.6, -25], [4.6, 0]) });
    const lift = [
      section('curve', { lengthM: 15, exitPitchDeg: 30, devices: [device('lift')] }),
      straight(60, device('lift')),
    ];
    const design = designOf([station(), ...lift, { ...crest, devices: [device('lift', { toM: 6 })] }, straight(40)], {
      train: { cars: 8 },
    });
    expect(Math.abs(feltIn(design, 3, 8).vertical.length / 60 - 4.6)).toBeLessThan(0.04);
  });

  it('can end level', () => {
    const rolled = geometric({ over: 'distance', endsLevel: true, rollRate: keys([10, 3], [40, 1]) });
    const { exitFrame } = trackOf(designOf([rolled])).sections[0];
    expect([exitFrame.rollToward(UP), exitFrame.rate.z]).toEqual([expect.closeTo(0, 6), expect.closeTo(0, 6)]);
  });
});
