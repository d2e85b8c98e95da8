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

/** The next section eases out of whatever bend it is handed, so a direction alone would not keep it in place. */
interface Exit {
  direction: Xyz;
  /** On the frame's own axes, as in `Frame`. */
  rate: Xyz;
  rateSlope: Xyz;
}

export const SPLINE_ORIGIN: ControlPoint = [0, 0, 0, 0, 1, 0];

const xyz = z.tuple([coordinate, coordinate, coordinate], { error: 'must be three numbers' });
const direction = xyz.refine((vector) => Math.hypot(...vector) > 0.5, 'must be a unit vector');

/** A mirror reverses x in a direction, but y and z in a rate of turn. */
const mirroredRate = ([x, y, z]: Xyz): Xyz => [x, 0 - y, 0 - z];

const exitField: DataField<Exit | null> = {
  type: 'data',
  label: 'Exit',
  hint: 'Holding it keeps the track beyond from swinging about when a point is moved.',
  initial: null,
  schema: z.strictObject({ direction, rate: xyz, rateSlope: xyz }).nullable(),
  mirrored(exit) {
    if (!exit) return null;
    const [x, y, z] = exit.direction;
    return { direction: [0 - x, y, z], rate: mirroredRate(exit.rate), rateSlope: mirroredRate(exit.rateSlope) };
  },
};

function exitFrameOf(exit: Exit, space: SplineSpace, { position, up }: BankedPoint): Frame {
  const frame = new Frame();
  frame.position.copy(position);
  frame.orientation.setFromUnitVectors(FORWARD, space.directionToWorld(new Vector3(...exit.direction).normalize()));
  frame.turn(FORWARD, { value: frame.rollToward(up), rate: 0, slope: 0 });
  frame.rate.fromArray(exit.rate);
  frame.rateSlope.fromArray(exit.rateSlope);
  return frame;
}

export const spline = defineSection({
  label: 'Spline',
  fields: { exit: exitField, points: pointsField([[0, 0, -20, 0, 1, 0]], 1) },
  shape(values, { frame, attitude, home }) {
    const space = new SplineSpace(frame.position, attitude.headingRad);
    const points = bankedPointsOf([SPLINE_ORIGIN, ...values.points])
      .slice(1)
      .map((point) => space.toWorld(point));
    const target = home ?? frame;
    const last = points[points.length - 1];
    const endsAtHome = last.position.distanceTo(target.position) < JOINED_M;
    const exit = values.exit && exitFrameOf(values.exit, space, last);
    const path = fitAnchoredSpline(points, { entry: frame, exit: endsAtHome ? target : exit }).spline;
    return { lengthM: path.lengthM, orientAt: (distanceM, out) => path.frameAt(distanceM, out) };
  },
});
