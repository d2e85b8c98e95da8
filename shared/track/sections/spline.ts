import { Vector3 } from 'three';
import { z } from 'zod';
import type { DataField } from '../../design/fields';
import { fitAnchoredSpline } from '../anchoredSpline';
import { bankedPointsOf, type ControlPoint, coordinate, pointsField } from '../controlPoint';
import { JOINED_M } from '../frame';
import { defineSection } from '../shape';
import { SplineSpace } from '../splineSpace';

type Direction = [x: number, y: number, z: number];

export const SPLINE_ORIGIN: ControlPoint = [0, 0, 0, 0, 1, 0];

const exitDirection: DataField<Direction | null> = {
  type: 'data',
  label: 'Exit direction',
  hint: 'Holding it keeps the track beyond from swinging about when a point is moved.',
  initial: null,
  schema: z
    .tuple([coordinate, coordinate, coordinate], { error: 'must be three numbers, or null' })
    .refine((direction) => Math.hypot(...direction) > 0.5, 'must be a unit vector')
    .nullable(),
  mirrored: (direction) => direction && [0 - direction[0], direction[1], direction[2]],
};

export const spline = defineSection({
  label: 'Spline',
  fields: { exitDirection, points: pointsField([[0, 0, -20, 0, 1, 0]], 1) },
  shape(values, { frame, attitude, home }) {
    const space = new SplineSpace(frame.position, attitude.headingRad);
    const points = bankedPointsOf([SPLINE_ORIGIN, ...values.points])
      .slice(1)
      .map((point) => space.toWorld(point));
    const target = home ?? frame;
    const endsAtHome = points[points.length - 1].position.distanceTo(target.position) < JOINED_M;
    const direction = values.exitDirection && space.directionToWorld(new Vector3(...values.exitDirection).normalize());
    const path = fitAnchoredSpline(points, { entry: frame, exit: endsAtHome ? target : direction }).spline;
    return { lengthM: path.lengthM, orientAt: (distanceM, out) => path.frameAt(distanceM, out) };
  },
});
