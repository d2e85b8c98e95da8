import { Quaternion, Vector3 } from 'three';
import type { Train } from '../design/settings';
import { type Bones, frameAt, placeOnTrack } from '../track/bones';
import { FORWARD, Frame, UP } from '../track/frame';
import { GRAVITY_MPS2, toDegrees } from '../units';
import type { Run } from './simulate';
import { rowPlace } from './train';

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

const lever = new Vector3();
const term = new Vector3();
const toCar = new Quaternion();
const wheels = new Frame();

/**
 * The force on a seat at `seatM` from the rails, on the car's axes, in g.
 *
 * Per metre of rail the seat moves by u = T + ω × r, so its velocity is v·u. Differentiating in the turning
 * frame gives a = v̇·u + v²·(ω × u + ω′ × r). The seat supplies that, and holds the rider up against gravity.
 */
export function seatForce(
  frame: Frame,
  speedMps: number,
  accelerationMps2: number,
  seatM: Vector3,
  out: Vector3,
): Vector3 {
  lever.crossVectors(frame.rate, seatM).add(FORWARD);
  out.crossVectors(frame.rate, lever).add(term.crossVectors(frame.rateSlope, seatM));
  out
    .multiplyScalar(speedMps * speedMps)
    .addScaledVector(lever, accelerationMps2)
    .divideScalar(GRAVITY_MPS2);
  return out.add(term.copy(UP).applyQuaternion(toCar.copy(frame.orientation).conjugate()));
}

/** Turns forces from the axes of an upright seat that faces forward to those of the train's own seats. */
export function onSeatAxes(forces: Forces, seating: Train['seating']): Forces {
  const { vertical, lateral, longitudinal } = forces;
  const opposite = (column: Float64Array): Float64Array => column.map((value) => -value);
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

/**
 * Where a roll about the heartline begins, the rails' yaw acceleration jumps, and would jolt a row that is ahead of
 * or behind the middle of its car. A car stands on wheels at both ends, so it takes the mean over its length.
 */
function meanYawSlope(bones: Bones, carM: number, carLengthM: number): number {
  const yawRateAt = (distanceM: number): number => frameAt(bones, distanceM, wheels).rate.y;
  return (yawRateAt(carM + carLengthM / 2) - yawRateAt(carM - carLengthM / 2)) / carLengthM;
}

export function traceRow(bones: Bones, run: Run, train: Train, row: number): RowTrace {
  const steps = run.frontM.length;
  const column = (): Float64Array => new Float64Array(steps);
  const trace: RowTrace = {
    distanceM: column(),
    xM: column(),
    yM: column(),
    zM: column(),
    uprightness: column(),
    forces: { vertical: column(), lateral: column(), longitudinal: column() },
    rollRateDps: column(),
  };
  const { carSetbackM, aheadM } = rowPlace(train, row);
  const seatM = new Vector3(0, train.heartlineM, aheadM);
  const rollSign = train.seating === 'backward' ? -1 : 1;
  const frame = new Frame();
  const force = new Vector3();
  for (let step = 0; step < steps; step++) {
    const carM = run.frontM[step] - carSetbackM;
    frameAt(bones, carM, frame);
    if (aheadM !== 0) frame.rateSlope.y = meanYawSlope(bones, carM, train.carLengthM);
    seatForce(frame, run.speedMps[step], run.accelerationMps2[step], seatM, force);
    trace.uprightness[step] = frame.axis(UP, term).y;
    trace.forces.lateral[step] = force.x;
    trace.forces.vertical[step] = force.y;
    trace.forces.longitudinal[step] = force.z;
    trace.rollRateDps[step] = rollSign * toDegrees(frame.rate.z * run.speedMps[step]);

    if (aheadM !== 0) frameAt(bones, carM + aheadM, frame);
    trace.distanceM[step] = placeOnTrack(bones, carM + aheadM);
    trace.xM[step] = frame.position.x;
    trace.yM[step] = frame.position.y;
    trace.zM[step] = frame.position.z;
  }
  return trace;
}
