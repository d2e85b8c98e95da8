import { describe, expect, it } from 'vitest';
import { rideDesign } from '../../../../shared/analysis/report/report';
import { withLakes } from '../../../../shared/design/edits/lakeEdits';
import { steadyStepsIn } from '../../../../shared/dynamics/forces/steadySteps';
import { createBody } from '../../../../shared/dynamics/train/carBodies';
import { readDesign, writeDesign } from '../../../../shared/formats/coaster/coasterFile';
import { createLake } from '../../../../shared/site/lakes';
import { designOf, device, G, LOSSLESS, ride, section, straight } from '../../../support/designs';
import { expectNear, maxOf } from '../../../support/measure';
import { worded } from '../../../support/words';

const BOAT = { cars: 1, carLengthM: 4.4, rowsPerCar: 4, seatsPerRow: 2, body: createBody('boat') };
const channel = (currentMps) => device('channel', { currentMps });

describe('a ride that can no longer change', () => {
  it('ends soon after the water has stopped a boat that has no friction', () => {
    const lakes = [createLake({ levelM: 3.42, zM: -100, lengthM: 300 })];
    const design = withLakes(designOf([straight(200)], { train: { ...BOAT, ...LOSSLESS } }), lakes);
    const { summary } = ride(design, { site: design.site, speedMps: 5 });
    expect(summary.outcome).toBe('valleyed');
    expect(summary.durationS).toBeLessThan(60);
    expect(worded(summary.findings.find(({ rule }) => rule === 'stall')).message).toContain('stuck in the water');
  });

  it('is not one that crawls, or that stands for a minute on a holding brake', () => {
    const sections = [
      straight(20, device('holdingBrake', { holdS: 60 })),
      straight(30, device('brake', { speedMps: 0.1 })),
    ];
    const { summary } = ride(designOf(sections, { train: { cars: 1, friction: 0 } }), { speedMps: 2 });
    expect(summary.outcome).toBe('completed');
    expect(summary.durationS).toBeGreaterThan(300);
  });
});

describe('a car that has settled', () => {
  const turn = section('turn', {
    side: 'left',
    turnDeg: 90,
    radiusM: 8,
    bankDeg: 0,
    transitionM: 4,
    devices: [channel(2)],
  });

  it('is spared its steps, and wakes to heel in a turn just as it does with no time to settle', () => {
    const [soon, late] = [25, 600].map((lengthM) => {
      const design = designOf([straight(lengthM, channel(2)), turn], { train: { ...BOAT, dragPerM: 0 } });
      return ride(design, { speedMps: 2 }).run.cars[0];
    });
    expect(late.isSteady.reduce((total, one) => total + one) / late.isSteady.length).toBeGreaterThan(0.5);
    expect(maxOf(late.places.roll)).toBeGreaterThan(0.005);
    expectNear(maxOf(late.places.roll), maxOf(soon.places.roll), 0.02 * maxOf(soon.places.roll));
  });

  it('has its forces worked out once for a straight, and still feels the turn after it', () => {
    const dry = section('turn', { side: 'left', turnDeg: 180, radiusM: 20, bankDeg: 0, transitionM: 20 });
    const train = { ...LOSSLESS, cars: 2, seatsPerRow: 1 };
    const {
      track,
      run,
      train: ridden,
      summary,
    } = ride(designOf([straight(1000), dry, straight(500)], { train }), { speedMps: 22 });
    const steady = steadyStepsIn(track.bones, run, ridden)(1);
    expect(steady).toHaveLength(2);
    expectNear(steady[0].last / 60, 1000 / 22, 0.2);
    expectNear(summary.findings.find(({ rule }) => rule === 'duration').value, 22 ** 2 / 20 / G, 0.02);
  });
});

describe('past a limit', () => {
  it('a track opens, and is not ridden', () => {
    const design = readDesign(writeDesign(designOf(Array.from({ length: 51 }, () => straight(2000)))));
    expect(() => rideDesign(design.tracks[0])).toThrow('past the limit of 100 km');
  });

  it('forty tubs that spin for minutes on end are refused, with the limit named', () => {
    const train = { ...LOSSLESS, cars: 40, body: createBody('spinning', { dampingNms: 0, offCentreM: 0.5 }) };
    const helix = section('helix', { turnDeg: 1440, radiusM: 60, riseM: 0, bankDeg: 10 });
    expect(() => ride(designOf([helix], { train }), { speedMps: 3 })).toThrow('the limit of 120 minutes');
  });
});
