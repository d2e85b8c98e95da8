import { describe, expect, it } from 'vitest';
import {
  designOf,
  device,
  frameOf,
  G,
  LOSSLESS,
  oval,
  ride,
  rulesOf,
  section,
  station,
  straight,
  trackOf,
} from '../../../support/designs';
import { expectNear, maxOf, minOf, passing, peakOf, speedPassing } from '../../../support/measure';

/** The default train: six cars of 1000 kg, each with two riders of 75 kg. */
const MASS_KG = 6900;
const TRAIN_M = 14.4;

const coastInto = (sections, speedMps, settings = {}) =>
  ride(designOf([straight(30), ...sections, straight(30)], { train: LOSSLESS, ...settings }), { speedMps });

const stepsAtRest = ({ run }) => run.speedMps.filter((speedMps) => speedMps === 0).length;

describe('a station', () => {
  it('sends the train off from rest at its dispatch speed', () => {
    const report = ride(designOf([station({ speedMps: 2 }), straight(30)], { train: LOSSLESS }));
    expect(report.run.speedMps[0]).toBe(0);
    expectNear(report.run.speedMps.at(-1), 2, 0.01);
    expect(peakOf(report.forces.longitudinal)).toBeLessThan(0.2);
  });

  it('stops the train after a lap where it started', () => {
    const sections = oval([station(), straight(40, device('launch', { speedMps: 10 }))]);
    const { run, track, summary } = ride(designOf(sections));
    expect(summary).toMatchObject({ outcome: 'completed', isClosed: true, endsInStation: true, findings: [] });
    expect(run.speedMps.at(-1)).toBe(0);
    expectNear(run.frontM.at(-1) - run.frontM[0], track.bones.lengthM, 0.1);
  });

  it('reports a train that comes in too fast to stop', () => {
    const report = ride(designOf(oval([station(), straight(60, device('launch', { speedMps: 28 }))])));
    expect(rulesOf(report)).toEqual(['station-arrival']);
  });
});

describe.each(['lift', 'cableLift'])('a %s', (kind) => {
  const hill = (values) => section('ramp', { heightM: 30, devices: [device(kind, values)] });

  it('takes up speed smoothly, and holds it all the way up', () => {
    const report = ride(designOf([station(), hill({ speedMps: 5 }), straight(20)]));
    expectNear(speedPassing(report, 60), 5, 0.01);
    expectNear(passing(report, report.forces.longitudinal, 60), Math.sin((35 * Math.PI) / 180), 0.005);
    expect(maxOf(report.run.speedMps)).toBeLessThan(5.01);
    expect(peakOf(report.run.accelerationMps2)).toBeLessThan(0.26 * G);
  });

  it('only pushes, so a faster train runs ahead of it', () => {
    expectNear(coastInto([straight(40, device(kind))], 15).run.speedMps.at(-1), 15, 1e-9);
  });

  it('catches a train that rolls back onto it', () => {
    const report = ride(designOf([station(), hill({ toM: 35 })]));
    expect(report.run.outcome).toBe('stopped');
    expect(rulesOf(report)).toContain('rollback');
    expect(report.run.frontM.at(-1)).toBeGreaterThan(55);
  });
});

describe('a launch', () => {
  const launched = (values, lengthM = 150, train = {}) =>
    coastInto([straight(lengthM, device('launch', values))], 5, { train: { ...LOSSLESS, ...train } });

  it('holds its acceleration up to its speed', () => {
    const report = launched({ speedMps: 30, accelerationG: 0.8 });
    expectNear(passing(report, report.forces.longitudinal, 55), 0.8, 1e-6);
    expectNear(report.run.speedMps.at(-1), 30, 0.001);
  });

  it.each([
    [100, MASS_KG],
    [0, 6000],
  ])('gives F/m at its force limit, with a load of %d%%', (loadPercent, massKg) => {
    const report = launched({ maxForceKn: 20 }, 150, { loadPercent });
    expectNear(passing(report, report.run.accelerationMps2, 60), 20_000 / massKg, 1e-6);
  });

  it('adds 3P/m to the cube of the speed with each metre at its power limit', () => {
    const report = launched({ speedMps: 60, maxPowerMw: 0.5 });
    expectNear((speedPassing(report, 150) ** 3 - speedPassing(report, 70) ** 3) / 80, (3 * 0.5e6) / MASS_KG, 0.05);
  });

  it('never slows a faster train', () => {
    expectNear(launched({ speedMps: 3 }).run.speedMps.at(-1), 5, 1e-9);
  });
});

