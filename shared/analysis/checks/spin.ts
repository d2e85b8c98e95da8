// What can go wrong with spinning cars.

import { toDegrees, unwrapAngle } from '../../core';
import { tubRadiusM } from '../../dynamics';
import { createFault } from '../findings/fault';
import { type Finding, namedPlace, placeAtStep } from '../findings/finding';
import { placeOfCar, worstOf } from '../findings/worstCar';
import type { SeatedRide } from '../ride/ride';

/** Thirty turns a minute. No limit is published, so this one is Camelback's own. */
const MAX_SPIN_DPS = 180;
/** Riders can step out of a car that is no farther round than this. */
const MAX_PARKED_DEG = 10;

function fastSpinFinding(ride: SeatedRide): Finding | null {
  const { value, car, step } = worstOf(ride.run.cars ?? [], ({ rates }, at) =>
    Math.abs(toDegrees(rates.spin?.[at] ?? 0)),
  );
  if (value <= MAX_SPIN_DPS) return null;
  const place = placeOfCar(ride, car, step);
  return {
    ...createFault('spin-rate', {
      value,
      limit: MAX_SPIN_DPS,
      unit: '°/s',
      car: car + 1,
      ...namedPlace(ride.track, place.distanceM),
    }),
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
    ...createFault('spin-parking', { value, limit: MAX_PARKED_DEG, unit: '°', car: car + 1 }),
    ...placeOfCar(ride, car, end),
  };
}

function touchingFinding(ride: SeatedRide): Finding | null {
  const { train } = ride;
  const [value, limit] = [2 * tubRadiusM(train), train.carLengthM];
  if (train.cars === 1 || value <= limit) return null;
  return {
    ...createFault('spin-room', { value, limit, unit: 'm' }),
    ...placeAtStep(ride, 0),
  };
}

export function spinFindingsOf(ride: SeatedRide): Finding[] {
  if (ride.train.body?.kind !== 'spinning') return [];
  return [touchingFinding(ride), fastSpinFinding(ride), parkingFinding(ride)].filter((finding) => finding !== null);
}
