// Edits to the control points of a free-form spline. Each returns the changes to make to its section.
import { Vector3 } from 'three';
import { roundTo } from '../math/scalar';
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

export function bankPoint({ points }: Spline, index: number, bankDeg: number): Partial<Spline> {
  const { forward, levelUp } = axesAt(points, index);
  const up = levelUp.applyAxisAngle(forward, toRadians(bankDeg));
  return { points: points.with(index, controlPointOf({ position: positionOf(points[index]), up }, DECIMALS)) };
}

/** A change to the last point frees the way in which the spline ends. */
function withPoints(spline: Spline, points: ControlPoint[]): Spline {
  return { points, exit: points.at(-1) === spline.points.at(-1) ? spline.exit : null };
}

export function movePoint(spline: Spline, index: number, position: Vector3): Spline {
  const moved = controlPointOf({ ...bankedPointOf(spline.points[index]), position }, DECIMALS);
  return withPoints(spline, spline.points.with(index, moved));
}

export function insertPoint(spline: Spline, index: number, point: { position: Vector3; up: Vector3 }): Spline {
  return withPoints(spline, spline.points.toSpliced(index, 0, controlPointOf(point, DECIMALS)));
}

/** The last point of all stays, since a spline needs one. */
export function deletePoint(spline: Spline, index: number): Spline {
  return withPoints(spline, spline.points.length > 1 ? spline.points.toSpliced(index, 1) : spline.points);
}