describe.each(['brake', 'trim'])('a %s', (kind) => {
  const braked = (lengthM, speedMps) =>
    coastInto([straight(lengthM, device(kind, { speedMps: 8, decelerationG: 0.5 }))], speedMps);

  it('slows the train at its strength, and lets go at its speed', () => {
    const report = braked(100, 25);
    expectNear(passing(report, report.forces.longitudinal, 60), -0.5, 1e-6);
    expectNear(report.run.speedMps.at(-1), 8, 0.001);
  });

  it('does the work of its force over its length when it is too short', () => {
    expectNear(braked(20, 25).run.speedMps.at(-1), Math.sqrt(25 ** 2 - 2 * 0.5 * G * 20), 0.005);
  });

  it('leaves a slower train alone', () => {
    expectNear(braked(40, 6).run.speedMps.at(-1), 6, 1e-9);
  });
});

describe('a brake', () => {
  it('holds the train on a slope when closed, and never pushes it backwards', () => {
    const report = coastInto([straight(80, device('brake', { speedMps: 0 }))], 12, { start: { pitchDeg: -10 } });
    expect(report.run.outcome).toBe('stopped');
    expect(minOf(report.run.speedMps)).toBe(0);
    expect(rulesOf(report)).toContain('held');
  });

  it.each([
    [true, 'completed'],
    [false, 'valleyed'],
  ])('with drive tyres %s, a long brake run ends as %s', (hasDriveTyres, outcome) => {
    const design = designOf([straight(200, device('brake', { hasDriveTyres }))]);
    expect(ride(design, { speedMps: 10 }).run.outcome).toBe(outcome);
  });
});

describe('a magnetic brake', () => {
  const fins = device('magneticBrake', { decelerationG: 0.5, peakSpeedMps: 12 });

  it('peaks at its peak speed, and slows the train as its law integrates', () => {
    const report = coastInto([straight(60, fins)], 22);
    expectNear(minOf(report.run.accelerationMps2), -0.5 * G, 0.001);
    // v·dv/ds = −2a·u/(1 + u²), so u + u³/3 falls by 2a/v_peak² a metre.
    const integralAt = (distanceM) => {
      const u = speedPassing(report, distanceM) / 12;
      return u + u ** 3 / 3;
    };
    expectNear(integralAt(50) - integralAt(70), (20 * G) / 12 ** 2, 0.001);
  });

  it('cannot hold a train on a slope', () => {
    const report = coastInto([straight(120, fins)], 5, { start: { pitchDeg: -5 } });
    const share = Math.sin((5 * Math.PI) / 180) / 0.5;
    expect(report.run.outcome).toBe('completed');
    expectNear(speedPassing(report, 140), (12 * (1 - Math.sqrt(1 - share ** 2))) / share, 0.001);
  });
});

