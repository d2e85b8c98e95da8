// The segments in which the train coasts, ridden again with other losses and set against the recording.
// Each starts from a place and speed of its own, so nothing is assumed about the real lifts and brakes.
import { Quaternion, Vector3 } from 'three';
import { COARSE_HZ, lowPassForces, runsWhere } from '../../analysis';
import { betweenEntries, GRAVITY_MPS2, intervalOf } from '../../core';
import type { Run, Train } from '../../dynamics';
import { type Forces, Motion, onSeatAxes, placeTrain, STEPS_PER_SECOND, traceRow } from '../../dynamics';
import { LEG_JUMP_M } from '../../geometry';
import { type Alignment, blindStepsOf, type RecordedForces, type Simulated } from './align';

const STRIDE = STEPS_PER_SECOND / COARSE_HZ;
/** The alignment is no surer than this, and a device must not reach into a segment. The filter settles in as long. */
const MARGIN_STEPS = STEPS_PER_SECOND / 4;
const SHORTEST_STEPS = 1.5 * STEPS_PER_SECOND;
/** A slower segment says next to nothing about the losses. */
const LEAST_TOP_SPEED_MPS = 6;
const MOST_SEGMENTS = 8;

export type LossCoefficients = Pick<Train, 'friction' | 'dragPerM'>;

export interface Entry {
  frontM: number;
  speedMps: number;
}

export interface CoastingSegment {
  /** As simulated. */
  entry: Entry;
  /** What the recording shows, and where the alignment puts the train, at steps counted from the entry. */
  samples: { step: number; forceG: Vector3; frontM: number }[];
}

const forceAt = ({ lateral, vertical, longitudinal }: Forces, step: number): Vector3 =>
  new Vector3(lateral[step], vertical[step], longitudinal[step]);

export function coastingSegmentsOf(
  recorded: RecordedForces,
  { run }: Simulated,
  { recordedSteps, coasting }: Alignment,
): CoastingSegment[] {
  const isBlind = blindStepsOf(recorded);
  const simulatedAt = (column: Float64Array, recordedStep: number): number =>
    betweenEntries(column, intervalOf(recordedSteps, recordedStep));
  // The model keeps to one leg of a route.
  const isOnLeg = (step: number): boolean => !(Math.abs(run.frontM[step] - run.frontM[step - 1]) > LEG_JUMP_M);
  return coasting
    .flatMap(({ from, to }) => runsWhere(to, (step) => step >= from && isOnLeg(step)))
    .filter(({ from, to }) =>
      run.speedMps.subarray(from, to).some((speedMps) => Math.abs(speedMps) > LEAST_TOP_SPEED_MPS),
    )
    .map(({ from, to }): CoastingSegment => {
      const first = Math.ceil(recordedSteps[from]) + MARGIN_STEPS;
      const samples: CoastingSegment['samples'] = [];
      for (let at = first + MARGIN_STEPS; at < recordedSteps[to - 1] - MARGIN_STEPS; at += STRIDE) {
        if (!isBlind[at])
          samples.push({
            step: at - first,
            forceG: forceAt(recorded.filtered, at),
            frontM: simulatedAt(run.frontM, at),
          });
      }
      return { entry: { frontM: simulatedAt(run.frontM, first), speedMps: simulatedAt(run.speedMps, first) }, samples };
    })
    .filter(({ samples }) => samples.length * STRIDE >= SHORTEST_STEPS)
    .sort((a, b) => b.samples.length - a.samples.length)
    .slice(0, MOST_SEGMENTS);
}

/** The friction that would cost the train as much energy over the ride as a drag of 1 a metre. */
export function frictionPerDragM({ run, train, filtered }: Simulated): number {
  let [byDrag, byFriction] = [0, Number.EPSILON];
  for (const [step, speedMps] of run.speedMps.entries()) {
    const loadG = train.frictionModel === 'load' ? forceAt(filtered, step).length() : 1;
    byDrag += Math.abs(speedMps) ** 3;
    byFriction += Math.abs(speedMps) * loadG * GRAVITY_MPS2;
  }
  return byDrag / byFriction;
}

export function coast(
  { course, train }: Simulated,
  { samples }: CoastingSegment,
  losses: LossCoefficients,
  entry: Entry,
): Run {
  const bare = { incline: course.incline, zones: [] };
  const state = placeTrain(bare, { ...train, ...losses, body: undefined }, entry.frontM, entry.speedMps);
  const motion = new Motion(bare, state);
  const [frontM, speedMps, accelerationMps2] = Array.from(
    { length: 3 },
    () => new Float64Array(samples[samples.length - 1].step + 1),
  );
  for (let step = 0; step < frontM.length; step++) {
    frontM[step] = state.frontM;
    speedMps[step] = state.speedMps;
    accelerationMps2[step] = motion.acceleration();
    motion.advance();
  }
  return { frontM, speedMps, accelerationMps2, outcome: 'completed', rollbackStep: null, arrival: null };
}

/** One for each of the segment's samples. */
export function forcesOn(
  { course, train, seat }: Simulated,
  { samples }: CoastingSegment,
  run: Run,
  row: number,
): Vector3[] {
  const { forces } = traceRow(course.incline.bones, run, train, row, seat ?? undefined);
  const filtered = onSeatAxes(lowPassForces(forces), train.seating);
  return samples.map(({ step }) => forceAt(filtered, step));
}

/** What a phone reads that is turned by a small rotation vector, and has the wrong gain. */
export function sensorOf(turnRad: Vector3, gain: number): (forceG: Vector3) => Vector3 {
  const turn = new Quaternion(turnRad.x / 2, turnRad.y / 2, turnRad.z / 2, 1).normalize();
  return (forceG) => forceG.clone().applyQuaternion(turn).multiplyScalar(gain);
}
