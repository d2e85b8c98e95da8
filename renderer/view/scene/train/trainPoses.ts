// Where a coaster's trains are, at any time on its own clock.
import type { RideView } from '../../../../shared/analysis';
import { clamp, intervalOf, wrap } from '../../../../shared/core';
import { STEP_S } from '../../../../shared/dynamics';
import { frontAt, sampleAt } from '../../../state/results/sampling';
import type { TrainPose } from './TrainFigures';

/** A train that runs on takes twice this long to stop. */
const STOPPING_S = 1.5;
const MOVING_MPS = 0.1;

function timePassingS({ frontM }: RideView, distanceM: number): number {
  const step = intervalOf(frontM, distanceM);
  return STEP_S * (step + clamp((distanceM - frontM[step]) / (frontM[step + 1] - frontM[step]) || 0, 0, 1));
}

/**
 * A run ends when its first train is home, but a longer ride beside it goes on. So that no train is left hanging on
 * the track, each other one goes on as the first did, and stops in the block that it started from.
 */
function runOnM(view: RideView, frontsM: Float64Array, afterS: number): number {
  const [restM, endM] = [frontsM[0], frontsM[frontsM.length - 1]];
  const fromM = restM - wrap(restM - endM, view.bones.lengthM);
  if (!view.bones.isClosed || fromM < view.frontM[0] - 0.01) return endM;
  const [fromS, toS] = [timePassingS(view, fromM), timePassingS(view, restM)];
  const stoppingS = Math.min(STOPPING_S, toS - fromS);
  if (stoppingS <= 0) return endM;
  // Its clock slows evenly to a stop, which loses u²/4b after u seconds of braking.
  const brakingS = clamp(afterS - (toS - fromS - stoppingS), 0, 2 * stoppingS);
  const timeS = Math.min(fromS + afterS, toS + stoppingS) - (brakingS * brakingS) / (4 * stoppingS);
  return endM + sampleAt(view.frontM, timeS) - fromM;
}

/** The ridden train comes first. Before its dispatch, all stand where they start. */
export function trainPosesAt(view: RideView, timeS: number): TrainPose[] {
  const { durationS } = view.summary;
  const withinS = clamp(timeS, 0, durationS);
  const own = { frontM: frontAt(view, timeS), speedMps: sampleAt(view.channels.speed, withinS) };
  const others = view.otherFrontsM.map((frontsM) => {
    const [beforeM, frontM] = [timeS - STEP_S, timeS].map((atS) =>
      atS > durationS ? runOnM(view, frontsM, atS - durationS) : sampleAt(frontsM, atS),
    );
    return { frontM, speedMps: (frontM - beforeM) / STEP_S };
  });
  return [own, ...others].map((pose, index) => ({
    ...pose,
    sway: view.cars && { cars: view.cars[index], step: withinS / STEP_S },
  }));
}

/** For each train that is moving, the time at which the ridden one does what it is doing. Sound goes by that. */
export function runTimesAt(view: RideView, timeS: number): number[] {
  const [startM] = view.frontM;
  return trainPosesAt(view, timeS).flatMap(({ frontM, speedMps }, index) => {
    if (Math.abs(speedMps) < MOVING_MPS) return [];
    if (index === 0) return timeS < 0 || timeS > view.summary.durationS ? [] : timeS;
    return timePassingS(view, startM + wrap(frontM - startM, view.bones.lengthM));
  });
}
