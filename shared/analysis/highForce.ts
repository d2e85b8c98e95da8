// The `high-force` warning, which scripts look for in the JSON summary. People are shown the limit findings instead.
import { quoted } from '../errors';
import { extremesOf } from '../math/scalar';
import { STEP_S } from '../ride/clock';
import { AXES, type Axis } from '../ride/seatForces';
import { type Finding, placeOf, sectionNameAt, warning } from './finding';
import { strainOnAxis } from './ratings';
import type { Report } from './report';

/** The reported seat's worst instant on the car's axes, if it is past a 0.2 s limit for however short a time. */
export function highForceFinding({ track, row, seat, trace, onCar }: Report): Finding | null {
  let worst: { axis: Axis; step: number; strain: number } | null = null;
  for (const axis of AXES) {
    const { min, max } = extremesOf(onCar[axis]);
    for (const forceG of [max, min]) {
      const strain = strainOnAxis(axis, forceG);
      if (strain > (worst?.strain ?? 1)) worst = { axis, step: onCar[axis].indexOf(forceG), strain };
    }
  }
  if (!worst) return null;
  const { axis, step, strain } = worst;
  const [value, restG] = [onCar[axis][step], axis === 'vertical' ? 1 : 0];
  const where = `in ${quoted(sectionNameAt(track, trace.distanceM[step]))}`;
  return {
    ...warning('high-force'),
    message: `Row ${row} feels ${value.toFixed(1)} g ${axis} ${where}, which is past the rider limits as publicly reported.`,
    hint: 'The findings on rider limits say for how long, and in which seats.',
    value,
    limit: restG + (value - restG) / strain,
    unit: 'g',
    ...placeOf(track, trace.distanceM[step], step * STEP_S),
    row,
    seat,
  };
}
