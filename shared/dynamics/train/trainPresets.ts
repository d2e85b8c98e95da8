import { initialValues } from '../../core';
import { createBody } from './carBodies';
import { areBuiltAlike, TRAIN_FIELDS, type Train } from './trainFields';

const preset = (label: string, values: Partial<Train>): { label: string; train: Train } => ({
  label,
  train: { ...initialValues(TRAIN_FIELDS), ...values },
});

/** Typical of each kind of train, and no maker's figures. Drag is ρ·CdA / 2m, with a CdA of 2 to 4 m². */
export const TRAIN_PRESETS = {
  sitDown: preset('Sit-down', {}),
  hyper: preset('Hyper', {
    carStyle: 'open',
    restraint: 'lapBar',
    cars: 8,
    carLengthM: 1.9,
    seatsPerRow: 4,
    carMassKg: 1100,
    friction: 0.012,
    dragPerM: 0.00016,
  }),
  inverted: preset('Inverted', {
    carStyle: 'floorless',
    cars: 8,
    carLengthM: 1.6,
    seatsPerRow: 4,
    carMassKg: 1100,
    heartlineM: -1.1,
    dragPerM: 0.00021,
  }),
  wing: preset('Wing', {
    carStyle: 'floorless',
    seatGapM: 2.3,
    cars: 6,
    carLengthM: 2.2,
    seatsPerRow: 4,
    carMassKg: 1700,
    heartlineM: 0.5,
    dragPerM: 0.0002,
  }),
  dive: preset('Dive', {
    carStyle: 'floorless',
    cars: 3,
    carLengthM: 2.2,
    seatsPerRow: 8,
    carMassKg: 3000,
    heartlineM: 1.8,
    dragPerM: 0.0002,
  }),
  family: preset('Family', {
    carStyle: 'rounded',
    restraint: 'lapBar',
    cars: 5,
    carLengthM: 2.2,
    rowsPerCar: 2,
    carMassKg: 550,
    heartlineM: 0.9,
    dragPerM: 0.00028,
  }),
  wooden: preset('Wooden', {
    carStyle: 'classic',
    restraint: 'lapBar',
    cars: 6,
    carLengthM: 2.4,
    rowsPerCar: 2,
    carMassKg: 850,
    heartlineM: 1,
    friction: 0.02,
    dragPerM: 0.00022,
  }),
  spinning: preset('Spinning', {
    body: createBody('spinning'),
    carStyle: 'rounded',
    restraint: 'lapBar',
    cars: 3,
    carLengthM: 2.6,
    rowsPerCar: 2,
    carMassKg: 650,
    heartlineM: 1.3,
    dragPerM: 0.0004,
  }),
  boat: preset('Water coaster', {
    body: createBody('boat'),
    carStyle: 'rounded',
    restraint: 'lapBar',
    cars: 1,
    carLengthM: 4.4,
    rowsPerCar: 4,
    carMassKg: 1000,
    heartlineM: 1.45,
    dragPerM: 0.0006,
  }),
};

export type TrainPresetName = keyof typeof TRAIN_PRESETS;

/** The preset that a train still equals, if any. */
export function presetOf(train: Train): TrainPresetName | undefined {
  const names = Object.keys(TRAIN_PRESETS) as TrainPresetName[];
  return names.find((name) => areBuiltAlike(TRAIN_PRESETS[name].train, train));
}
