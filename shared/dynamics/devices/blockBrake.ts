import { brake, tyreSpeedOf } from './brake';
import { defineDevice, FAMILY_COLOURS, speedField, strengthField } from './device';

/** A brake with drive tyres that also ends a block: it stops the train for as long as the next block is taken. */
export const blockBrake = defineDevice({
  label: 'Block brake',
  isBrake: true,
  isFinalBrake: true,
  colour: FAMILY_COLOURS.brake,
  hardware: 'calipers',
  hasCatwalk: true,
  fields: {
    speedMps: speedField('Release speed', 'With the next block clear, it slows the train to this speed.', [1, 6, 80]),
    decelerationG: strengthField('Strength', 'It must be able to stop the fastest train within its length.', 0.6),
  },
  act: ({ speedMps, decelerationG }, accelerationMps2, contact) =>
    brake.act({ speedMps, decelerationG, hasDriveTyres: true, isForLastLeg: false }, accelerationMps2, contact),
  stoppingG: ({ decelerationG }) => decelerationG,
  failSafeG: ({ decelerationG }) => decelerationG,
  driveMps: ({ speedMps }) => tyreSpeedOf(speedMps),
  releaseMps: ({ speedMps }) => speedMps,
});
