// The forces on a seat through a run.
import { Vector3 } from 'three';
import { toDegrees } from '../../core';
import { type Bones, Frame, frameAt, placeOnTrack, skywardOn } from '../../geometry';
import { carry } from '../network/carriage';
import { moveCarrying, shareOfMove } from '../network/trackMoves';
import type { Run } from '../stepper/run';
import { carOfRow, rowPlace, seatLeftM } from '../train/train';
import type { Train } from '../train/trainFields';
import { CarPose } from './CarPose';

export const AXES = ['vertical', 'lateral', 'longitudinal'] as const;
export type Axis = (typeof AXES)[number];

/** What a seat applies to its rider, in g, gravity included, one entry a step. */
export type Forces = Record<Axis, Float64Array>;

/** What one row of the train goes through. */
export interface RowTrace {
  /** The row's place on the rails. */
  distanceM: Float64Array;
  xM: Float64Array;
  yM: Float64Array;
  zM: Float64Array;
  /** 1 when the rider is upright and −1 when upside down. */
  uprightness: Float64Array;
  /** On the car's axes. */
  forces: Forces;
  rollRateDps: Float64Array;
}

export function perAxis<From, To>(
  values: Record<Axis, From>,
  convert: (value: From, axis: Axis) => To,
): Record<Axis, To> {
  return {
    vertical: convert(values.vertical, 'vertical'),
    lateral: convert(values.lateral, 'lateral'),
    longitudinal: convert(values.longitudinal, 'longitudinal'),
  };
}

export function createForces(steps: number): Forces {
  return { vertical: new Float64Array(steps), lateral: new Float64Array(steps), longitudinal: new Float64Array(steps) };
}

/** Stores a force on the car's axes in the three named columns. */
export function writeForce(forces: Forces, step: number, force: Vector3): void {
  forces.lateral[step] = force.x;
  forces.vertical[step] = force.y;
  forces.longitudinal[step] = force.z;
}

function opposite(column: Float64Array): Float64Array {
  const opposites = new Float64Array(column.length);
  for (let step = 0; step < column.length; step++) opposites[step] = -column[step];
  return opposites;
}

/** Turns forces from the axes of an upright seat that faces forward to those of the train's own seats. */
export function onSeatAxes(forces: Forces, seating: Train['seating']): Forces {
  const { vertical, lateral, longitudinal } = forces;
  switch (seating) {
    case 'forward':
      return forces;
    case 'backward':
      return { vertical, lateral: opposite(lateral), longitudinal: opposite(longitudinal) };
    case 'flying':
      // Head first and face down: the spine lies along the track, and the chest faces the car's floor.
      return { vertical: longitudinal, lateral, longitudinal: opposite(vertical) };
  }
}

/** `seat` counts from 1 at the left of the car. Without it, the trace is for the centre line. */
export function traceRow(bones: Bones, run: Run, train: Train, row: number, seat?: number): RowTrace {
  const leftM = seat === undefined ? 0 : seatLeftM(train, seat - 1);
  const chestM = new Vector3(leftM, train.heartlineM, rowPlace(train, row).aheadM);
  return tracePoint(bones, run, train, carOfRow(train, row), chestM);
}

/** For any point on a car's axes. Cars count from 0. */
export function tracePoint(bones: Bones, run: Run, train: Train, car: number, pointM: Vector3): RowTrace {
  const steps = run.frontM.length;
  const column = (): Float64Array => new Float64Array(steps);
  const trace: RowTrace = {
    distanceM: column(),
    xM: column(),
    yM: column(),
    zM: column(),
    uprightness: column(),
    forces: createForces(steps),
    rollRateDps: column(),
  };
  const [carSetbackM, aheadM] = [car * train.carLengthM, pointM.z];
  const pose = new CarPose(bones, run, train);
  const rollSign = train.seating === 'backward' ? -1 : 1;
  const rails = new Frame();
  const vector = new Vector3();
  for (let step = 0; step < steps; step++) {
    const carM = run.frontM[step] - carSetbackM;
    const body = pose.moveTo(car, step).frame;
    writeForce(trace.forces, step, pose.forceAt(pointM, vector));
    trace.uprightness[step] = skywardOn(body.orientation, vector).y;
    trace.rollRateDps[step] = rollSign * toDegrees(body.rate.z);

    const frame = aheadM === 0 && !run.cars ? body : frameAt(bones, carM + aheadM, rails);
    const move = frame === body ? undefined : moveCarrying(run.moves, 0, step);
    if (move) carry(frame, move.motion, shareOfMove(move, step).value);
    trace.distanceM[step] = placeOnTrack(bones, carM + aheadM);
    trace.xM[step] = frame.position.x;
    trace.yM[step] = frame.position.y;
    trace.zM[step] = frame.position.z;
  }
  return trace;
}
