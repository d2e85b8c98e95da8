// All of the rider limits, for one seat.
import { extremesOf } from '../../math/scalar';
import { AXES, type Forces, perAxis } from '../../ride/seatForces';
import type { Breach } from './breach';
import { combinedBreaches, type Ellipse, type EllipseAxis, ellipsesFor, shareOfRadius } from './combined';
import { limitAt, peakLimitG } from './curves';
import { afterAirtimeBreaches, durationBreaches, impacts, longExposures } from './duration';
import { curveFor, REVERSAL, type Restraint, SIGNS } from './riderLimits';
import { onsetBreaches, reversalBreaches } from './transitions';

/**
 * `filtered` is on the rider's axes, after the 5 Hz filter. A train has many seats and most pass most rules by a
 * wide margin, so a rule is skipped where the extremes alone show that it holds.
 */
export function checkLimits(filtered: Forces, rateHz: number, restraint: Restraint): Breach[] {
  const extremes = perAxis(filtered, extremesOf);
  const breaches: Breach[][] = [];
  for (const axis of AXES) {
    const values = filtered[axis];
    let mayReverse = false;
    for (const sign of SIGNS) {
      const peakG = sign > 0 ? extremes[axis].max : -extremes[axis].min;
      const curve = curveFor(axis, sign, restraint);
      const signal = { values, sign, rateHz };
      if (peakG > limitAt(curve, Infinity)) breaches.push(durationBreaches(signal, axis, curve));
      if (peakG > peakLimitG(axis, sign, restraint)) breaches.push(impacts(signal, axis, curve));
      mayReverse ||= axis !== 'vertical' && peakG > REVERSAL.share * peakLimitG(axis, sign, restraint);
    }
    if (mayReverse) breaches.push(reversalBreaches(values, rateHz, axis, restraint));
  }

  const reach = (radii: EllipseAxis): number =>
    Math.max(shareOfRadius(radii, extremes[radii.axis].min), shareOfRadius(radii, extremes[radii.axis].max));
  const mayLeave = ({ across, up }: Ellipse): boolean => Math.hypot(reach(across), reach(up)) > 1;
  for (const ellipse of ellipsesFor(restraint).filter(mayLeave)) {
    breaches.push(combinedBreaches(filtered, rateHz, ellipse));
  }

  const { vertical } = filtered;
  breaches.push(
    afterAirtimeBreaches(vertical, rateHz),
    onsetBreaches(vertical, rateHz),
    longExposures(vertical, rateHz),
  );
  return breaches.flat();
}
