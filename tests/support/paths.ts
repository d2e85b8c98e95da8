import { Vector3 } from 'three';
import { CarPose } from '../../shared/dynamics/forces/CarPose';
import { G } from './designs';

/** Long enough to smooth over the kinks between bones. */
const REACH_STEPS = 6;
const REACH_S = REACH_STEPS / 60;

/**
 * How far a seat of the first car is, at worst, from having the velocity and the force that its path alone implies.
 * A second difference of places is the mean of the acceleration, weighted by a triangle.
 */
export function mismatchWithPath({ track, run, train, forces }, chestM) {
  const pose = new CarPose(track.bones, run, train);
  const moments = Array.from(run.frontM, (_, step) => {
    const feltG = new Vector3(forces.lateral[step], forces.vertical[step], forces.longitudinal[step]);
    return {
      place: pose.moveTo(0, step).placeOf(chestM, new Vector3()),
      velocity: pose.velocityOf(chestM, new Vector3()),
      accelerationG: pose.frame.axis(feltG).sub(new Vector3(0, 1, 0)),
    };
  });
  const worst = { forceG: 0, speedMps: 0 };
  for (let step = 60; step < moments.length - REACH_STEPS; step++) {
    const placeAt = (offset) => moments[step + offset].place.clone();
    const missG = placeAt(REACH_STEPS)
      .add(placeAt(-REACH_STEPS))
      .addScaledVector(placeAt(0), -2)
      .divideScalar(G * REACH_S ** 2);
    for (let offset = -REACH_STEPS; offset <= REACH_STEPS; offset++) {
      missG.addScaledVector(moments[step + offset].accelerationG, (Math.abs(offset) - REACH_STEPS) / REACH_STEPS ** 2);
    }
    const missMps = placeAt(1).sub(placeAt(-1)).multiplyScalar(30).sub(moments[step].velocity);
    worst.forceG = Math.max(worst.forceG, missG.length());
    worst.speedMps = Math.max(worst.speedMps, missMps.length());
  }
  return worst;
}
