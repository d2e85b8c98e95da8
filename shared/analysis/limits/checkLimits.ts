// All of the rider limits, each with the windows of a ride in which it could be passed.
import { AXES, type Axis, type Forces } from '../../dynamics';
import type { Breach } from './breach';
import { combinedBreaches, type Ellipse, ellipsesFor, excursionsWithin } from './combined';
import { limitAt, peakLimitG } from './curves';
import { afterAirtimeBreaches, breachIn, durationBreaches, impacts, longExposures } from './duration';
import { exceedancesOf, lastsAtLeast, outerSignal } from './exceedances';
import { AFTER_AIRTIME, curveFor, LONG_EXPOSURE, ONSET, type Restraint, SIGNS, type Sign } from './riderLimits';
import { onsetBreaches, reversalBreaches, reversalWindows, WEIGHTLESS_G } from './transitions';
import { type Bounds, type SeatCheck, type Window, widened } from './windows';

export type LimitCheck = SeatCheck<Breach[]>;

const lengthOf = ({ most }: Bounds): number => most.vertical.length;

function curveChecks(axis: Axis, sign: Sign, rateHz: number, restraint: Restraint): LimitCheck[] {
  const curve = curveFor(axis, sign, restraint);
  const duration: LimitCheck = {
    axes: [axis],
    windowsIn(bounds) {
      // The limit curves only fall with duration, so no seat can breach one unless the car's outer bound does.
      const outer = outerSignal(bounds, axis, sign, rateHz);
      const events = exceedancesOf(outer, limitAt(curve, Infinity));
      return widened(
        events.filter((event) => breachIn(outer, event, axis, curve)),
        lengthOf(bounds),
      );
    },
    run: (forces) => durationBreaches({ values: forces[axis], sign, rateHz }, axis, curve),
  };
  const impact: LimitCheck = {
    axes: [axis],
    windowsIn: (bounds) =>
      widened(
        exceedancesOf(outerSignal(bounds, axis, sign, rateHz), peakLimitG(axis, sign, restraint)),
        lengthOf(bounds),
      ),
    run: (forces) => impacts({ values: forces[axis], sign, rateHz }, axis, curve),
  };
  return [duration, impact];
}

const reversalCheck = (axis: Axis, rateHz: number, restraint: Restraint): LimitCheck => ({
  axes: [axis],
  windowsIn: (bounds) => reversalWindows(bounds, rateHz, axis, restraint),
  run: (forces) => reversalBreaches(forces[axis], rateHz, axis, restraint),
});

const combinedCheck = (ellipse: Ellipse, rateHz: number): LimitCheck => ({
  axes: [ellipse.across.axis, ellipse.up.axis],
  windowsIn: (bounds) => widened(excursionsWithin(bounds, rateHz, ellipse), lengthOf(bounds)),
  run: (forces) => combinedBreaches(forces, rateHz, ellipse),
});

/** Each airtime that may be long enough to lower the vertical limit, with the time after it for which that holds. */
export function afterAirtimeWindows(bounds: Bounds, rateHz: number): Window[] {
  const airtimes = exceedancesOf(outerSignal(bounds, 'vertical', -1, rateHz), 0);
  const long = airtimes.filter((airtime) => lastsAtLeast(airtime, AFTER_AIRTIME.airtimeS));
  return widened(long, lengthOf(bounds), 1, Math.ceil(AFTER_AIRTIME.windowS * rateHz) + 1);
}

function onsetWindows(bounds: Bounds, rateHz: number): Window[] {
  const weightless = exceedancesOf(outerSignal(bounds, 'vertical', -1, rateHz), -WEIGHTLESS_G);
  return widened(weightless, lengthOf(bounds), 1, Math.ceil(ONSET.leastS * rateHz) + 2).filter(({ first, last }) =>
    bounds.most.vertical.subarray(first, last + 1).some((forceG) => forceG > ONSET.toG),
  );
}

function longExposureWindows(bounds: Bounds, rateHz: number): Window[] {
  const heavy = exceedancesOf(outerSignal(bounds, 'vertical', 1, rateHz), LONG_EXPOSURE.verticalG);
  return widened(
    heavy.filter((exceedance) => lastsAtLeast(exceedance, LONG_EXPOSURE.durationS)),
    lengthOf(bounds),
  );
}

/** All the checks. They take forces on the rider's axes, after the 5 Hz filter. */
export function limitChecksFor(rateHz: number, restraint: Restraint): LimitCheck[] {
  const ofVertical = (
    windowsOf: (bounds: Bounds, rateHz: number) => Window[],
    breachesOf: (verticalG: Float64Array, rateHz: number) => Breach[],
  ): LimitCheck => ({
    axes: ['vertical'],
    windowsIn: (bounds) => windowsOf(bounds, rateHz),
    run: ({ vertical }) => breachesOf(vertical, rateHz),
  });
  return [
    ...AXES.flatMap((axis) => [
      ...SIGNS.flatMap((sign) => curveChecks(axis, sign, rateHz, restraint)),
      ...(axis === 'vertical' ? [] : [reversalCheck(axis, rateHz, restraint)]),
    ]),
    ...ellipsesFor(restraint).map((ellipse) => combinedCheck(ellipse, rateHz)),
    ofVertical(afterAirtimeWindows, afterAirtimeBreaches),
    ofVertical(onsetWindows, onsetBreaches),
    ofVertical(longExposureWindows, longExposures),
  ];
}

/** For one seat. */
export function checkLimits(filtered: Forces, rateHz: number, restraint: Restraint): Breach[] {
  return limitChecksFor(rateHz, restraint).flatMap((check) => check.run(filtered));
}
