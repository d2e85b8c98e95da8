import { numberField } from '../../design/fields';
import { defineDevice, push } from './device';

export const launch = defineDevice({
  label: 'Launch',
  fields: {
    speedMps: numberField({
      label: 'Launch speed',
      hint: 'The launch pushes until the train reaches this speed or leaves it.',
      unit: 'm/s',
      min: 1,
      max: 80,
      step: 0.5,
      initial: 25,
    }),
    accelerationG: numberField({
      label: 'Acceleration',
      hint: 'Linear motors give about 1 g, hydraulic launches about 1.6 g.',
      unit: 'g',
      min: 0.05,
      max: 4,
      step: 0.05,
      initial: 1,
    }),
  },
  act: ({ speedMps, accelerationG }, accelerationMps2, contact) =>
    push({ targetMps: speedMps, maxAccelerationG: accelerationG, settlingS: 0.12 }, accelerationMps2, contact),
});
