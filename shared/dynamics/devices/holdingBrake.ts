import { lerp, numberField } from '../../core';
import { defineDevice, FAMILY_COLOURS, HARDEST_REAL_STOP_G, push, tyresAt } from './device';
import { stopOnMark } from './stopOnMark';

const RELEASE_MPS = 2;

export const holdingBrake = defineDevice({
  label: 'Holding brake',
  stopsEveryTrain: true,
  colour: FAMILY_COLOURS.brake,
  hardware: 'calipers',
  hasCatwalk: true,
  fields: {
    holdS: numberField({
      label: 'Hold for',
      hint: 'It stops the train with the front car at its far end, waits this long, and lets go.',
      unit: 's',
      min: 0.1,
      max: 60,
      step: 0.5,
      initial: 3,
    }),
  },
  act({ holdS }, accelerationMps2, contact) {
    if (contact.restS >= holdS) return push(tyresAt(RELEASE_MPS), accelerationMps2, contact);
    // A train that slid past the mark is held where it is: drawing it back would count as a rollback.
    const toMarkM = contact.speedMps === 0 ? Math.max(0, contact.toEndM) : contact.toEndM;
    return lerp(
      accelerationMps2,
      stopOnMark(accelerationMps2, contact.speedMps, contact.direction, toMarkM),
      contact.grip,
    );
  },
  failSafeG: () => HARDEST_REAL_STOP_G,
  holdS: ({ holdS }) => holdS,
});
