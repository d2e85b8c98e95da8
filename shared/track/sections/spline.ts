import { Vector3 } from 'three';
import { z } from 'zod';
import type { DataField } from '../../design/fields';
import { fitAnchoredSpline } from '../anchoredSpline';
import type { BankedPoint } from '../bankedSpline';
import { bankedPointsOf, type ControlPoint, coordinate, pointsField } from '../controlPoint';
import { FORWARD, Frame, JOINED_M } from '../frame';
import { defineSection } from '../shape';
import { SplineSpace } from '../splineSpace';

type Xyz = [x: number, y: number, z: number];

/**
 * A direction, which may be followed by the frame's rate of turn and that rate's slope. The next section eases out
 * of whatever bend it is handed, so only with those does the track beyond stay exactly where it was.
 */
type Exit = Xyz | [...Xyz, ...Xyz, ...Xyz];

export const SPLINE_ORIGIN: ControlPoint = [0, 0, 0, 0, 1, 0];

const xyz = [coordinate, coordinate, coordinate] as const;
const exitError = 'must be three numbers, nine numbers, or null';

/** The axes that a mirror reverses: x for the direction, and y and z for rates of turn. */
const MIRRORED_SIGNS = [-1, 1, 1, 1, -1, -1, 1, -1, -1];

const exitDirection: DataField<Exit | null> = {
  type: 'data',
  label: 'Exit direction',
  hint: 'Holding it keeps the track beyond from swinging about when a point is moved.',
  initial: null,
  schema: z
    .union([z.tuple(xyz), z.tuple([...xyz, ...xyz, ...xyz])], { error: exitError })
    .refine(([x, y, z]) => Math.hypot(x, y, z) > 0.5, 'must be a unit vector')
    .nullable(),
  mirrored: (exit) => exit && (exit.map((value, index) => value * MIRRORED_SIGNS[index] + 0) as Exit),
};

function exitOf(exit: Exit, space: SplineSpace, { position, up }: BankedPoint): Frame | Vector3 {
  const ahead = space.directionToWorld(new Vector3().fromArray(exit).normalize());
  if (exit.length === 3) return ahead;
  const frame = new Frame();
  frame.position.copy(position);
  frame.orientation.setFromUnitVectors(FORWARD, ahead);
  frame.turn(FORWARD, { value: frame.rollToward(up), rate: 0, slope: 0 });
  frame.rate.fromArray(exit, 3);
  frame.rateSlope.fromArray(exit, 6);
  return frame;
}

export const spline = defineSection({
  label: 'Spline',
  fields: { exitDirection, points: pointsField([[0, 0, -20, 0, 1, 0]], 1) },
  shape(values, { frame, attitude, home }) {
    const space = new SplineSpace(frame.position, attitude.headingRad);
    const points = bankedPointsOf([SPLINE_ORIGIN, ...values.points])
      .slice(1)
      .map((point) => space.toWorld(point));
    const target = home ?? frame;
    const last = points[points.length - 1];
    const endsAtHome = last.position.distanceTo(target.position) < JOINED_M;
    const exit = values.exitDirection && exitOf(values.exitDirection, space, last);
    const path = fitAnchoredSpline(points, { entry: frame, exit: endsAtHome ? target : exit }).spline;
    return { lengthM: path.lengthM, orientAt: (distanceM, out) => path.frameAt(distanceM, out) };
  },
});
