// The options of a ride and of an import, which several commands share.

import { InvalidArgumentError, Option } from 'commander';
import { type ChoiceField, type NumberField, parseTypedNumber } from '../shared/core';
import { OPERATION_FIELDS, TRAIN_FIELDS } from '../shared/dynamics';
import { IMPORT_FIELDS } from '../shared/formats';
import { ROW_FIELD } from '../shared/pipeline';
import { START_FIELDS } from '../shared/sections';

/** An option with the same range as the field of a design that it stands in for. */
export function numberOption(flags: string, description: string, field: NumberField): Option {
  return new Option(flags, description).argParser((text) => {
    const result = field.schema.safeParse(parseTypedNumber(text));
    if (!result.success) throw new InvalidArgumentError(`It ${result.error.issues[0].message}.`);
    return result.data;
  });
}

export const coasterOption = (description: string): Option => new Option('--coaster <name>', description);

export const rideOptions = (): Option[] => [
  coasterOption('which of the design’s coasters the figures are for (default: the first with track)'),
  numberOption(
    '--speed <m/s>',
    'start at this speed on the first point; infer nothing for another program’s track',
    START_FIELDS.speedMps,
  ),
  numberOption('--cars <n>', 'number of cars, one row each', TRAIN_FIELDS.cars),
  numberOption('--car-length <m>', 'distance between cars', TRAIN_FIELDS.carLengthM),
  numberOption('--row <k>', 'the row to report, from 1 at the front (default: the middle)', ROW_FIELD),
  numberOption(
    '--seat <k>',
    'the seat to report, from 1 at the left (default: the centre line)',
    TRAIN_FIELDS.seatsPerRow,
  ),
  numberOption('--trains <n>', 'number of trains on the circuit', OPERATION_FIELDS.trains),
  numberOption('--dwell <s>', 'how long a train stands in the station', OPERATION_FIELDS.dwellS),
  numberOption('--heartline <m>', 'height above the rails at which forces are measured', TRAIN_FIELDS.heartlineM),
  numberOption('--friction <mu>', 'rolling friction coefficient', TRAIN_FIELDS.friction),
  new Option('--friction-model <model>', 'what friction is proportional to').choices(
    Object.keys(TRAIN_FIELDS.frictionModel.options),
  ),
  numberOption('--drag <1/m>', 'the train slows by this times its speed squared', TRAIN_FIELDS.dragPerM),
  splineOption(),
];

export const choiceOption = (flags: string, description: string, { options }: ChoiceField): Option =>
  new Option(flags, description).choices(Object.keys(options));

export const splineOption = (): Option =>
  choiceOption(
    '--spline <line>',
    'the line that another program’s points lie on (default: rails, or what an element says)',
    IMPORT_FIELDS.line,
  );

/** With `splineOption`, an answer to each of the import dialog's questions. */
export const importOptions = (): Option[] => [
  choiceOption('--units <unit>', 'of another program’s points (default: what the file says, or m)', IMPORT_FIELDS.unit),
  numberOption('--scale <factor>', 'multiply the points’ coordinates', IMPORT_FIELDS.scale),
  choiceOption(
    '--up <axis>',
    'the points’ up axis (default: what the file says, or what makes a ride)',
    IMPORT_FIELDS.upAxis,
  ),
  numberOption('--smoothing <m>', 'iron out bumps shorter than this', IMPORT_FIELDS.smoothingM),
  new Option('--ease', 'widen the bends of a list of points that are too tight for riders'),
  new Option('--no-ease', 'keep to its points (the default)'),
  new Option('--close-gap', 'join the ends of an imported track'),
  new Option('--no-close-gap', 'leave them open, even where they face each other'),
  new Option('--devices', 'give an imported track a station, lifts, launches and brakes'),
  new Option('--no-devices', 'give it none'),
  new Option('--raise', 'lift an imported track clear of the ground'),
  new Option('--no-raise', 'keep the file’s heights'),
  numberOption('--track <n>', 'which of an FVD++ project’s tracks, from 1', IMPORT_FIELDS.track),
  new Option('--splines', 'keep every FVD++ section as a spline'),
];
