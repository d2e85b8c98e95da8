import { clamp, flagField, GRAVITY_MPS2, numberField, optionalInFiles, roundUp, type ValuesOf } from '../../core';
import { trainMassKg } from '../train/train';
import type { Train } from '../train/trainFields';
import { defineDevice, FAMILY_COLOURS, HARDEST_REAL_STOP_G, speedField, strengthField, thrustMps2 } from './device';

export const LAUNCH_SETTLING_S = 0.12;
/** Motors are rated this far above the bare need, which leaves room for friction, drag and a slight slope. */
const RATING_MARGIN = 1.25;

const fields = {
  speedMps: speedField('Launch speed', 'It pushes until the train reaches this speed or leaves it.', [1, 25, 80]),
  accelerationG: strengthField('Acceleration', 'Linear motors give about 1 g, hydraulic launches about 1.6 g.', 1),
  maxForceKn: numberField({
    label: 'Force limit',
    hint: 'The most that the motors can push. A heavier train gathers speed more slowly.',
    unit: 'kN',
    min: 1,
    max: 50_000,
    step: 5,
    initial: 150,
  }),
  maxPowerMw: numberField({
    label: 'Power limit',
    hint: 'Once force times speed reaches this, the force falls away.',
    unit: 'MW',
    min: 0.01,
    max: 5000,
    step: 0.1,
    initial: 4,
  }),
  passes: numberField({
    label: 'Passes',
    hint: 'More than 1 makes a swing launch: forward, backward, forward, each pass adding the same energy.',
    unit: '',
    min: 1,
    max: 7,
    step: 1,
    initial: 1,
    isWhole: true,
  }),
  endsBlock: optionalInFiles(
    flagField({
      label: 'Ends a block',
      hint: 'While the block ahead is taken, it stops the train at its start, and later launches it from rest.',
      initial: false,
    }),
  ),
};

export const launch = defineDevice({
  label: 'Launch',
  isLaunch: true,
  colour: FAMILY_COLOURS.launch,
  hardware: 'stators',
  hasCatwalk: true,
  fields,
  act({ speedMps, accelerationG, maxForceKn, maxPowerMw, passes }, accelerationMps2, contact) {
    const { pass, direction } = contact;
    if (!contact.isPowered || pass > passes || direction !== (pass % 2 === 1 ? 1 : -1)) return accelerationMps2;
    const drive = {
      targetMps: speedMps * Math.sqrt(pass / passes),
      maxAccelerationG: accelerationG,
      settlingS: LAUNCH_SETTLING_S,
    };
    const wantedMps2 = thrustMps2(drive, direction * accelerationMps2, direction * contact.speedMps);
    const forceN = Math.min(1e3 * maxForceKn, (1e6 * maxPowerMw) / Math.abs(contact.speedMps));
    return accelerationMps2 + direction * contact.grip * Math.min(wantedMps2, forceN / contact.massKg);
  },
  driveMps: ({ speedMps }) => speedMps,
  passes: ({ passes }) => passes,
  failSafeG: ({ accelerationG }) => Math.max(accelerationG, HARDEST_REAL_STOP_G),
  stoppingG: ({ endsBlock, accelerationG }) => (endsBlock ? accelerationG : null),
});

/** A launch with motors big enough to hold its acceleration, with a full train, all the way to its speed. */
export function ratedLaunch(
  train: Train,
  speedMps: number,
  accelerationG: number,
): Omit<ValuesOf<typeof fields>, 'passes' | 'endsBlock'> {
  const forceN = RATING_MARGIN * trainMassKg(train, 100) * accelerationG * GRAVITY_MPS2;
  return {
    speedMps,
    accelerationG,
    maxForceKn: clamp(roundUp(forceN / 1e3, 5), fields.maxForceKn.min, fields.maxForceKn.max),
    maxPowerMw: clamp(roundUp((forceN * speedMps) / 1e6, 0.1), fields.maxPowerMw.min, fields.maxPowerMw.max),
  };
}
