// Edits to the control points of a free-form spline. Each returns the changes to make to its section.
import { Vector3 } from 'three';
import { easedChange } from '../math/easing';
import { roundTo, unwrapAngle } from '../math/scalar';
import { type BankedPoint, distancesThrough } from '../track/bankedSpline';
import { bankedPointOf, type ControlPoint, controlPointOf } from '../track/controlPoint';
import { UP } from '../track/frame';
import { SPLINE_ORIGIN } from '../track/sections/spline';
import { toDegrees, toRadians } from '../units';
import type { SectionValues } from './design';

type Spline = SectionValues<'spline'>;

const DECIMALS = 4;

const positionOf = (point: ControlPoint): Vector3 => new Vector3().fromArray(point);

/** Roughly the way the track runs at a point, and the "up" of unbanked track there. */
function axesAt(points: ControlPoint[], index: number): { forward: Vector3; levelUp: Vector3 } {
  const before = positionOf(points[index - 1] ?? SPLINE_ORIGIN);
  const forward = positionOf(points[index + 1] ?? points[index])
    .sub(before)
    .normalize();
  const levelUp = UP.clone().projectOnPlane(forward);
  // Vertical track has no horizon to bank against, so it takes the heading of the section's start.
  if (levelUp.length() < 1e-3) levelUp.set(0, 0, Math.sign(forward.y));
  return { forward, levelUp: levelUp.normalize() };
}

export function bankOfPoint({ points }: Spline, index: number): number {
  const { forward, levelUp } = axesAt(points, index);
  const { up } = bankedPointOf(points[index]);
  return roundTo(toDegrees(Math.atan2(up.dot(forward.cross(levelUp)), up.dot(levelUp))), 1);
}

/**
 * How much of a change to one point each point takes: all of it there, easing to none `falloffM` along the track.
 * It eases out sooner where it has to, so as to leave the spline's two ends alone.
 */
function sharesAround(points: ControlPoint[], index: number, falloffM: number): number[] {
  const [, ...distancesM] = distancesThrough([SPLINE_ORIGIN, ...points].map(bankedPointOf));
  const centreM = distancesM[index];
  return distancesM.map((distanceM, at) => {
    if (at === index) return 1;
    const roomM = distanceM < centreM ? centreM : distancesM[distancesM.length - 1] - centreM;
    const reachM = Math.min(falloffM, roomM);
    // Two points in one place have to be able to part.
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
    up.applyAxisAngle(axesAt(points, at).forward, share * rollRad);
  return { points: changePoints(points, sharesAround(points, index, falloffM), roll) };
}

/** A change to the last point frees the way in which the spline ends. */
function withPoints(spline: Spline, points: ControlPoint[]): Spline {
  return { points, exit: points.at(-1) === spline.points.at(-1) ? spline.exit : null };
}

export function movePoint(spline: Spline, index: number, to: Vector3, falloffM: number): Spline {
  const { points } = spline;
  const shift = to.clone().sub(positionOf(points[index]));
  const move = ({ position }: BankedPoint, share: number): Vector3 => position.addScaledVector(shift, share);
  return withPoints(spline, changePoints(points, sharesAround(points, index, falloffM), move));
}

export function insertPoint(spline: Spline, index: number, point: BankedPoint): Spline {
  return withPoints(spline, spline.points.toSpliced(index, 0, controlPointOf(point, DECIMALS)));
}

/** The last point of all stays, since a spline needs one. */
export function deletePoint(spline: Spline, index: number): Spline {
  return withPoints(spline, spline.points.length > 1 ? spline.points.toSpliced(index, 1) : spline.points);
}
