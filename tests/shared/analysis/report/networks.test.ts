import { describe, expect, it } from 'vitest';
import { detailsOf } from '../../../../shared/analysis/report/details';
import { describeOutcome } from '../../../../shared/analysis/report/outcomes';
import { statisticsOf } from '../../../../shared/analysis/report/statistics';
import { createBody } from '../../../../shared/dynamics/train/carBodies';
import { rideColumnValues } from '../../../../shared/report/reportCsv';
import { designOf, device, G, ride, rulesOf, section, station, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { dropRide, elevatorRide, swingRide } from '../../../support/movingRides';
import { branch, circuitOf, deadEnd, launch, swingLaunch, TRAIN, turn } from '../../../support/networks';

const open = (sections, train = {}) =>
  ride(designOf([station(), ...sections], { train: { ...TRAIN, ...train }, start: { yM: 12 } }), { checks: 'quick' });
const siding = (...sections) => branch({ visits: 0 }, turn(40, 'left'), ...sections);

describe('the figures of a network', () => {
  it('count a drop track’s fall as a drop, and its lowest place in the range of heights', () => {
    const report = ride(dropRide());
    const { drops, heightRangeM, airtime } = statisticsOf(report);
    expect(drops).toMatchObject([{ name: 'Drop track', steepestDeg: 90 }]);
    expectNear(drops[0].heightM, 6, 0.01);
    expect(drops[0].startM).toBeLessThan(report.track.bones.lengthM);
    expectNear(heightRangeM, 6, 0.2);
    expectNear(airtime.totalS, Math.sqrt((2 * 3) / G), 0.2);
  });

  it('give the speed along the rails, and the place that the track has moved to', () => {
    const { speed_mps, y_m, section, distance_m } = rideColumnValues(ride(dropRide()));
    const falling = [...y_m.keys()].filter(
      (step) => section[step] === 'Drop track' && y_m[step] < 11.9 && y_m[step] > 9,
    );
    expect(new Set(falling.map((step) => speed_mps[step]))).toEqual(new Set([0]));
    expect(new Set(falling.map((step) => distance_m[step])).size).toBe(1);
    const [first, second, third] = falling.map((step) => y_m[step]);
    expectNear((first - 2 * second + third) * 60 ** 2, -G, 1e-3);
  });

  it('do not take an elevator for a drop, or the room beyond a spike for track', () => {
    const lowered = open([launch(4), section('elevator', { lengthM: 12, liftM: -8 }), straight(10)]);
    expect(statisticsOf(lowered).drops).toEqual([]);
    expectNear(statisticsOf(ride(elevatorRide())).heightM, 20, 0.3);
    const swing = ride(swingRide());
    expectNear(statisticsOf(swing).heightM, 12 + 26 + swing.train.heartlineM, 0.3);
  });

  it('list the sections that have a length, by their numbers, and account for the whole ride', () => {
    const report = ride(swingRide());
    const { sections } = detailsOf(report);
    expect(sections.slice(0, 5).map(({ number }) => number)).toEqual([1, 2, 4, 5, 7]);
    const totalS = sections.reduce((sum, { figures }) => sum + figures.durationS, 0);
    expectNear(totalS, report.summary.durationS, 1e-6);
  });

  it('say that a train which a switch stops cannot keep to its route', () => {
    const late = circuitOf([...swingLaunch({ moveS: 30 }), turn(180)]);
    expect(describeOutcome(ride(late, { checks: 'none' }).summary)).toBe('Cannot keep to its route');
  });

  it('put a stall down to the guessed launch that the train took, and not to a device on a siding', () => {
    const guessed = straight(20, { ...device('launch', { speedMps: 8 }), isInferred: true });
    const { summary } = open([guessed, ...siding(launch(20)), straight(30), section('hill', { heightM: 10 })]);
    expect(summary.findings.find(({ rule }) => rule === 'rollback').guess.device).toMatchObject({ fromM: 20, toM: 40 });
  });
});

describe('free cars on a network', () => {
  const spinning = { body: createBody('spinning'), carLengthM: 3.5 };
  const lock = () => straight(10, device('spinLock'));
  const lastSpinOf = ({ run }) => run.cars[0].places.spin.at(-1);
  const bends = () => [straight(30), turn(90), turn(90, 'left'), straight(5)];

  it('spin as on the same rails in one list, whatever is on a siding', () => {
    const plain = open([launch(9), ...bends()], spinning);
    expect(Math.abs(lastSpinOf(plain))).toBeGreaterThan(0.1);
    expectNear(lastSpinOf(open([launch(9), ...siding(lock()), ...bends()], spinning)), lastSpinOf(plain), 0.02);
  });

  it('stay locked past a siding that has a release', () => {
    const release = straight(10, device('spinRelease'));
    expectNear(lastSpinOf(open([launch(9), lock(), ...siding(release), ...bends()], spinning)), 0, 1e-3);
  });

  it('are checked where they stop on an unload platform', () => {
    const unload = straight(8, device('station', { stopS: 10 }));
    const report = open([launch(9), ...bends().slice(0, -1), unload, straight(10)], spinning);
    expect(rulesOf(report)).toContain('spin-parking');
  });

  it('float down a channel with its current, though they have been turned round', () => {
    const boat = { cars: 1, body: createBody('boat') };
    const channel = straight(60, device('channel', { currentMps: 2 }));
    const { run, track, trace } = open([launch(4), straight(10), ...deadEnd(), channel], boat);
    const { endM } = track.sections.at(-1);
    expectNear(run.speedMps[trace.distanceM.findIndex((atM) => atM > endM - 15)], -2, 0.2);
  });
});
