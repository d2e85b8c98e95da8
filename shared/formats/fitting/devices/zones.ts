// From the search's choices to real devices.

import { clamp, GRAVITY_MPS2, roundUp } from '../../../core';
import type { Train, Zone } from '../../../dynamics';
import { createDevice, ratedLaunch, trainLengthM } from '../../../dynamics';
import type { Span } from '../../../geometry';
import { type DeviceChoice, TYRES_MPS } from './search';
import { lengthOf } from './survey';

/** A brake that lets the train go faster than this is a trim. */
const TRIM_FROM_MPS = 12;
/** The last brakes are made longer, rather than stronger than this. */
const USUAL_STOP_G = 0.8;

/** The steady acceleration, in g, that changes a speed by this much over a span, with some to spare. */
export function strengthFor(speedMps: number, span: Span, atLeastG: number): number {
  const neededG = (speedMps * speedMps) / (2 * lengthOf(span) * GRAVITY_MPS2);
  return clamp(roundUp(1.15 * neededG, 0.05), atLeastG, 4);
}

/** A brake's force builds up as the train runs onto it, and it must finish before the nose leaves it. */
function brakingG(span: Span, train: Train, fromMps: number, toMps: number): number {
  const biting = { ...span, startM: span.startM + Math.min(lengthOf(span), trainLengthM(train)) / 2 };
  return strengthFor(Math.sqrt(Math.max(0, fromMps ** 2 - toMps ** 2)), biting, 0.4);
}

export function zoneOf({ kind, fromMps, toMps }: DeviceChoice, span: Span, train: Train): Zone {
  if (kind === 'lift') return { ...span, device: createDevice('lift') };
  if (kind === 'launch') {
    const accelerationG = strengthFor(Math.sqrt(Math.max(0, toMps ** 2 - fromMps ** 2)), span, 0.5);
    return { ...span, device: createDevice('launch', ratedLaunch(train, toMps, accelerationG)) };
  }
  const values = { speedMps: toMps, decelerationG: brakingG(span, train, fromMps, toMps) };
  return { ...span, device: createDevice(toMps > TRIM_FROM_MPS ? 'trim' : 'brake', values) };
}

/** `freeFromM` is where the device before it ends. */
export function lastBrakeOn({ startM, endM }: Span, freeFromM: number, train: Train, arrivalMps: number): Zone {
  const neededM = arrivalMps ** 2 / (2 * USUAL_STOP_G * GRAVITY_MPS2) + trainLengthM(train) / 2;
  const span = { startM: Math.max(freeFromM, Math.min(startM, endM - neededM)), endM };
  return {
    ...span,
    device: createDevice('brake', { decelerationG: brakingG(span, train, arrivalMps, TYRES_MPS / 2) }),
  };
}