describe('a holding brake', () => {
  it.each([0, -30])('stops the front car at its end, waits and lets go, at a pitch of %d°', (pitchDeg) => {
    const report = coastInto([straight(40, device('holdingBrake', { holdS: 4 }))], 6, { start: { pitchDeg } });
    const { frontM, speedMps, outcome } = report.run;
    expect(outcome).toBe('completed');
    expectNear(frontM[speedMps.indexOf(0)], 70, 0.1);
    expectNear(stepsAtRest(report) / 60, 4, 0.05);
    expect(minOf(speedMps)).toBe(0);
  });

  // Stopping in 12 m takes v² / 24 m: 0.61 g from 12 m/s, past a real brake's 0.7 g from 15 m/s, and past the 2 g limit from 22 m/s.
  it.each([
    [12, []],
    [15, ['holding-brake']],
    [22, ['duration', 'holding-brake']],
    [30, ['duration', 'holding-brake']],
  ])('lets go of a train that came in at %d m/s', (speedMps, rules) => {
    const report = coastInto([straight(12, device('holdingBrake'))], speedMps);
    expect(report.summary.outcome).toBe('completed');
    expect(rulesOf(report)).toEqual(rules);
  });

  it('holds the train over the edge of a drop, once the chain has let go of it', () => {
    const lift = section('ramp', { heightM: 30, devices: [device('lift')] });
    const drop = section('drop', { heightM: 29, steepnessDeg: 90, devices: [device('holdingBrake', { toM: 8 })] });
    const report = ride(designOf([station(), lift, drop, straight(TRAIN_M)]));
    expect(report.run.outcome).toBe('completed');
    expectNear(stepsAtRest(report) / 60, 3, 0.1);
  });
});

describe('a swing launch', () => {
  const swing = straight(50, device('launch', { speedMps: 24, passes: 3 }));
  const directionsOf = ({ run }) => {
    const signs = run.speedMps.filter((speedMps) => speedMps !== 0).map(Math.sign);
    return [...signs.filter((sign, index) => sign !== signs[index - 1])];
  };
  const rearSpike = section('curve', { lengthM: 50, exitPitchDeg: 0 });
  const start = { pitchDeg: -90, yM: 70 };

  it('adds the same energy with each pass, and clears a hill on the last', () => {
    const sections = [straight(30), rearSpike, station(), swing, section('hill', { heightM: 25 }), straight(30)];
    const report = ride(designOf(sections, { start, train: LOSSLESS }));
    expect(directionsOf(report)).toEqual([1, -1, 1]);
    expect(report.summary).toMatchObject({ outcome: 'completed', findings: [] });
    expectNear(minOf(report.run.speedMps), -24 * Math.sqrt(2 / 3), 0.1);
    expectNear(report.run.speedMps.at(-1), 24, 0.1);
  });

  it('brings a shuttle home once its passes are done', () => {
    const brakes = device('brake', { isForLastLeg: true, decelerationG: 0.8 });
    const runway = straight(50, ...swing.devices, brakes);
    const sections = [straight(30), rearSpike, station({ turnBacks: 3 }), runway, section('spike')];
    const report = ride(designOf(sections, { start }));
    expect(directionsOf(report)).toEqual([1, -1, 1, -1]);
    expect(report.summary).toMatchObject({ outcome: 'completed', endsInStation: true, findings: [] });
    expectNear(report.run.frontM.at(-1), report.run.frontM[0], 0.1);
  });

  it('swings back through the station of a circuit, and then completes the lap', () => {
    const halfTurn = section('turn', { turnDeg: 180, radiusM: 25 });
    const [front, rear] = [section('hill', { heightM: 24 }), section('hill', { heightM: 22 })];
    const hills = trackOf(designOf([front, rear]));
    const hillsM = -frameOf(hills, hills.bones.lengthM).position.z;
    const brakes = device('brake', { isForLastLeg: true, decelerationG: 1 });
    const boost = device('launch', { speedMps: 26 });
    const sections = [
      rear,
      straight(35, brakes),
      station(),
      swing,
      front,
      halfTurn,
      straight(105 + hillsM, boost),
      halfTurn,
    ];
    const report = ride(designOf([...sections, section('connector')]));
    expect(directionsOf(report)).toEqual([1, -1, 1]);
    expect(report.summary).toMatchObject({ outcome: 'completed', isClosed: true, endsInStation: true, findings: [] });
    expectNear(report.run.frontM.at(-1) - report.run.frontM[0], report.summary.lengthM, 0.1);
  });
});
