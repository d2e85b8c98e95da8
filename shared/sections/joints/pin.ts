// A pin saves the state in which a section is entered. The section then starts from it, whatever comes before.
import { z } from 'zod';
import { listOf, MAX_REACH_M, numberWithin, roundTo } from '../../core';
import type { Attitude } from '../../geometry';
import { Frame } from '../../geometry';
import { coordinate } from '../tracing/controlPoint';
import type { Joint } from './joint';

/** The spacing of a pin's speeds. */
export const PIN_STEP_M = 1;
const MAX_SPEEDS = 1000;
const DECIMALS = 10;

const xyz = z.tuple([coordinate, coordinate, coordinate], { error: 'must be three numbers' });
const placeM = numberWithin({ min: -MAX_REACH_M, max: MAX_REACH_M, unit: 'm' });
const speedError = 'must be a number from 0 to 1000 m/s';

export const pinSchema = z.strictObject({
  /** A `Frame` on the heartline. */
  position: z.tuple([placeM, placeM, placeM], { error: 'must be three numbers' }),
  orientation: z
    .tuple([coordinate, coordinate, coordinate, coordinate], { error: 'must be four numbers' })
    .refine((parts) => Math.abs(Math.hypot(...parts) - 1) < 0.01, 'must be a unit quaternion'),
  rate: xyz,
  rateSlope: xyz,
  attitude: z.strictObject({
    headingRad: coordinate,
    pitchRad: coordinate,
    bankRad: coordinate,
    headingRatePerM: coordinate,
    pitchRatePerM: coordinate,
  }),
  /** From a car's length before the front car reaches the pin, until the last car has. Empty if it never does. */
  speedsMps: listOf(z.number({ error: speedError }).min(0, speedError).max(1000, speedError), MAX_SPEEDS),
});

export type Pin = z.infer<typeof pinSchema>;

function rounded<Numbers extends number[]>(numbers: Numbers): Numbers {
  return numbers.map((value) => roundTo(value, DECIMALS)) as Numbers;
}

export const withSpeeds = (pin: Omit<Pin, 'speedsMps'>, speedsMps: number[]): Pin => ({
  ...pin,
  speedsMps: speedsMps.map((speedMps) => roundTo(speedMps, 5)),
});

export function createPin(heartline: Frame, attitude: Attitude, speedsMps: number[]): Pin {
  const { x, y, z: zPart, w } = heartline.orientation;
  const place = {
    position: rounded(heartline.position.toArray()),
    orientation: rounded([x, y, zPart, w] as Pin['orientation']),
    rate: rounded(heartline.rate.toArray()),
    rateSlope: rounded(heartline.rateSlope.toArray()),
    attitude,
  };
  return withSpeeds(place, speedsMps);
}

export function jointOfPin(pin: Pin, heartlineM: number): Joint {
  const frame = new Frame();
  frame.position.fromArray(pin.position);
  frame.orientation.fromArray(pin.orientation).normalize();
  frame.rate.fromArray(pin.rate);
  frame.rateSlope.fromArray(pin.rateSlope);
  return { frame, heightM: heartlineM, attitude: pin.attitude };
}
