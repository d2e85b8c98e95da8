import { Vector3 } from 'three';
import { z } from 'zod';
import { choiceField, type DataField } from '../../design/fields';
import { MAX_COORDINATE_M, MAX_SPLINE_POINTS, MAX_TRACK_LENGTH_M } from '../../limits';
import { type BankedPoint, type BankedSpline, fitBankedSpline } from '../bankedSpline';
import { defineSection, ShapeError } from '../shape';

/** A position in metres, then the rider's "up" there. */
export type ControlPoint = [x: number, y: number, z: number, upX: number, upY: number, upZ: number];

const MIN_POINT_SPACING_M = 0.01;

const rangeError = `must be a number within ±${MAX_COORDINATE_M}`;
const n = z.number({ error: rangeError }).min(-MAX_COORDINATE_M, rangeError).max(MAX_COORDINATE_M, rangeError);
const countError = `must be a list of 2 to ${MAX_SPLINE_POINTS} points`;

const points: DataField<ControlPoint[]> = {
  type: 'data',
  label: 'Control points',
  hint: 'The track passes through each of them.',
  initial: [
    [0, 0, 0, 0, 1, 0],
    [0, 0, -20, 0, 1, 0],
  ],
  schema: z
    .array(z.tuple([n, n, n, n, n, n], { error: 'must be six numbers' }), { error: countError })
    .min(2, countError)
    .max(MAX_SPLINE_POINTS, countError),
};

export function splineThrough(controlPoints: readonly ControlPoint[]): BankedSpline {
  const banked: BankedPoint[] = controlPoints.map((point) => ({
    position: new Vector3().fromArray(point),
    up: new Vector3().fromArray(point, 3),
  }));
  let lengthM = 0;
  for (let index = 1; index < banked.length; index++) {
    const spacingM = banked[index].position.distanceTo(banked[index - 1].position);
    if (spacingM < MIN_POINT_SPACING_M) throw new ShapeError(`has points ${index} and ${index + 1} in the same place.`);
    lengthM += spacingM;
  }
  if (lengthM > MAX_TRACK_LENGTH_M) throw new ShapeError(`is longer than ${MAX_TRACK_LENGTH_M / 1000} km.`);
  return fitBankedSpline(banked);
}

export const spline = defineSection({
  label: 'Spline',
  fields: {
    line: choiceField({
      label: 'Points lie on',
      hint: 'NoLimits 2 can export either line, and its files do not say which.',
      options: { rails: 'The rails', heartline: 'The heartline' },
      initial: 'rails',
    }),
    points,
  },
  line: (values) => values.line,
  /** The points give only the shape. It is carried, whole, to wherever the previous section ends. */
  shape(values, entry) {
    const path = splineThrough(values.points);
    const placement = entry.frame.orientation.clone().multiply(path.frameAt(0).orientation.conjugate());
    return {
      lengthM: path.lengthM,
      orientAt: (distanceM, out) => path.frameAt(distanceM, out).orientation.premultiply(placement),
    };
  },
});
