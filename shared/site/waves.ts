// The one definition of a lake's waves. The physics sums them here, and the water's vertex shader sums the same list.

import { GRAVITY_MPS2, toRadians, wrap } from '../core';
import type { Lake } from './lakes';

/** Each train of waves, against the main one. The shares add up to 1, and no two lengths have a common measure. */
const SPECTRUM = [
  { share: 0.42, lengths: 1, offDeg: 0, phaseRad: 0 },
  { share: 0.26, lengths: 1.63, offDeg: -38, phaseRad: 1.9 },
  { share: 0.2, lengths: 0.71, offDeg: 47, phaseRad: 4.1 },
  { share: 0.12, lengths: 0.53, offDeg: -81, phaseRad: 2.7 },
];

export const WAVE_COUNT = SPECTRUM.length;

/** It raises the surface by amplitude · sin(k · place + phase − frequency · time). Places are from the lake's middle. */
export interface Wave {
  amplitudeM: number;
  /** The wave vector k, in rad/m. */
  eastPerM: number;
  southPerM: number;
  frequencyRadPerS: number;
  phaseRad: number;
}

export function wavesOf({ waveHeightM, waveLengthM, waveHeadingDeg, depthM }: Lake): Wave[] {
  return SPECTRUM.map(({ share, lengths, offDeg, phaseRad }) => {
    const numberPerM = (2 * Math.PI) / (lengths * waveLengthM);
    const headingRad = toRadians(waveHeadingDeg + offDeg);
    return {
      amplitudeM: (share * waveHeightM) / 2,
      eastPerM: numberPerM * Math.sin(headingRad),
      southPerM: -numberPerM * Math.cos(headingRad),
      // Linear waves on water of depth d: ω² = g·k·tanh(k·d).
      frequencyRadPerS: Math.sqrt(GRAVITY_MPS2 * numberPerM * Math.tanh(numberPerM * depthM)),
      phaseRad,
    };
  });
}

/** At the lake's middle. It is kept within a turn, so that a shader's single precision can hold it. */
export const phaseAt = ({ phaseRad, frequencyRadPerS }: Wave, timeS: number): number =>
  wrap(phaseRad - frequencyRadPerS * timeS, 2 * Math.PI);

/**
 * Above the still surface. A boat takes about a hundred sines a step, and `Math.sin` would be half of its whole cost. So
 * each angle is brought within a quarter turn of 0, where seven terms of Taylor's series are good to 1e-9.
 */
export function waveHeightAt(waves: readonly Wave[], eastM: number, southM: number, timeS: number): number {
  let heightM = 0;
  for (let index = 0; index < waves.length; index++) {
    const wave = waves[index];
    const angleRad = wave.eastPerM * eastM + wave.southPerM * southM + wave.phaseRad - wave.frequencyRadPerS * timeS;
    const halfTurns = Math.floor(angleRad * (1 / Math.PI) + 0.5);
    const x = angleRad - halfTurns * Math.PI;
    const xx = x * x;
    const tail = 1 / 362880 - xx * (1 / 39916800 - xx * (1 / 6227020800));
    const sine = x * (1 - xx * (1 / 6 - xx * (1 / 120 - xx * (1 / 5040 - xx * tail))));
    heightM += wave.amplitudeM * sine * (1 - 2 * (halfTurns & 1));
  }
  return heightM;
}
