// What can go wrong with spinning cars.
import { unwrapAngle } from '../math/scalar';
import { tubRadiusM } from '../ride/bodies/tub';
import { toDegrees } from '../units';
import { describeDepth } from './clearance/intrusions';
import { describePlace, error, type Finding, placeAtStep, warning } from './finding';
import type { SeatedRide } from './seats';
import { placeOfCar, worstOf } from './worstCar';

/** Thirty turns a minute. No limit is published, so this one is Camelback's own. */
export const MAX_SPIN_DPS = 180;
/** Riders can step out of a car that is no farther round than this. */
const MAX_PARKED_DEG = 10;

function fastSpinFinding(ride: SeatedRide): Finding | null {
  const { value, car, step } = worstOf(ride.run.cars ?? [], ({ rates }, at) =>
    Math.abs(toDegrees(rates.spin?.[at] ?? 0)),
  );
  if (value <= MAX_SPIN_DPS) return null;
  const place = placeOfCar(ride, car, step);
  return {
    ...warning('spin-rate'),
    message: `Car ${car + 1} spins at ${Math.round(value / 6)} turns a minute at ${describePlace(ride.track, place.distanceM)}.`,
    value,
    limit: MAX_SPIN_DPS,
    unit: '°/s',
    hint: 'Add damping, bank the turns before it, or lock the cars there.',
    ...place,
  };
}

function parkingFinding(ride: SeatedRide): Finding | null {
  const { run } = ride;
  if (run.outcome !== 'completed' || !run.arrival) return null;
  const end = run.frontM.length - 1;
  const anglesDeg = (run.cars ?? []).map(({ places }) => Math.abs(toDegrees(unwrapAngle(places.spin?.[end] ?? 0, 0))));
  const value = Math.max(...anglesDeg);
  const car = anglesDeg.indexOf(value);
  if (value <= MAX_PARKED_DEG) return null;
  return {
    ...warning('spin-parking'),
    message: `Car ${car + 1} is still turned by ${Math.round(value)}° when the train stops.`,
    value,
    limit: MAX_PARKED_DEG,
    unit: '°',
    hint: 'Put a spin lock on the brake run.',
    ...placeOfCar(ride, car, end),
  };
}

function touchingFinding(ride: SeatedRide): Finding | null {
  const { train } = ride;
  const [value, limit] = [2 * tubRadiusM(train), train.carLengthM];
  if (train.cars === 1 || value <= limit) return null;
  return {
    ...error('spin-room'),
    message: `The tubs would strike each other: each is ${describeDepth(value - limit)} wider than its car is long.`,
    value,
    limit,
    unit: 'm',
    hint: 'Lengthen the cars, or take out seats.',
    ...placeAtStep(ride, 0),
  };
}

export function spinFindingsOf(ride: SeatedRide): Finding[] {
  if (ride.train.body?.kind !== 'spinning') return [];
  return [touchingFinding(ride), fastSpinFinding(ride), parkingFinding(ride)].filter((finding) => finding !== null);
}
