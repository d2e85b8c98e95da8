// What can go wrong with spinning cars.

import { toDegrees, unwrapAngle } from '../../core';
import { type CarMotion, stationsIn, stopTimeOf, tubRadiusM } from '../../dynamics';
import { createFault } from '../findings/fault';
import { type Finding, namedPlace, placeAtStep } from '../findings/finding';
import { placeOfCar, worstOf } from '../findings/worstCar';
import type { Ride, SeatedRide } from '../ride/ride';
import { visitsIn } from '../ride/visits';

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

/** The steps at which riders may step out: the ride's last, and the first at rest on any other platform. */
function unloadingStepsOf(ride: Ride): number[] {
  const { run, course } = ride;
  const platforms = stationsIn(course.zones).filter(({ device }) => stopTimeOf(device) > 0);
  const stops = (platforms.length > 0 ? visitsIn(ride)(platforms) : []).flatMap(({ step, speedsMps }) =>
    step > 0 && speedsMps.includes(0) ? step + speedsMps.indexOf(0) : [],
  );
  return run.outcome === 'completed' && run.arrival ? [...stops, run.frontM.length - 1] : stops;
}

function parkingFinding(ride: SeatedRide, step: number): Finding | null {
  const angleDegOf = ({ places }: CarMotion): number => Math.abs(toDegrees(unwrapAngle(places.spin?.[step] ?? 0, 0)));
  const anglesDeg = (ride.run.cars ?? []).map(angleDegOf);
  const value = Math.max(...anglesDeg);
  const car = anglesDeg.indexOf(value);
  if (value <= MAX_PARKED_DEG) return null;
  return {
    ...createFault('spin-parking', { value, limit: MAX_PARKED_DEG, unit: '°', car: car + 1 }),
    ...placeOfCar(ride, car, step),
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

export function spinFindingsOf(ride: Ride): Finding[] {
  if (ride.train.body?.kind !== 'spinning') return [];
  const parking = unloadingStepsOf(ride).map((step) => parkingFinding(ride, step));
  return [touchingFinding(ride), fastSpinFinding(ride), ...parking].filter((finding) => finding !== null);
}
