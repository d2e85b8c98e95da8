// Straight track that stops a train, locks it, and moves with it. The next section starts from where it has moved to.
import { choiceField, type NumberField, numberField, toRadians } from '../../core';
import type { Shape } from '../tracing/shape';
import { degreesField, lengthField, metresField, sideField } from './commonFields';
import { defineSection, type Entry } from './sectionKind';
import { straight } from './straight';

function secondsField(label: string, hint: string, min: number, initial: number): NumberField {
  return numberField({ label, hint, unit: 's', min, max: 120, step: 0.5, initial });
}

const durationField = (initial: number): NumberField =>
  secondsField('Time to move', 'It starts and stops smoothly, and takes as long to go back empty.', 1, initial);

const length = { lengthM: { ...lengthField, hint: 'The whole train has to fit on it.' } };

const leaving = {
  leavesBy: choiceField({
    label: 'Train leaves by',
    hint: 'The near end is the one that it came in at. By that, it goes on facing the other way.',
    options: { farEnd: 'The far end', nearEnd: 'The near end' },
    initial: 'farEnd',
  }),
  pauseS: secondsField('Pause', 'The train stands this long before the track moves, and again after.', 0.5, 2),
  speedMps: numberField({
    label: 'Send on at',
    hint: 'The speed at which its tyres move the train.',
    unit: 'm/s',
    min: 0.5,
    max: 10,
    step: 0.5,
    initial: 2.5,
  }),
};

const shape = (values: { lengthM: number }, entry: Entry): Shape => straight.shape(values, entry);

export const dropTrack = defineSection({
  label: 'Drop track',
  isJunction: true,
  fields: {
    ...length,
    fallM: { ...metresField('Free fall', 'Riders are weightless for this far.', [0.5, 3, 60]), step: 0.5 },
    brakingM: {
      ...metresField('Braking', 'The further drop in which it stops. Shorter is harder.', [0.5, 4, 60]),
      step: 0.5,
    },
    ...leaving,
  },
  shape,
  movement: ({ fallM, brakingM }) => ({ upM: -(fallM + brakingM), pace: { fallM, brakingM } }),
});

export const tiltTrack = defineSection({
  label: 'Tilt track',
  isJunction: true,
  fields: {
    ...length,
    tiltDeg: degreesField('Tilt', 'It tips about its middle. −90 points the train straight down.', [-90, -90, 90]),
    durationS: durationField(8),
    ...leaving,
  },
  shape,
  movement: ({ tiltDeg, durationS }) => ({ pitchRad: toRadians(tiltDeg), pace: { durationS } }),
});

export const turntable = defineSection({
  label: 'Turntable',
  isJunction: true,
  fields: {
    ...length,
    turnDeg: {
      ...degreesField('Turn', 'It turns about its middle, positive to the right.', [-720, 90, 720]),
      isSigned: true,
    },
    durationS: durationField(8),
    ...leaving,
  },
  shape,
  movement: ({ turnDeg, durationS }) => ({ headingRad: toRadians(turnDeg), pace: { durationS } }),
});

export const elevator = defineSection({
  label: 'Elevator',
  isJunction: true,
  fields: {
    ...length,
    liftM: metresField('Lift', 'How far it takes the train straight up, or down if negative.', [-150, 20, 150]),
    durationS: durationField(10),
    ...leaving,
  },
  shape,
  movement: ({ liftM, durationS }) => ({ upM: liftM, pace: { durationS } }),
});

const countField = (label: string, hint: string, initial: number): NumberField =>
  numberField({ label, hint, unit: '', min: 0, max: 6, step: 1, initial, isWhole: true });

const table = {
  ...length,
  side: { ...sideField, hint: 'The side that it slides to, where the storage tracks are.' },
  storageTracks: countField('Storage tracks', 'Side by side, each as long as the table.', 2),
  storageAt: choiceField({
    label: 'Storage is',
    hint: 'Which end of the table the storage tracks meet.',
    options: { behind: 'Behind it', ahead: 'Ahead of it' },
    initial: 'behind',
  }),
  spacingM: metresField('Spacing', 'From one track to the next.', [3, 5, 20]),
  spareTrains: countField('Spare trains', 'They are parked one to a storage track, and do not run.', 1),
  slideM: metresField(
    'Slide in the ride',
    'At 0 trains run straight over it. Otherwise it carries each one sideways.',
    [0, 0, 50],
  ),
};

const slidingTable = { ...table, durationS: durationField(6), ...leaving };

export const transferTable = defineSection({
  label: 'Transfer table',
  isJunction: true,
  fields: slidingTable,
  fieldsFor: ({ slideM }) => (slideM > 0 ? slidingTable : table),
  shape,
  movement: ({ side, slideM, durationS }) =>
    slideM > 0 ? { rightM: side === 'right' ? slideM : -slideM, pace: { durationS } } : null,
});
