// What the wheels and the devices are doing at each step, which is what a ride sounds like.

import { GRAVITY_MPS2 } from '../../core';
import type { Bones } from '../../geometry';
import { overlapM } from '../devices/overlap';
import type { Device } from '../devices/registry';
import { isLaunch, isLift } from '../devices/traits';
import type { Zone } from '../devices/zones';
import type { Run } from '../stepper/run';
import { couplingOf } from '../train/train';
import type { Train } from '../train/trainFields';
import type { Efforts } from './energyBudget';
import type { Forces } from './seatForces';

export interface LoadColumns {
  /** The force across the rails at the reported row, whichever wheels carry it. */
  wheelG: Float32Array;
  /** Along the direction of travel: positive for a drive and negative for a brake. */
  deviceG: Float32Array;
  /** 1 while any car is on such a device, and otherwise 0. */
  onLift: Uint8Array;
  onLaunch: Uint8Array;
}

interface Ridden {
  bones: Bones;
  zones: Zone[];
  train: Train;
  run: Run;
}

function contactWith(counts: (device: Device) => boolean, { bones, zones, train, run }: Ridden): Uint8Array {
  const contact = new Uint8Array(run.frontM.length);
  const coupling = couplingOf(train);
  for (const zone of zones.filter(({ device }) => counts(device))) {
    for (let step = 0; step < contact.length; step++) {
      if (overlapM(bones, zone, coupling, run.frontM[step]) > 0) contact[step] = 1;
    }
  }
  return contact;
}

export function loadColumnsOf(ridden: Ridden, onCar: Forces, { deviceMps2 }: Efforts): LoadColumns {
  const { vertical, lateral } = onCar;
  const wheelG = new Float32Array(vertical.length);
  const deviceG = new Float32Array(vertical.length);
  for (let step = 0; step < vertical.length; step++) {
    wheelG[step] = Math.sqrt(vertical[step] ** 2 + lateral[step] ** 2);
    deviceG[step] = deviceMps2[step] / GRAVITY_MPS2;
  }
  return {
    wheelG,
    deviceG,
    onLift: contactWith(isLift, ridden),
    onLaunch: contactWith(isLaunch, ridden),
  };
}
