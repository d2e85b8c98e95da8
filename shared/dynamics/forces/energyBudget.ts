// Where the train's energy is at each step, and where it has come from and gone.

import { Vector3 } from 'three';
import { extremesOf, GRAVITY_MPS2 } from '../../core';
import { Coasting } from '../course/coasting';
import type { Incline } from '../course/incline';
import { meanProfileOf } from '../course/meanProfile';
import { type Run, withRigidCars } from '../stepper/run';
import { STEP_S } from '../train/clock';
import { trainMassKg } from '../train/train';
import type { Train } from '../train/trainFields';
import { CarPose } from './CarPose';

/** For the whole train, one entry a step. Kinetic + potential + lost − supplied stays as it began. */
export interface EnergyBudget {
  kineticJ: Float32Array;
  /** Above the lowest point that the train's centre of mass reaches. */
  potentialJ: Float32Array;
  /** To friction, the air and brakes, since the start. */
  lostJ: Float32Array;
  /** By lifts, launches and tyres, since the start. */
  suppliedJ: Float32Array;
}

/** The accelerations of the train other than gravity's, along its direction of travel. */
export interface Efforts {
  /** Friction and drag. Never negative. */
  resistanceMps2: Float64Array;
  /** Positive for a drive and negative for a brake. */
  deviceMps2: Float64Array;
}

export function effortsOf(incline: Incline, train: Train, run: Run): Efforts {
  const resistanceMps2 = new Float64Array(run.frontM.length);
  const deviceMps2 = new Float64Array(run.frontM.length);
  const coasting = new Coasting(incline, train);
  for (let step = 0; step < run.frontM.length; step++) {
    const frontM = run.frontM[step];
    const speedMps = run.speedMps[step];
    if (speedMps === 0) continue;
    const direction = speedMps > 0 ? 1 : -1;
    const loadMps2 = coasting.loadAt(frontM, speedMps);
    const coastingMps2 = coasting.accelerationAt(frontM, speedMps, direction, loadMps2);
    resistanceMps2[step] = coasting.losses.decelerationAt(speedMps, loadMps2);
    deviceMps2[step] = direction * (run.accelerationMps2[step] - coastingMps2);
  }
  return { resistanceMps2, deviceMps2 };
}

/** The running total of power, by the trapezium rule. */
function workOf(powerW: Float64Array): Float32Array {
  const workJ = new Float32Array(powerW.length);
  let totalJ = 0;
  for (let step = 1; step < powerW.length; step++) {
    totalJ += (STEP_S * (powerW[step - 1] + powerW[step])) / 2;
    workJ[step] = totalJ;
  }
  return workJ;
}

/** While track carries the train, its drives or brakes do whatever work the change in the train's energy takes. */
function addCarrying(
  incline: Incline,
  train: Train,
  run: Run,
  columns: Record<'heightsM' | 'lostW' | 'suppliedW', Float64Array> & { kineticJ: Float32Array },
): void {
  const { heightsM, kineticJ, lostW, suppliedW } = columns;
  const pose = new CarPose(incline.bones, withRigidCars(run), train);
  const [origin, velocityMps, forceG] = [new Vector3(), new Vector3(), new Vector3()];
  const carKg = trainMassKg(train) / train.cars;
  for (const { startStep, endStep } of run.moves?.carriages.filter((move) => move.train === 0) ?? []) {
    for (let step = startStep; step < Math.min(endStep, heightsM.length); step++) {
      let [heightM, energyJ, powerW] = [0, 0, 0];
      for (let car = 0; car < train.cars; car++) {
        const { frame } = pose.moveTo(car, step);
        pose.velocityOf(origin, velocityMps);
        heightM += frame.position.y / train.cars;
        energyJ += (carKg * velocityMps.lengthSq()) / 2;
        powerW += carKg * GRAVITY_MPS2 * frame.axis(pose.forceAt(origin, forceG), forceG).dot(velocityMps);
      }
      [heightsM[step], kineticJ[step]] = [heightM, energyJ];
      [suppliedW[step], lostW[step]] = [Math.max(0, powerW), Math.max(0, -powerW)];
    }
  }
}

export function energyBudgetOf(incline: Incline, train: Train, run: Run, efforts: Efforts): EnergyBudget {
  const { resistanceMps2, deviceMps2 } = efforts;
  const massKg = trainMassKg(train);
  const profile = meanProfileOf(incline, train);
  const steps = run.frontM.length;
  const [kineticJ, potentialJ] = [new Float32Array(steps), new Float32Array(steps)];
  const [heightsM, lostW, suppliedW] = [new Float64Array(steps), new Float64Array(steps), new Float64Array(steps)];
  for (let step = 0; step < steps; step++) {
    const speedMps = Math.abs(run.speedMps[step]);
    kineticJ[step] = (massKg * speedMps * speedMps) / 2;
    heightsM[step] = profile.heightAt(run.frontM[step]);
    lostW[step] = massKg * (resistanceMps2[step] + Math.max(0, -deviceMps2[step])) * speedMps;
    suppliedW[step] = massKg * Math.max(0, deviceMps2[step]) * speedMps;
  }
  if (run.moves) addCarrying(incline, train, run, { heightsM, kineticJ, lostW, suppliedW });
  const lowestM = extremesOf(heightsM).min;
  for (let step = 0; step < steps; step++) potentialJ[step] = massKg * GRAVITY_MPS2 * (heightsM[step] - lowestM);
  return { kineticJ, potentialJ, lostJ: workOf(lostW), suppliedJ: workOf(suppliedW) };
}
