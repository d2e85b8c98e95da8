import { flagField, numberField } from '../../design/fields';
import { clamp } from '../../math/scalar';
import { GRAVITY_MPS2 } from '../../units';
import { defineDevice, push, tyresAt } from './device';

const SETTLING_S = 0.3;
const MAX_TYRE_SPEED_MPS = 3;
/** A closed brake aims just past zero, so that the train stops in finite time and stays stopped. */
const CLOSED_TARGET_MPS = -0.3;

export const brake = defineDevice({
  label: 'Brake',
  fields: {
    speedMps: numberField({
      label: 'Release speed',
      hint: 'The brake lets go at this speed. At 0 it stops the train and holds it.',
      unit: 'm/s',
      min: 0,
      max: 80,
      step: 0.5,
      initial: 3,
    }),
    decelerationG: numberField({
      label: 'Strength',
      hint: 'The most it can slow the train. Service brakes give about 0.5 g.',
      unit: 'g',
      min: 0.05,
      max: 4,
      step: 0.05,
      initial: 0.6,
    }),
    hasDriveTyres: flagField({
      label: 'Drive tyres',
      hint: 'Tyres keep a slow train moving at walking pace.',
      initial: true,
    }),
  },
  act({ speedMps, decelerationG, hasDriveTyres }, accelerationMps2, contact) {
    const { direction } = contact;
    const excessMps = direction * contact.speedMps - (speedMps > 0 ? speedMps : CLOSED_TARGET_MPS);
    const wantedMps2 = direction * accelerationMps2 + excessMps / SETTLING_S;
    const brakedMps2 =
      accelerationMps2 - direction * clamp(wantedMps2, 0, decelerationG * GRAVITY_MPS2 * contact.coverage);
    if (!hasDriveTyres || speedMps === 0) return brakedMps2;
    return push(tyresAt(Math.min(speedMps, MAX_TYRE_SPEED_MPS)), brakedMps2, contact);
  },
  holds: ({ speedMps }) => speedMps === 0,
});
