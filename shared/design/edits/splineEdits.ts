// Edits to the control points of a free-form spline. Each returns the changes to make to its section.
import { Vector3 } from 'three';
import { easedChange, roundTo, toDegrees, toRadians, unwrapAngle } from '../../core';
import { type BankedPoint, distancesThrough, UP } from '../../geometry';
import { bankedPointOf, type ControlPoint, controlPointOf, entryPointOf } from '../../sections';
import type { SectionValues } from '../document/design';

type Spline = SectionValues<'spline'>;
type Outline = Pick<Spline, 'points' | 'exit'>;

const DECIMALS = 4;

const positionOf = (point: ControlPoint): Vector3 => new Vector3().fromArray(point);

/** Roughly the way the track runs at a point, and the "up" of unbanked track there. */
function axesAt(spline: Spline, index: number): { forward: Vector3; levelUp: Vector3 } {
  const { points } = spline;
  const before = positionOf(points[index - 1] ?? entryPointOf(spline));
  const forward = positionOf(points[index + 1] ?? points[index])
    .sub(before)
    .normalize();
  const levelUp = UP.clone().projectOnPlane(forward);
  // Vertical track has no horizon to bank against, so it takes the heading of the section's start.
  if (levelUp.length() < 1e-3) levelUp.set(0, 0, Math.sign(forward.y));
  return { forward, levelUp: levelUp.normalize() };
}

export function bankOfPoint(spline: Spline, index: number): number {
  const { forward, levelUp } = axesAt(spline, index);
  const { up } = bankedPointOf(spline.points[index]);
  return roundTo(toDegrees(Math.atan2(up.dot(forward.cross(levelUp)), up.dot(levelUp))), 1);
}

/**
 * How much of a change to one point's bank each point takes: all of it there, easing to none `falloffM` along the track.
 * It eases out sooner where it has to, so as to leave the spline's two ends alone.
 */
function sharesAround(spline: Spline, index: number, falloffM: number): number[] {
  const [, ...distancesM] = distancesThrough([entryPointOf(spline), ...spline.points].map(bankedPointOf));
  const centreM = distancesM[index];
  return distancesM.map((distanceM, at) => {
    if (at === index) return 1;
    const roomM = distanceM < centreM ? centreM : distancesM[distancesM.length - 1] - centreM;
    const reachM = Math.min(falloffM, roomM);
    // A point that coincides with the changed one is left alone, so that the two can be told apart.
    return reachM > 0 && distanceM !== centreM ? 1 - easedChange(1, 0, reachM)(Math.abs(distanceM - centreM)).value : 0;
  });
}

function changePoints(
  points: ControlPoint[],
  shares: number[],
  change: (point: BankedPoint, share: number, index: number) => void,
): ControlPoint[] {
  return points.map((controlPoint, index) => {
    if (shares[index] < 1e-9) return controlPoint;
    const point = bankedPointOf(controlPoint);
    change(point, shares[index], index);
    return controlPointOf(point, DECIMALS);
  });
}

export function bankPoint(spline: Spline, index: number, bankDeg: number, falloffM: number): Pick<Spline, 'points'> {
  const { points } = spline;
  const rollRad = unwrapAngle(toRadians(bankDeg - bankOfPoint(spline, index)), 0);
  const roll = ({ up }: BankedPoint, share: number, at: number): Vector3 =>
    up.applyAxisAngle(axesAt(spline, at).forward, share * rollRad);
  return { points: changePoints(points, sharesAround(spline, index, falloffM), roll) };
}

/** If the last point changes, the saved exit no longer applies and is dropped. */
function withPoints(spline: Spline, points: ControlPoint[]): Outline {
  return { points, exit: points.at(-1) === spline.points.at(-1) ? spline.exit : null };
}

/** The same shape, measured from another origin. */
export function withEntry(spline: Spline, entry: Spline['entry']): Pick<Spline, 'entry' | 'points'> {
  const shift = positionOf(entryPointOf({ entry })).sub(positionOf(entryPointOf(spline)));
  const wholly = spline.points.map(() => 1);
  return { entry, points: changePoints(spline.points, wholly, ({ position }) => position.add(shift)) };
}

export function insertPoint(spline: Spline, index: number, point: BankedPoint): Outline {
  return withPoints(spline, spline.points.toSpliced(index, 0, controlPointOf(point, DECIMALS)));
}

/** The last point of all stays, since a spline needs one. */
export function deletePoint(spline: Spline, index: number): Outline {
  return withPoints(spline, spline.points.length > 1 ? spline.points.toSpliced(index, 1) : spline.points);
}
