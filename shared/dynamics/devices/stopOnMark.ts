import { GRAVITY_MPS2, lerp, smoothstep } from '../../core';
import { thrustMps2, tyresAt } from './device';

const GENTLE_STOP_MPS2 = 0.1 * GRAVITY_MPS2;
const HARDEST_STOP_MPS2 = 10 * GRAVITY_MPS2;
const ON_THE_MARK_M = 0.05;
const CREEP_MPS = 1.5;

/** The steady deceleration that stops a train in the given distance. */
export function stoppingDeceleration(speedMps: number, remainingM: number): number {
  return (speedMps * speedMps) / (2 * Math.max(remainingM, ON_THE_MARK_M));
}

/**
 * Brings a train to rest on its mark, from either side. It brakes as hard as that takes, so that
 * every ride ends; the analysis reports a stop that no real station could make.
 */
export function stopOnMark(accelerationMps2: number, speedMps: number, direction: 1 | -1, toMarkM: number): number {
  // Along the direction of travel, so that one rule serves both.
  const remainingM = direction * toMarkM;
  const freeMps2 = direction * accelerationMps2;
  const neededMps2 = Math.min(stoppingDeceleration(speedMps, remainingM), HARDEST_STOP_MPS2);
  if (remainingM < ON_THE_MARK_M) return direction * Math.min(freeMps2, -Math.max(neededMps2, GENTLE_STOP_MPS2));

  const drivenMps2 = freeMps2 + thrustMps2(tyresAt(CREEP_MPS), freeMps2, direction * speedMps);
  const braking = smoothstep((2 * neededMps2) / GENTLE_STOP_MPS2 - 1);
  return direction * lerp(drivenMps2, Math.min(drivenMps2, -neededMps2), braking);
}
