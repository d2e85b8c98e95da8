// Cameras and accelerometers that have been pinned to things.
import { z } from 'zod';
import {
  listOf,
  MAX_INSTRUMENTS,
  MAX_LAKES,
  MAX_REACH_M,
  nameSchema,
  numberField,
  numberWithin,
  schemasOf,
  type ValuesOf,
} from '../../core';
import { TRAIN_FIELDS } from '../../dynamics';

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

/** Cars count from 1 at the front. The coaster is named only in a design of several. */
export type OnCar = { car: number; coasterId?: string };

/** Lakes count from 1 in their list. */
export type Mount = { on: 'park' } | ({ on: 'car' } & OnCar) | { on: 'boat'; lake: number };

/** The point and the surface's normal are on the axes of what it is on. One in the park follows the train. */
export type PinnedCamera = { name: string; pointM: Xyz; normal: Xyz } & Mount & ValuesOf<typeof GAZE_FIELDS>;

/** The point is on its car's axes. */
export type Sensor = { name: string; pointM: Xyz } & OnCar;

export interface Instruments {
  cameras: PinnedCamera[];
  sensors: Sensor[];
}

export type InstrumentKind = keyof Instruments;

export type Instrument = PinnedCamera | Sensor;

export const isOnCar = (instrument: Instrument): instrument is Instrument & OnCar => 'car' in instrument;

export const NO_INSTRUMENTS: Instruments = { cameras: [], sensors: [] };

export function keeping({ cameras, sensors }: Instruments, isKept: (each: Instrument) => boolean): Instruments {
  return { cameras: cameras.filter(isKept), sensors: sensors.filter(isKept) };
}

/** Those on a car that name no coaster are given to this one. */
export function ownedBy(coasterId: string, { cameras, sensors }: Instruments): Instruments {
  const owned = <Each extends Instrument>(each: Each): Each => (isOnCar(each) ? { coasterId, ...each } : each);
  return { cameras: cameras.map(owned), sensors: sensors.map(owned) };
}

function xyzWithin(max: number): z.ZodType<Xyz> {
  const schema = numberWithin({ min: -max, max });
  return z.tuple([schema, schema, schema], { error: 'must be three numbers' });
}

/** Farther than any part of the largest car. */
const MAX_ON_CAR_M = 30;

const onCar = { coasterId: nameSchema.optional(), car: TRAIN_FIELDS.cars.schema };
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
        z.strictObject({ on: z.literal('car'), ...onCar, ...camera }),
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
  sensors: listOf(z.strictObject({ name: nameSchema, ...onCar, pointM: xyzWithin(MAX_ON_CAR_M) }), MAX_INSTRUMENTS),
});
