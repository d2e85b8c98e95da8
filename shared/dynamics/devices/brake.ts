// Friction brakes: they resist the train's motion, whichever way that is, and let go at a set speed.

import { clamp, flagField, GRAVITY_MPS2 } from '../../core';
import {
  type Contact,
  defineDevice,
  FAMILY_COLOURS,
  push,
  speedField,
  strengthField,
  thrustMps2,
  tyresAt,
} from './device';

export const BRAKE_SETTLING_S = 0.3;
const MAX_TYRE_SPEED_MPS = 3;
/** A closed brake aims just past zero, so that the train stops in finite time and stays stopped. */
const CLOSED_TARGET_MPS = -0.3;

export const lastLegField = flagField({
  label: 'Last pass only',
  hint: 'For shuttles and swing launches: it stays open until the train is on its way home.',
  initial: false,
});

export const tyreSpeedOf = (releaseMps: number): number => Math.min(releaseMps, MAX_TYRE_SPEED_MPS);

function slowTo(targetMps: number, strengthG: number, accelerationMps2: number, contact: Contact): number {
  const { direction } = contact;
  const excessMps = direction * contact.speedMps - (targetMps > 0 ? targetMps : CLOSED_TARGET_MPS);
  const wantedMps2 = direction * accelerationMps2 + excessMps / BRAKE_SETTLING_S;
  return accelerationMps2 - direction * clamp(wantedMps2, 0, strengthG * GRAVITY_MPS2 * contact.coverage);
}

export const brake = defineDevice({
  label: 'Brake',
  isBrake: true,
  isFinalBrake: true,
  colour: FAMILY_COLOURS.brake,
  hardware: 'calipers',
  hasCatwalk: true,
  fields: {
    speedMps: speedField(
      'Release speed',
      'It lets go at this speed. At 0 it stops the train and holds it.',
      [0, 3, 80],
    ),
    decelerationG: strengthField('Strength', 'The most it can slow the train. Service brakes give about 0.5 g.', 0.6),
    hasDriveTyres: flagField({
      label: 'Drive tyres',
      hint: 'Tyres keep a slow train moving at walking pace.',
      initial: true,
    }),
    isForLastLeg: lastLegField,
  },
  act({ speedMps, decelerationG, hasDriveTyres, isForLastLeg }, accelerationMps2, contact) {
    if (isForLastLeg && !contact.isOnLastLeg) return accelerationMps2;
    const brakedMps2 = slowTo(speedMps, decelerationG, accelerationMps2, contact);
    if (!hasDriveTyres || speedMps === 0) return brakedMps2;
    const tyres = tyresAt(tyreSpeedOf(speedMps));
    if (!isForLastLeg || contact.direction > 0 || contact.speedMps === 0) return push(tyres, brakedMps2, contact);
    // A shuttle may come home backwards, and then the tyres turn that way.
    return brakedMps2 - contact.grip * thrustMps2(tyres, -brakedMps2, -contact.speedMps);
  },
  failSafeG: ({ decelerationG }) => decelerationG,
  holdS: ({ speedMps }) => (speedMps === 0 ? Infinity : 0),
  driveMps: ({ speedMps, hasDriveTyres }) => (hasDriveTyres ? tyreSpeedOf(speedMps) : null),
  releaseMps: ({ speedMps }) => speedMps,
});

export const trim = defineDevice({
  label: 'Trim',
  isBrake: true,
  neverDrives: true,
  colour: FAMILY_COLOURS.brake,
  hardware: 'fins',
  fields: {
    speedMps: speedField('Trim to', 'It takes off speed above this, and leaves a slower train alone.', [1, 20, 80]),
    decelerationG: strengthField('Strength', 'The most it can slow the train.', 0.3),
  },
  act: ({ speedMps, decelerationG }, accelerationMps2, contact) =>
    slowTo(speedMps, decelerationG, accelerationMps2, contact),
});
