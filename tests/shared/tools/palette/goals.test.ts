import { describe, expect, it } from 'vitest';
import { TRAIN_PRESETS } from '../../../../shared/dynamics/train/trainPresets';
import { brakeLengthM, launchFor, magneticBrakeLengthM } from '../../../../shared/tools/palette/deviceGoals';
import { designOf, device, LOSSLESS, ride, station, straight } from '../../../support/designs';
import { expectNear, maxOf, speedPassing, stepReaching } from '../../../support/measure';

describe.each(Object.entries(TRAIN_PRESETS))('goals for the %s train', (_, { train }) => {
  it.each([
    [100, 3],
    [60, 4],
    [200, 3.5],
  ])('a launch built for %d km/h in %d s does it', (speedKmh, durationS) => {
    const toMps = speedKmh / 3.6;
    const { lengthM, settings } = launchFor(train, { fromMps: 0, toMps, durationS });
    const { run } = ride(designOf([station(), straight(lengthM, device('launch', settings)), straight(60)], { train }));
    expectNear(maxOf(run.speedMps), toMps, 0.5 / 3.6);

    // The station's tyres give the first few m/s, so the time from rest is worked back from the launch proper.
    const secondsTo = (share) => stepReaching(run.speedMps, share * toMps) / 60;
    const startS = secondsTo(0.3) - (secondsTo(0.8) - secondsTo(0.3)) * (0.3 / 0.5);
    expectNear(secondsTo(0.99) - startS, durationS, 0.05 * durationS);
  });

  it('fins built to halve 30 m/s do so', () => {
    const fins = device('magneticBrake');
    const sections = [straight(20), straight(magneticBrakeLengthM(train, 30, 15, fins), fins), straight(20)];
    const { run } = ride(designOf(sections, { train: { ...train, ...LOSSLESS } }), { speedMps: 30 });
    expectNear(run.speedMps.at(-1), 15, 0.5);
  });

  it('a boost reaches its speed from a rolling start', () => {
    const { lengthM, settings } = launchFor(train, { fromMps: 20, toMps: 35, durationS: 2 });
    const design = designOf([straight(20), straight(lengthM, device('launch', settings)), straight(60)], { train });
    expectNear(maxOf(ride(design, { speedMps: 20 }).run.speedMps), 35, 0.15);
  });

  it.each([
    [30, 3],
    [25, 15],
    [10, 3],
  ])('a brake built for %d to %d m/s has done so by its end', (fromMps, toMps) => {
    const lengthM = brakeLengthM(train, fromMps, toMps, 0.6);
    const brake = device('brake', { speedMps: toMps, decelerationG: 0.6 });
    const report = ride(designOf([straight(20), straight(lengthM, brake), straight(5)], { train }), {
      speedMps: fromMps,
    });
    expect(speedPassing(report, 20 + lengthM)).toBeLessThan(toMps + 0.2);
  });
});
