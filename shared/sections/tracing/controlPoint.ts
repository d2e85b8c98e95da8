import { Vector3 } from 'three';
import { z } from 'zod';
import type { DataField } from '../../core';
import { kilometres, MAX_COORDINATE_M, MAX_SPLINE_POINTS, MAX_TRACK_LENGTH_M, phrase, roundTo } from '../../core';
import { type BankedPoint, type BankedSpline, fitBankedSpline } from '../../geometry';
import { ShapeError } from './shapeError';

/** A position in metres, then the rider's "up" there. */
export type ControlPoint = [x: number, y: number, z: number, upX: number, upY: number, upZ: number];

const MIN_POINT_SPACING_M = 0.01;

const rangeError = `must be a number within ±${MAX_COORDINATE_M}`;
export const coordinate = z
  .number({ error: rangeError })
  .min(-MAX_COORDINATE_M, rangeError)
  .max(MAX_COORDINATE_M, rangeError);

export function pointsField(initial: ControlPoint[], minCount: number): DataField<ControlPoint[]> {
  const countError = `must be a list of ${minCount} to ${MAX_SPLINE_POINTS} points`;
  const point = z.tuple([coordinate, coordinate, coordinate, coordinate, coordinate, coordinate], {
    error: 'must be six numbers',
  });
  return {
    type: 'data',
    label: 'Control points',
    hint: 'The track passes through each of them.',
    initial,
    schema: z.array(point, { error: countError }).min(minCount, countError).max(MAX_SPLINE_POINTS, countError),
    mirrored: (points) => points.map(([x, y, z, upX, upY, upZ]) => [0 - x, y, z, 0 - upX, upY, upZ]),
  };
}

export const bankedPointOf = (point: ControlPoint): BankedPoint => ({
  position: new Vector3().fromArray(point),
  up: new Vector3().fromArray(point, 3),
});

export function controlPointOf({ position, up }: BankedPoint, decimals: number): ControlPoint {
  return [position.x, position.y, position.z, up.x, up.y, up.z].map((value) =>
    roundTo(value, decimals),
  ) as ControlPoint;
}

/** Throws if no curve could be laid through the points. */
export function bankedPointsOf(controlPoints: readonly ControlPoint[]): BankedPoint[] {
  const points = controlPoints.map(bankedPointOf);
  let lengthM = 0;
  for (let index = 1; index < points.length; index++) {
    const spacingM = points[index].position.distanceTo(points[index - 1].position);
    if (spacingM < MIN_POINT_SPACING_M) throw new ShapeError('has two points in the same place. Move or delete one.');
    lengthM += spacingM;
  }
  if (lengthM > MAX_TRACK_LENGTH_M) throw new ShapeError(phrase`is longer than ${kilometres(MAX_TRACK_LENGTH_M)}.`);
  return points;
}

const paths = new WeakMap<readonly ControlPoint[], BankedSpline>();

/** Cached for each list of points, since an import builds its thousands of points several times. */
export function pathThrough(controlPoints: readonly ControlPoint[]): BankedSpline {
  const path = paths.get(controlPoints) ?? fitBankedSpline(bankedPointsOf(controlPoints));
  paths.set(controlPoints, path);
  return path;
}
