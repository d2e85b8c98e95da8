import { choiceField, type NumberField, numberField, type ValuesOf } from '../../core';
import type { CarBody } from './carBodies';

const heartlineM = numberField({
  label: 'Heartline',
  hint: 'Height of the rider’s chest above the rails, where forces are measured. Negative for inverted trains.',
  unit: 'm',
  min: -3,
  max: 3,
  step: 0.1,
  initial: 1.1,
});

function count(label: string, hint: string, max: number, initial: number): NumberField {
  return numberField({ label, hint, unit: '', min: 1, max, step: 1, initial, isWhole: true });
}

/** Ride conditions. They never move the rails. */
export const TRAIN_FIELDS = {
  cars: count('Cars', 'Equal cars, rigidly coupled.', 40, 6),
  carLengthM: numberField({
    label: 'Car length',
    hint: 'Distance from one car to the next along the rails.',
    unit: 'm',
    min: 0.1,
    max: 20,
    step: 0.1,
    initial: 2.4,
  }),
  rowsPerCar: count('Rows per car', 'Rows are spread evenly along the car.', 4, 1),
  seatsPerRow: count('Seats per row', 'Riders side by side.', 10, 2),
  seatGapM: numberField({
    label: 'Centre gap',
    hint: 'Between the two halves of a row. A wing train’s seats hang on either side of the track.',
    unit: 'm',
    min: 0,
    max: 5,
    step: 0.1,
    initial: 0,
  }),
  carStyle: choiceField({
    label: 'Cars’ shape',
    hint: 'Only for the eye. With a negative heartline, the seats hang below the track whatever is chosen.',
    options: { sleek: 'Sleek', open: 'Open sides', floorless: 'Floorless', rounded: 'Rounded', classic: 'Classic' },
    initial: 'sleek',
  }),
  restraint: choiceField({
    label: 'Restraint',
    hint: 'What holds the riders in.',
    options: { lapBar: 'Lap bar', shoulder: 'Over the shoulder' },
    initial: 'shoulder',
  }),
  seating: choiceField({
    label: 'Seats',
    hint: 'Forces are reported on the rider’s own axes, so they turn with the seat.',
    options: { forward: 'Face forward', backward: 'Face backward', flying: 'Flying' },
    initial: 'forward',
  }),
  carMassKg: numberField({
    label: 'Empty car',
    hint: 'Mass matters to air drag, and to launches at their force or power limit.',
    unit: 'kg',
    min: 50,
    max: 20_000,
    step: 50,
    initial: 1000,
  }),
  loadPercent: numberField({
    label: 'Load',
    hint: 'The share of seats taken, by adults of average weight.',
    unit: '%',
    min: 0,
    max: 100,
    step: 10,
    initial: 100,
  }),
  heartlineM,
  frictionModel: choiceField({
    label: 'Friction model',
    hint: 'Real wheels lose more under load. FVD++ charges the same friction everywhere.',
    options: { load: 'By wheel load', constant: 'Constant' },
    initial: 'load',
  }),
  friction: numberField({
    label: 'Friction',
    hint: 'Rolling coefficient: about 0.015 by wheel load, or 0.03 if constant.',
    unit: '',
    min: 0,
    max: 1,
    step: 0.001,
    initial: 0.015,
  }),
  dragPerM: numberField({
    label: 'Air drag',
    hint: 'A full train slows by this times its speed squared; a lighter one, by more.',
    unit: '1/m',
    min: 0,
    max: 0.1,
    step: 0.00001,
    initial: 0.00022,
  }),
};

/** Both count from 1: at the front, and at the left of the car. */
export type SeatPlace = [row: number, seat: number];

export type Train = ValuesOf<typeof TRAIN_FIELDS> & {
  /** Without it, the cars are fixed to their wheels. */
  body?: CarBody;
  /** The load is a share of the other seats. */
  emptySeats?: SeatPlace[];
};

/** In all but which seats are empty. */
export function areBuiltAlike(one: Train, other: Train): boolean {
  const keys = Object.keys(TRAIN_FIELDS) as (keyof Train)[];
  return keys.every((key) => one[key] === other[key]) && JSON.stringify(one.body) === JSON.stringify(other.body);
}
