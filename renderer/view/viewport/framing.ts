// Where to put the editor's camera so that given points fill the view.
import { Vector3 } from 'three';
import { extremesOf, toRadians } from '../../../shared/core';
import { UP } from '../../../shared/geometry';

export const FIELD_OF_VIEW_DEG = 40;
/** Half the height of what is in view, for each metre from the eye. */
export const HALF_HEIGHT_PER_M = Math.tan(toRadians(FIELD_OF_VIEW_DEG / 2));

/** The share of the view that framed track takes, which leaves room for the toolbars. */
const FILL = { across: 0.9, up: 0.78 };
const MIN_DISTANCE_M = 40;
const OVERVIEW_ELEVATION_RAD = toRadians(16);
/** Dead side on, an out-and-back layout would hide behind itself. */
const OVERVIEW_SKEW_RAD = toRadians(18);
const OVERVIEW_BEARINGS = 18;

export interface OrbitPose {
  target: Vector3;
  /** A unit vector from the target to the eye. */
  toEye: Vector3;
  distanceM: number;
}

export function viewAxes(toEye: Vector3): { right: Vector3; up: Vector3 } {
  const right = new Vector3().crossVectors(UP, toEye).normalize();
  return { right, up: new Vector3().crossVectors(toEye, right) };
}

/** A view from a little above, from the bearing at which the layout is wide and its tall parts are side on. */
export function overviewDirection(points: readonly Vector3[]): Vector3 {
  const scored = Array.from({ length: OVERVIEW_BEARINGS }, (_, index) => {
    const bearingRad = (Math.PI * (index + 0.5)) / OVERVIEW_BEARINGS;
    const across = points.map(({ x, z }) => x * Math.cos(bearingRad) - z * Math.sin(bearingRad));
    const { min, max } = extremesOf(across);
    const profile = points
      .slice(1)
      .reduce((sum, { y }, before) => sum + Math.abs(across[before + 1] - across[before]) * y * y, 1);
    return { bearingRad, score: profile * (max - min) ** 0.5 };
  });
  const { bearingRad } = scored.reduce((best, next) => (next.score > best.score ? next : best));
  return new Vector3().setFromSphericalCoords(1, Math.PI / 2 - OVERVIEW_ELEVATION_RAD, bearingRad - OVERVIEW_SKEW_RAD);
}

export function poseToFit(
  points: readonly Vector3[],
  toEye: Vector3,
  aspect: number,
  isOrthographic: boolean,
): OrbitPose {
  const { right, up } = viewAxes(toEye);
  const depthOf = (point: Vector3): number => (isOrthographic ? 0 : point.dot(toEye));
  const middleAlong = (axis: Vector3): number => {
    const { min, max } = extremesOf(points.map((point) => point.dot(axis)));
    return (min + max) / 2;
  };
  // A point at offset x and depth d is in view if |x − centre| ≤ slope·(eye − d). The two tightest
  // points, one on each side, give the centre and the eye's depth.
  const fitAlong = (axis: Vector3, slope: number): { centre: number; eyeDepth: number } => {
    const high = extremesOf(points.map((point) => point.dot(axis) + slope * depthOf(point))).max;
    const low = extremesOf(points.map((point) => point.dot(axis) - slope * depthOf(point))).min;
    return { centre: (high + low) / 2, eyeDepth: (high - low) / (2 * slope) };
  };
  const across = fitAlong(right, FILL.across * HALF_HEIGHT_PER_M * aspect);
  const along = fitAlong(up, FILL.up * HALF_HEIGHT_PER_M);
  const middleDepth = middleAlong(toEye);
  const target = toEye
    .clone()
    .multiplyScalar(middleDepth)
    .addScaledVector(right, across.centre)
    .addScaledVector(up, along.centre);
  const distanceM = Math.max(across.eyeDepth, along.eyeDepth) - (isOrthographic ? 0 : middleDepth);
  return { target, toEye, distanceM: Math.max(MIN_DISTANCE_M, distanceM) };
}

/**
 * Adds a point over the highest, so that a view that they fill from top to bottom leaves about this much room there.
 */
export function withRoomAbove(points: readonly Vector3[], roomPx: number, viewHeightPx: number): Vector3[] {
  const highest = points.reduce((best, point) => (point.y > best.y ? point : best));
  const heightM = highest.y - extremesOf(points.map(({ y }) => y)).min;
  const roomM = (heightM * roomPx) / Math.max(roomPx, FILL.up * viewHeightPx - roomPx);
  return [...points, highest.clone().setY(highest.y + roomM)];
}
