import { GRAVITY_MPS2 } from '../../core';
import { type Contact, defineDevice, FAMILY_COLOURS, push, speedField, strengthField } from './device';

const ANTI_ROLLBACK_MPS2 = 0.8 * GRAVITY_MPS2;
const CHAIN_PICK_UP_G = 0.15;

function haul(targetMps: number, maxAccelerationG: number, accelerationMps2: number, contact: Contact): number {
  if (contact.direction < 0)
    return accelerationMps2 + contact.grip * Math.max(0, ANTI_ROLLBACK_MPS2 - accelerationMps2);
  return push({ targetMps, maxAccelerationG, settlingS: 0.5 }, accelerationMps2, contact);
}

export const lift = defineDevice({
  label: 'Chain lift',
  isLift: true,
  colour: FAMILY_COLOURS.lift,
  hardware: 'chain',
  hasCatwalk: true,
  fields: {
    speedMps: speedField('Chain speed', 'The chain only pushes: a faster train runs ahead of it.', [0.5, 4, 15]),
  },
  act: ({ speedMps }, accelerationMps2, contact) => haul(speedMps, CHAIN_PICK_UP_G, accelerationMps2, contact),
  holdS: () => Infinity,
  stoppingG: () => 0,
  driveMps: ({ speedMps }) => speedMps,
});

export const cableLift = defineDevice({
  label: 'Cable lift',
  isLift: true,
  colour: FAMILY_COLOURS.lift,
  hardware: 'cable',
  hasCatwalk: true,
  fields: {
    speedMps: speedField('Cable speed', 'Real cable lifts are about twice as fast as a chain.', [0.5, 7, 20]),
    accelerationG: strengthField('Pick-up', 'How hard the catch car gathers speed.', 0.25),
  },
  act: ({ speedMps, accelerationG }, accelerationMps2, contact) =>
    haul(speedMps, accelerationG, accelerationMps2, contact),
  holdS: () => Infinity,
  stoppingG: () => 0,
  driveMps: ({ speedMps }) => speedMps,
});
