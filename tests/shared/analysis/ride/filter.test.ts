import { describe, it } from 'vitest';
import { lowPass, lowPassStages } from '../../../../shared/analysis/ride/filter';
import { differences, expectNear, maxOf, peakOf, stepReaching } from '../../../support/measure';

function gainAt(frequencyHz, rateHz) {
  const wave = Array.from({ length: 8 * rateHz }, (_, index) => Math.sin((2 * Math.PI * frequencyHz * index) / rateHz));
  const settled = lowPass(wave, rateHz).slice(4 * rateHz);
  return Math.sqrt((2 * settled.reduce((total, value) => total + value * value, 0)) / settled.length);
}

describe('the 5 Hz filter', () => {
  it.each([
    [0, 2.39762e-4, -1.94263823, 0.94359728],
    [1, 2.437894e-4, -1.97526963, 0.97624479],
  ])('has the Butterworth coefficients in stage %d', (index, b0, a1, a2) => {
    const stage = lowPassStages(1000)[index];
    expectNear(stage.b0, b0, 1e-10);
    expectNear(stage.a1, a1, 1e-8);
    expectNear(stage.a2, a2, 1e-8);
  });

  it.each([
    [1, 1],
    [2.5, 0.9981],
    [5, Math.SQRT1_2],
    [10, 0.0623],
  ])('passes %d Hz with a gain of %d', (frequencyHz, gain) => {
    expectNear(gainAt(frequencyHz, 1000), gain, 1e-4);
  });

  it('keeps its corner at 60 samples a second', () => {
    expectNear(gainAt(5, 60), Math.SQRT1_2, 1e-4);
  });

  it('answers a step with the known delay, overshoot and onset', () => {
    const response = lowPass([0, ...new Array(1000).fill(1)], 1000).slice(1);
    expectNear(stepReaching(response, 0.5), 90, 1);
    expectNear(maxOf(response), 1.108, 0.001);
    expectNear(response.indexOf(maxOf(response)), 178, 1);
    // Onset is the slope of a straight line fitted over 100 ms.
    const offsetsS = Array.from({ length: 101 }, (_, index) => (index - 50) / 1000);
    const moment = (values) => offsetsS.reduce((total, offsetS, index) => total + offsetS * values[index], 0);
    const onsets = response.slice(0, 300).map((_, start) => moment(response.subarray(start)) / moment(offsetsS));
    expectNear(maxOf(onsets), 10.4, 0.1);
  });

  it('starts from the first sample, not from 0 g', () => {
    const resting = new Float64Array(60).fill(1);
    expectNear(peakOf(differences(lowPass(resting, 60), resting)), 0, 1e-12);
  });
});
