import { numberField } from '../../design/fields';
import { GRAVITY_MPS2 } from '../../units';
import { defineDevice, push } from './device';

const ANTI_ROLLBACK_MPS2 = 0.8 * GRAVITY_MPS2;

export const lift = defineDevice({
  label: 'Chain lift',
  fields: {
    speedMps: numberField({
      label: 'Chain speed',
      hint: 'The chain only pushes: a faster train runs ahead of it.',
      unit: 'm/s',
      min: 0.5,
      max: 15,
      step: 0.25,
      initial: 4,
    }),
  },
  act({ speedMps }, accelerationMps2, contact) {
    if (contact.direction < 0) {
      return accelerationMps2 + contact.grip * Math.max(0, ANTI_ROLLBACK_MPS2 - accelerationMps2);
    }
    return push({ targetMps: speedMps, maxAccelerationG: 0.15, settlingS: 0.5 }, accelerationMps2, contact);
  },
  holds: () => true,
});
