// Where the train's energy is at each step, and where it has come from and gone.
import type { Train } from '../design/settings';
import { betweenEntries, extremesOf } from '../math/scalar';
import { bonePosition } from '../track/bones';
import { GRAVITY_MPS2 } from '../units';
import { STEP_S } from './clock';
import { coastingAcceleration, type Incline } from './coasting';
import type { Run } from './simulate';
import { trainMassKg } from './train';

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

/** What acts on the train besides gravity, along its direction of travel. */
export interface Efforts {
  /** Friction and drag. Never negative. */
  resistanceMps2: Float64Array;
  /** Positive for a drive and negative for a brake. */
  deviceMps2: Float64Array;
}

export function effortsOf(incline: Incline, train: Train, run: Run): Efforts {
  const resistanceMps2 = new Float64Array(run.frontM.length);
  const deviceMps2 = new Float64Array(run.frontM.length);
  for (const [step, speedMps] of run.speedMps.entries()) {
    if (speedMps === 0) continue;
    // Resistance flips with the direction and gravity does not, which tells them apart.
    const forwardMps2 = coastingAcceleration(incline, train, run.frontM[step], speedMps, 1);
    const backwardMps2 = coastingAcceleration(incline, train, run.frontM[step], speedMps, -1);
    const accelerationMps2 = run.accelerationMps2[step];
    resistanceMps2[step] = (backwardMps2 - forwardMps2) / 2;
    deviceMps2[step] = speedMps > 0 ? accelerationMps2 - forwardMps2 : backwardMps2 - accelerationMps2;
  }
  return { resistanceMps2, deviceMps2 };
}

function meanHeightM({ bones, heightM }: Incline, train: Train, frontM: number): number {
  let totalM = 0;
  for (let car = 0; car < train.cars; car++) {
    totalM += betweenEntries(heightM, bonePosition(bones, frontM - car * train.carLengthM));
  }
  return totalM / train.cars;
}

/** The running total of force times speed, by the trapezium rule. */
function workOf(run: Run, forceAtN: (step: number) => number): Float32Array {
  const powerW = run.speedMps.map((speedMps, step) => forceAtN(step) * Math.abs(speedMps));
  const workJ = new Float32Array(powerW.length);
  let totalJ = 0;
  for (let step = 1; step < powerW.length; step++) {
    totalJ += (STEP_S * (powerW[step - 1] + powerW[step])) / 2;
    workJ[step] = totalJ;
  }
  return workJ;
}

export function energyBudgetOf(incline: Incline, train: Train, run: Run, efforts: Efforts): EnergyBudget {
  const { resistanceMps2, deviceMps2 } = efforts;
  const massKg = trainMassKg(train);
  const heightsM = run.frontM.map((frontM) => meanHeightM(incline, train, frontM));
  const lowestM = extremesOf(heightsM).min;
  return {
    kineticJ: new Float32Array(run.speedMps.map((speedMps) => (massKg * speedMps * speedMps) / 2)),
    potentialJ: new Float32Array(heightsM.map((heightM) => massKg * GRAVITY_MPS2 * (heightM - lowestM))),
    lostJ: workOf(run, (step) => massKg * (resistanceMps2[step] + Math.max(0, -deviceMps2[step]))),
    suppliedJ: workOf(run, (step) => massKg * Math.max(0, deviceMps2[step])),
  };
}
