import { numberField } from '../../design/fields';
import { defineDevice, push, tyresAt } from './device';

/** Only the tyres. Bringing the train home is `stationStop`'s job. */
export const station = defineDevice({
  label: 'Station',
  fields: {
    speedMps: numberField({
      label: 'Dispatch speed',
      hint: 'The speed at which the station’s tyres move the train.',
      unit: 'm/s',
      min: 0.5,
      max: 10,
      step: 0.25,
      initial: 2.5,
    }),
  },
  act: ({ speedMps }, accelerationMps2, contact) => push(tyresAt(speedMps), accelerationMps2, contact),
});
