import { numberField, optionalInFiles } from '../../core';
import { defineDevice, FAMILY_COLOURS, HARDEST_REAL_STOP_G, push, speedField, tyresAt } from './device';

/** Its tyres move the train on. Stopping it on its mark is the stepper's job: see `stopOnMark`. */
export const station = defineDevice({
  label: 'Station',
  isStation: true,
  spin: 'locksWhileOn',
  colour: FAMILY_COLOURS.station,
  hardware: 'tyres',
  fields: {
    speedMps: speedField('Dispatch speed', 'The speed at which the station’s tyres move the train.', [0.5, 2.5, 10]),
    turnBacks: numberField({
      label: 'Turn-backs',
      hint: 'For a shuttle: how often the train changes direction before the station stops it. 0 for a circuit.',
      unit: '',
      min: 0,
      max: 12,
      step: 1,
      initial: 0,
      isWhole: true,
    }),
    stopS: optionalInFiles(
      numberField({
        label: 'Stop for',
        hint: 'For any station but the first, such as an unload platform. At 0 trains run through.',
        unit: 's',
        min: 0,
        max: 180,
        step: 5,
        initial: 0,
      }),
    ),
  },
  act: ({ speedMps }, accelerationMps2, contact) =>
    contact.pass === 1 ? push(tyresAt(speedMps), accelerationMps2, contact) : accelerationMps2,
  failSafeG: () => HARDEST_REAL_STOP_G,
  driveMps: ({ speedMps }) => speedMps,
  turnBacks: ({ turnBacks }) => turnBacks,
  stopS: ({ stopS }) => stopS,
});
