import { Quaternion, Vector3 } from 'three';
import { seededRandom } from '../../shared/core/math/random';
import { betweenEntries } from '../../shared/core/math/scalar';
import { G } from './designs';

export function randomOf(seed) {
  const next = seededRandom(1 + ((seed * 7919 + 104729) % 2147483646));
  for (let draw = 0; draw < 3; draw++) next();
  const normal = () => Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next());
  return { next, normal, between: (low, high) => low + (high - low) * next() };
}

/** The same track, run differently: other losses, and lifts at `liftFactor` times their speed. */
export function asReallyRun(design, train, liftFactor = 1) {
  const [track] = structuredClone(design).tracks;
  for (const device of track.sections.flatMap(({ devices }) => devices)) {
    if (device.kind === 'lift' || device.kind === 'cableLift') device.speedMps *= liftFactor;
  }
  return { ...track, train: { ...track.train, ...train } };
}

/** Rows of seconds and m/s², with the car's up and forward as the phone has them. `onCar` is at 60 Hz. */
export function phoneRecording(
  onCar,
  { seed = 1, rateHz = 100, noiseG = 0.05, waitsS = [20, 15], gain = 1, offsetG = [0, 0, 0] } = {},
) {
  const { normal, between } = randomOf(seed);
  const turn = new Quaternion(normal(), normal(), normal(), normal()).normalize();
  const rideS = (onCar.vertical.length - 1) / 60;
  const rows = [];
  for (let timeS = 0; timeS < waitsS[0] + rideS + waitsS[1]; timeS += between(0.4, 1.6) / rateHz) {
    const step = 60 * (timeS - waitsS[0]);
    const isRiding = step >= 0 && step <= 60 * rideS;
    const felt = isRiding
      ? [onCar.lateral, onCar.vertical, onCar.longitudinal].map((values) => betweenEntries(values, step))
      : [0, 1, 0];
    const read = new Vector3(...felt).applyQuaternion(turn).toArray();
    rows.push([timeS, ...read.map((forceG, axis) => G * (gain * forceG + offsetG[axis] + noiseG * normal()))]);
  }
  return { rows, up: new Vector3(0, 1, 0).applyQuaternion(turn), forward: new Vector3(0, 0, 1).applyQuaternion(turn) };
}

export const PHYPHOX_HEADER = '"Time (s)","Acceleration x (m/s^2)","Acceleration y (m/s^2)","Acceleration z (m/s^2)"';

export const csvOf = (rows, header = PHYPHOX_HEADER) =>
  [
    header,
    ...rows.map((row) => row.map((value) => (typeof value === 'number' ? value.toFixed(5) : value)).join(',')),
  ].join('\n');
