// Cameras and accelerometers that have been pinned to things.
import { z } from 'zod';
import {
  InputError,
  listOf,
  MAX_INSTRUMENTS,
  MAX_LAKES,
  MAX_REACH_M,
  nameSchema,
  numberField,
  numberWithin,
  quoted,
  schemasOf,
  type ValuesOf,
} from '../core';
import { TRAIN_FIELDS } from '../dynamics';
import type { Design } from './design';

type Xyz = [x: number, y: number, z: number];

export const GAZE_FIELDS = {
  turnDeg: numberField({
    label: 'Turn',
    hint: 'To the right of straight ahead.',
    unit: '°',
    min: -180,
    max: 180,
    step: 5,
    initial: 0,
  }),
  tiltDeg: numberField({ label: 'Tilt', hint: 'Above level.', unit: '°', min: -89, max: 89, step: 5, initial: 0 }),
};

/** Cars count from 1 at the front, and lakes from 1 in their list. */
export type Mount = { on: 'park' } | { on: 'car'; car: number } | { on: 'boat'; lake: number };

/** The point and the surface's normal are on the axes of what it is on. One in the park follows the train. */
export type PinnedCamera = { name: string; pointM: Xyz; normal: Xyz } & Mount & ValuesOf<typeof GAZE_FIELDS>;

/** The point is on its car's axes. */
export type Sensor = { name: string; car: number; pointM: Xyz };

export interface Instruments {
  cameras: PinnedCamera[];
  sensors: Sensor[];
}

export type InstrumentKind = keyof Instruments;

function xyzWithin(max: number): z.ZodType<Xyz> {
  const schema = numberWithin({ min: -max, max });
  return z.tuple([schema, schema, schema], { error: 'must be three numbers' });
}

/** Farther than any part of the largest car. */
const MAX_ON_CAR_M = 30;

const car = TRAIN_FIELDS.cars.schema;
const camera = {
  name: nameSchema,
  pointM: xyzWithin(MAX_REACH_M),
  normal: xyzWithin(1),
  ...schemasOf(GAZE_FIELDS),
};

export const instrumentsSchema: z.ZodType<Instruments> = z.strictObject({
  cameras: listOf(
    z.discriminatedUnion(
      'on',
      [
        z.strictObject({ on: z.literal('park'), ...camera }),
        z.strictObject({ on: z.literal('car'), car, ...camera }),
        z.strictObject({
          on: z.literal('boat'),
          lake: numberWithin({ min: 1, max: MAX_LAKES, isWhole: true }),
          ...camera,
        }),
      ],
      { error: 'must be park or car or boat' },
    ),
    MAX_INSTRUMENTS,
  ),
  sensors: listOf(z.strictObject({ name: nameSchema, car, pointM: xyzWithin(MAX_ON_CAR_M) }), MAX_INSTRUMENTS),
});

const NONE: Instruments = { cameras: [], sensors: [] };

export const instrumentsOf = (design: Design): Instruments => design.instruments ?? NONE;

export function withInstruments(design: Design, changes: Partial<Instruments>): Design {
  const { instruments: _replaced, ...bare } = design;
  const instruments = { ...instrumentsOf(design), ...changes };
  const counts = [instruments.cameras.length, instruments.sensors.length];
  if (Math.max(...counts) > MAX_INSTRUMENTS) {
    throw new InputError(`a design can have at most ${MAX_INSTRUMENTS} cameras, and as many sensors`);
  }
  return Math.max(...counts) > 0 ? { ...bare, instruments } : bare;
}

export function changeInstrument(design: Design, kind: InstrumentKind, index: number, changes: object): Design {
  const changed = instrumentsOf(design)[kind].map((each, at) => (at === index ? { ...each, ...changes } : each));
  return withInstruments(design, { [kind]: changed });
}

export const removeInstrument = (design: Design, kind: InstrumentKind, index: number): Design =>
  withInstruments(design, { [kind]: instrumentsOf(design)[kind].toSpliced(index, 1) });

/** The first of "Camera 1", "Camera 2" and so on that is free. */
export function freeName(stem: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let serial = 1;
  while (taken.has(`${stem} ${serial}`)) serial++;
  return `${stem} ${serial}`;
}

/** For when a lake is removed: the cameras on its boat go with it, and those on later boats stay on them. */
export function withoutBoat(design: Design, lake: number): Design {
  const cameras = instrumentsOf(design).cameras.flatMap((each): PinnedCamera[] => {
    if (each.on !== 'boat' || each.lake < lake) return [each];
    return each.lake === lake ? [] : [{ ...each, lake: each.lake - 1 }];
  });
  return withInstruments(design, { cameras });
}

export function sensorNamed(design: Design, name: string): Sensor {
  const { sensors } = instrumentsOf(design);
  const sensor = sensors.find((each) => each.name === name);
  if (sensor) return sensor;
  const known = sensors.length > 0 ? sensors.map((each) => quoted(each.name)).join(', ') : 'none';
  throw new InputError(`there is no sensor named ${quoted(name)}. The design has ${known}`);
}
