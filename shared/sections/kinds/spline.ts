import { Vector3 } from 'three';
import { z } from 'zod';
import { type DataField, MAX_TRACK_LENGTH_M, numberWithin } from '../../core';
import type { BankedPoint } from '../../geometry';
import { FORWARD, Frame, fitAnchoredSpline, JOINED_M, SplineSpace } from '../../geometry';
import { bankedPointsOf, type ControlPoint, coordinate, pointsField } from '../tracing/controlPoint';
import { defineSection } from './sectionKind';

type Xyz = [x: number, y: number, z: number];

/**
 * The next section's shape depends on the curvature that it inherits, so holding the direction alone would not keep it
 * in place.
 */
interface Exit {
  direction: Xyz;
  /** On the frame's own axes, as in `Frame`. */
  rate: Xyz;
  rateSlope: Xyz;
}

/** Where the track enters the spline, once that has been moved from the origin of its points. */
export interface SplineEntry {
  shiftM: Xyz;
  /** How much of the section before is bent to meet it. */
  reachM: number;
}

export function entryPointOf({ entry }: { entry?: SplineEntry }): ControlPoint {
  return [...(entry?.shiftM ?? ([0, 0, 0] as const)), 0, 1, 0];
}

/** The space of a spline that is entered at this place on the heartline. */
export function spaceEnteredAt(position: Vector3, headingRad: number, entry?: SplineEntry): SplineSpace {
  const shift = new SplineSpace(position, headingRad).directionToWorld(new Vector3(...(entry?.shiftM ?? [])));
  return new SplineSpace(position.clone().sub(shift), headingRad);
}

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

const entryField: DataField<SplineEntry | undefined> = {
  type: 'data',
  label: 'Entry',
  hint: 'It follows a point that is moved near it, and so does the track before.',
  initial: undefined,
  schema: z
    .strictObject({ shiftM: xyz, reachM: numberWithin({ min: 0, max: MAX_TRACK_LENGTH_M, unit: 'm' }) })
    .optional(),
  mirrored: (entry) => entry && { ...entry, shiftM: [0 - entry.shiftM[0], entry.shiftM[1], entry.shiftM[2]] },
};

export function exitFrameOf(exit: Exit, space: SplineSpace, { position, up }: BankedPoint): Frame {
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
  fields: { entry: entryField, exit: exitField, points: pointsField([[0, 0, -20, 0, 1, 0]], 1) },
  shape(values, { frame, attitude, trackStart }) {
    const space = spaceEnteredAt(frame.position, attitude.headingRad, values.entry);
    const points = bankedPointsOf([entryPointOf(values), ...values.points])
      .slice(1)
      .map((point) => space.toWorld(point));
    const target = trackStart ?? frame;
    const last = points[points.length - 1];
    const endsAtStart = last.position.distanceTo(target.position) < JOINED_M;
    const exit = values.exit && exitFrameOf(values.exit, space, last);
    const path = fitAnchoredSpline(points, { entry: frame, exit: endsAtStart ? target : exit }).spline;
    return { lengthM: path.lengthM, orientAt: (distanceM, out) => path.frameAt(distanceM, out) };
  },
});
