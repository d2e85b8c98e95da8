// Devices that neither drive nor brake. Spinning cars and boats look for them: see `bodies/`.
import { defineDevice, FAMILY_COLOURS, speedField } from './device';

const act = (_values: unknown, accelerationMps2: number): number => accelerationMps2;

export const spinLock = defineDevice({
  label: 'Spin lock',
  spin: 'locks',
  neverDrives: true,
  colour: FAMILY_COLOURS.spin,
  hardware: 'lockRamps',
  about: 'Turns spinning cars to face forward, and holds them so until a release.',
  fields: {},
  act,
});

export const spinRelease = defineDevice({
  label: 'Spin release',
  spin: 'releases',
  neverDrives: true,
  colour: FAMILY_COLOURS.spin,
  hardware: 'releaseRamps',
  about: 'Frees spinning cars, until the next lock or the station.',
  fields: {},
  act,
});

export const channel = defineDevice({
  label: 'Water channel',
  replacesRails: true,
  colour: FAMILY_COLOURS.water,
  about: 'A boat leaves the rails here and floats: on the lake if there is one, and otherwise in a trough.',
  fields: { currentMps: speedField('Current', 'The speed of the water, which carries the boat along.', [0.5, 2, 8]) },
  act,
  currentMps: ({ currentMps }) => currentMps,
});
