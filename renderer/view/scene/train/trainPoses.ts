// Where a coaster's trains are, at any time on its own clock.
import { otherFrontAtM, type RideView, timePassingS } from '../../../../shared/analysis';
import { clamp } from '../../../../shared/core';
import { carriedAt, rolledToM, STEP_S } from '../../../../shared/dynamics';
import { LEG_JUMP_M } from '../../../../shared/geometry';
import { placeAt, sampleAt, stepAt } from '../../../state/results/sampling';
import type { TrainPose } from './TrainFigures';

const MOVING_MPS = 0.1;

/** The ridden train comes first. Before its dispatch, all stand where they start. */
export function trainPosesAt(view: RideView, timeS: number): TrainPose[] {
  const { durationS } = view.summary;
  const withinS = clamp(timeS, 0, durationS);
  const own = { ...placeAt(view, timeS), speedMps: sampleAt(view.channels.speed, withinS) };
  const step = stepAt(view, timeS);
  const others = view.otherFrontsM.map((frontsM, other) => {
    const [beforeM, frontM] = [timeS - STEP_S, timeS].map((atS) => otherFrontAtM(view, frontsM, atS));
    const rolledM = Math.abs(frontM - beforeM) > LEG_JUMP_M ? rolledToM(frontsM, Math.floor(step)) : frontM - beforeM;
    return { frontM, carried: carriedAt(view.moves, other + 1, step), speedMps: rolledM / STEP_S };
  });
  return [own, ...others].map((pose, index) => ({
    ...pose,
    sway: view.cars && { cars: view.cars[index], step: withinS / STEP_S },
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
