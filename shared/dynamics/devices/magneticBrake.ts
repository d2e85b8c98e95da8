import { GRAVITY_MPS2 } from '../../core';
import { lastLegField } from './brake';
import { defineDevice, FAMILY_COLOURS, speedField, strengthField } from './device';

/** Eddy currents: a force of 2u / (1 + u²) times the peak, with u = v / v_peak. It is 0 at rest, so it cannot hold. */
export const magneticBrake = defineDevice({
  label: 'Magnetic brake',
  isBrake: true,
  isFinalBrake: true,
  neverDrives: true,
  colour: FAMILY_COLOURS.brake,
  hardware: 'fins',
  hasCatwalk: true,
  fields: {
    decelerationG: strengthField('Peak strength', 'The most it slows the train, which it does at its peak speed.', 0.7),
    peakSpeedMps: speedField(
      'Peak speed',
      'Below this the force fades with the speed, so it never quite stops a train.',
      [2, 15, 80],
    ),
    isForLastLeg: lastLegField,
  },
  act({ decelerationG, peakSpeedMps, isForLastLeg }, accelerationMps2, contact) {
    if (isForLastLeg && !contact.isOnLastLeg) return accelerationMps2;
    const u = contact.speedMps / peakSpeedMps;
    return accelerationMps2 - (contact.coverage * decelerationG * GRAVITY_MPS2 * 2 * u) / (1 + u * u);
  },
});
