// Whether any force between two bounds could pass a limit, so that a whole car can be cleared at once.
import { extremesOf } from '../../math/scalar';
import { AXES, type Axis, type Forces } from '../../ride/seatForces';
import { type Ellipse, type EllipseAxis, ellipsesFor, shareOfRadius } from './combined';
import { limitAt, peakLimitG } from './curves';
import { durationBreaches, longExposures } from './duration';
import { AFTER_AIRTIME, curveFor, ONSET, REVERSAL, type Restraint, SIGNS, type Sign } from './riderLimits';
import { lastsAtLeast, stretchesBeyond } from './stretches';
import { WEIGHTLESS_G } from './transitions';

/** Filtered, and on the rider's axes. */
export interface Bounds {
  least: Forces;
  most: Forces;
}

/** The largest size that each axis reaches, each way. */
type Peaks = Record<Axis, Record<Sign, number>>;

function mayPassOnAxis(bounds: Bounds, peaks: Peaks, axis: Axis, rateHz: number, restraint: Restraint): boolean {
  return SIGNS.some((sign) => {
    const share = axis === 'vertical' ? 1 : REVERSAL.share;
    if (peaks[axis][sign] > share * peakLimitG(axis, sign, restraint)) return true;
    const curve = curveFor(axis, sign, restraint);
    if (peaks[axis][sign] <= limitAt(curve, Infinity)) return false;
    // The curves only fall, so a force that is never further out passes them no sooner.
    const values = (sign > 0 ? bounds.most : bounds.least)[axis];
    return durationBreaches({ values, sign, rateHz }, axis, curve).length > 0;
  });
}

function mayLeave({ least, most }: Bounds, peaks: Peaks, { across, up }: Ellipse): boolean {
  const reach = (radii: EllipseAxis, leastG: number, mostG: number): number =>
    Math.max(shareOfRadius(radii, leastG), shareOfRadius(radii, mostG)) ** 2;
  const peakReach = (radii: EllipseAxis): number => reach(radii, -peaks[radii.axis][-1], peaks[radii.axis][1]);
  if (peakReach(across) + peakReach(up) <= 1) return false;
  const [leastAcross, mostAcross, leastUp, mostUp] = [
    least[across.axis],
    most[across.axis],
    least[up.axis],
    most[up.axis],
  ];
  for (let index = 0; index < mostUp.length; index++) {
    if (reach(across, leastAcross[index], mostAcross[index]) + reach(up, leastUp[index], mostUp[index]) > 1)
      return true;
  }
  return false;
}

function mayPassAfterAirtime({ least, most }: Bounds, rateHz: number): boolean {
  const weightless = stretchesBeyond({ values: least.vertical, sign: -1, rateHz }, -WEIGHTLESS_G);
  if (weightless.length === 0) return false;
  const heavy = stretchesBeyond({ values: most.vertical, sign: 1, rateHz }, ONSET.toG);
  return weightless.some(
    (airtime) =>
      lastsAtLeast(airtime, AFTER_AIRTIME.airtimeS) ||
      heavy.some(({ startS, endS }) => endS > airtime.startS && startS < airtime.endS + ONSET.leastS),
  );
}

/** If false, `checkLimits` finds nothing in any force that stays between the bounds. */
export function mayBreach(bounds: Bounds, rateHz: number, restraint: Restraint): boolean {
  const peaksOf = (axis: Axis): Peaks[Axis] => ({
    1: extremesOf(bounds.most[axis]).max,
    [-1]: -extremesOf(bounds.least[axis]).min,
  });
  const peaks = { vertical: peaksOf('vertical'), lateral: peaksOf('lateral'), longitudinal: peaksOf('longitudinal') };
  return (
    AXES.some((axis) => mayPassOnAxis(bounds, peaks, axis, rateHz, restraint)) ||
    ellipsesFor(restraint).some((ellipse) => mayLeave(bounds, peaks, ellipse)) ||
    mayPassAfterAirtime(bounds, rateHz) ||
    longExposures(bounds.most.vertical, rateHz).length > 0
  );
}
