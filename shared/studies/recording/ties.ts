// Moments of a recording that the user has tied to places on the track. An alignment passes through each.

import { runsWhere } from '../../analysis';
import { betweenSorted, clamp } from '../../core';
import { STEPS_PER_SECOND } from '../../dynamics';
import type { Pair } from './warp';

export interface Tie {
  /** From the start of what was kept. */
  recordedS: number;
  distanceM: number;
  /** Which time the rider is there, from 0. A shuttle passes a place more than once. */
  pass: number;
}

/** A row that rests this near a place is at it. */
const AT_PLACE_M = 0.01;
/** No train goes so far in a step: its distance has wrapped round the circuit, or has crossed a junction. */
const WRAPPED_M = 10;
/** What a tie corrects in an alignment fades out over this many steps. */
const CORRECTION_STEPS = 2 * STEPS_PER_SECOND;

/** The fractional steps at which a row is at a place. Where it stands there, it is the one at which it moves off. */
export function passesOf(rowDistanceM: ArrayLike<number>, distanceM: number): number[] {
  const isCrossed = (step: number): boolean => {
    const [fromM, toM] = [rowDistanceM[step], rowDistanceM[step + 1]];
    if (Math.abs(toM - fromM) <= WRAPPED_M)
      return Math.min(fromM, toM) - AT_PLACE_M <= distanceM && distanceM <= Math.max(fromM, toM) + AT_PLACE_M;
    // The place may lie in the seam, on either side of it.
    const moveM = Math.abs((rowDistanceM[step - 1] ?? fromM) - fromM) + AT_PLACE_M;
    const nextMoveM = Math.abs((rowDistanceM[step + 2] ?? toM) - toM) + AT_PLACE_M;
    return Math.abs(distanceM - fromM) <= moveM || Math.abs(distanceM - toM) <= nextMoveM;
  };
  const lastStep = rowDistanceM.length - 1;
  return runsWhere(lastStep, isCrossed).map(({ from, to }) => {
    const step = to === lastStep ? from : to - 1;
    return step + clamp((distanceM - rowDistanceM[step]) / (rowDistanceM[step + 1] - rowDistanceM[step]) || 0, 0, 1);
  });
}

/** The recording's step and a whole step of the ride for each tie that this ride can keep, in order. */
export function tiedSteps(ties: readonly Tie[], rowDistanceM: ArrayLike<number>, recordedSteps: number): Pair[] {
  const pairs: Pair[] = [];
  for (const { recordedS, distanceM, pass } of ties.toSorted((a, b) => a.recordedS - b.recordedS)) {
    const step = passesOf(rowDistanceM, distanceM).at(pass);
    if (step === undefined) continue;
    const whole = Math.round(step);
    const recorded = clamp(recordedS * STEPS_PER_SECOND + whole - step, 0, recordedSteps - 1);
    const [recordedBefore, stepBefore] = pairs.at(-1) ?? [-1, -1];
    if (recorded > recordedBefore && whole > stepBefore) pairs.push([recorded, whole]);
  }
  return pairs;
}

/** The recording's clock from the ride's: even between two ties, and at its own pace outside them. Needs a tie. */
export function paceThrough(pairs: readonly Pair[]): (simulated: number) => number {
  const [times, delays] = [pairs.map(([, simulated]) => simulated), pairs.map(([recorded, at]) => recorded - at)];
  return (simulated) => simulated + betweenSorted(times, delays, simulated);
}

/** The search is coarse, and its refinement knows no ties, so this puts the alignment through them exactly. */
export function pullToTies(steps: Float64Array, pairs: readonly Pair[]): void {
  for (const [index, [recorded, at]] of pairs.entries()) {
    const missSteps = recorded - steps[at];
    const before = Math.min(CORRECTION_STEPS, at - (pairs[index - 1]?.[1] ?? -Infinity));
    const after = Math.min(CORRECTION_STEPS, (pairs[index + 1]?.[1] ?? Infinity) - at);
    for (let step = Math.max(0, at - before); step < Math.min(steps.length, at + after); step++)
      steps[step] += missSteps * (1 - Math.abs(step - at) / (step < at ? before : after));
  }
  for (const [recorded, at] of pairs) {
    for (let step = 0; step < at; step++) steps[step] = Math.min(steps[step], recorded);
  }
}
