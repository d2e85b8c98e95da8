import { numberField } from '../../core';
import { defineDevice, FAMILY_COLOURS, HARDEST_REAL_STOP_G, push, speedField, tyresAt } from './device';

/** Its tyres send the train on, whichever way its route goes. Stopping it is the signalling's job: see `Traffic`. */
export const stop = defineDevice({
  label: 'Stop',
  about: 'Stops every train, and ends a block. In a dead end it then sends the train back.',
  stopsEveryTrain: true,
  followsRoute: true,
  spin: 'locksWhileOn',
  colour: FAMILY_COLOURS.brake,
  hardware: 'tyres',
  hasCatwalk: true,
  fields: {
    stopS: numberField({
      label: 'Stop for',
      hint: 'It keeps the train this long, or until the way ahead is clear and its switches are set.',
      unit: 's',
      min: 0.1,
      max: 180,
      step: 0.5,
      initial: 3,
    }),
    speedMps: speedField('Send on at', 'The speed at which its tyres move the train.', [0.5, 2.5, 10]),
  },
  act: ({ speedMps }, accelerationMps2, contact) => push(tyresAt(speedMps), accelerationMps2, contact),
  failSafeG: () => HARDEST_REAL_STOP_G,
  driveMps: ({ speedMps }) => speedMps,
  stopS: ({ stopS }) => stopS,
});
