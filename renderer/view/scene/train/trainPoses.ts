// Where a coaster's trains are, at any time on its own clock.
import { type RideView, timePassingS } from '../../../../shared/analysis';
import { clamp } from '../../../../shared/core';
import { carriedAt, frontBetweenM, rolledToM, STEP_S, STEPS_PER_SECOND } from '../../../../shared/dynamics';
import { placeAt, sampleAt } from '../../../state/results/sampling';
import type { TrainPose } from './TrainFigures';

const MOVING_MPS = 0.1;

/** The ridden train comes first. Before its dispatch, all stand where they start. */
export function trainPosesAt(view: RideView, timeS: number): TrainPose[] {
  const { durationS } = view.summary;
  const withinS = clamp(timeS, 0, durationS);
  const own = { ...placeAt(view, timeS), speedMps: sampleAt(view.channels.speed, withinS) };
  const step = timeS * STEPS_PER_SECOND;
  const others = view.otherFrontsM.map((frontsM, other) => ({
    frontM: frontBetweenM(frontsM, step),
    carried: carriedAt(view.moves, other + 1, step),
    speedMps: rolledToM(frontsM, Math.ceil(step)) / STEP_S,
  }));
  const stepsOfTrains = [view.frontM, ...view.otherFrontsM].map(({ length }) => clamp(step, 0, length - 1));
  return [own, ...others].map((pose, index) => ({
    ...pose,
    sway: view.cars && { cars: view.cars[index], step: stepsOfTrains[index] },
  }));
}

/** For each train that is moving, the time at which the ridden one does what it is doing. Sound goes by that. */
export function runTimesAt(view: RideView, timeS: number): number[] {
  return trainPosesAt(view, timeS).flatMap(({ frontM, speedMps }, index) => {
    if (Math.abs(speedMps) < MOVING_MPS) return [];
    if (index === 0) return timeS < 0 || timeS > view.summary.durationS ? [] : timeS;
    return timePassingS(view, frontM);
  });
}
