// An article that lies in a car, held by friction, goes where the car goes. That needs no solver.
import { Quaternion, Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import { STEPS_PER_SECOND } from '../../dynamics';
import { motionBetween } from '../physics/carSolids';
import type { Motion, MovingSolid } from '../physics/solid';
import type { FlyingArticle } from './FlyingArticle';

/** It lies still if it moves less than this in its car at each of so many steps. The solver lets it creep that much. */
const STILL = { withinM: 0.003, withinRad: 0.01, steps: 5 };
/** Friction holds it while it is pressed down this hard, and pushed along the floor by less than this share of that. */
const HELD = { downG: 0.3, share: 0.4 };
const MOST_STEPS = 2 * STEPS_PER_SECOND;

type Pose = Pick<Motion, 'position' | 'orientation'>;

const toCar = new Quaternion();
const forceG = new Vector3();

/** Watches one article, which must be of a shape that cannot roll. */
export class RestingInCar {
  private inCar: Pose | null = null;
  private stillSteps = 0;

  constructor(
    private readonly flying: FlyingArticle,
    private readonly cars: readonly MovingSolid[],
  ) {}

  /** After each step: its motion at each of the coming steps for which it will lie as it does. Mostly there are none. */
  motionsFrom(step: number): Motion[] {
    const { flying, inCar: before } = this;
    const car = flying.isAboard ? this.cars.find(({ shapes }) => shapes[0].surface === flying.lastOn) : undefined;
    this.inCar = null;
    if (!car) return [];
    const { position, orientation } = car.motionAt(step);
    toCar.copy(orientation).conjugate();
    const inCar = {
      position: flying.position.clone().sub(position).applyQuaternion(toCar),
      orientation: toCar.clone().multiply(flying.orientation),
    };
    const isStill =
      before !== null &&
      before.position.distanceTo(inCar.position) < STILL.withinM &&
      before.orientation.angleTo(inCar.orientation) < STILL.withinRad;
    this.inCar = inCar;
    this.stillSteps = isStill ? this.stillSteps + 1 : 0;
    return this.stillSteps < STILL.steps ? [] : heldMotions(car, inCar, step);
  }
}

function heldMotions(car: MovingSolid, inCar: Pose, fromStep: number): Motion[] {
  const poseAt = (step: number): Pose => {
    const { position, orientation } = car.motionAt(step);
    return {
      position: inCar.position.clone().applyQuaternion(orientation).add(position),
      orientation: orientation.clone().multiply(inCar.orientation),
    };
  };
  const motions: Motion[] = [];
  let next = poseAt(fromStep + 1);
  let last = motionBetween(poseAt(fromStep), next);
  for (let step = fromStep + 1; step <= fromStep + MOST_STEPS; step++) {
    const pose = next;
    next = poseAt(step + 1);
    const motion = motionBetween(pose, next);
    forceG.subVectors(motion.velocityMps, last.velocityMps).multiplyScalar(STEPS_PER_SECOND / GRAVITY_MPS2).y += 1;
    const { x, y, z } = forceG.applyQuaternion(toCar.copy(car.motionAt(step).orientation).conjugate());
    if (y < HELD.downG || x * x + z * z > (HELD.share * y) ** 2) break;
    motions.push(motion);
    last = motion;
  }
  return motions;
}
