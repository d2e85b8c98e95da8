// How each kind of FVD++ section moves the rider. Each yields once a step, for the caller to finish it.
import { Vector3 } from 'three';
import { clamp, GRAVITY_MPS2, smoothstep, toDegrees, toRadians, wrap } from '../../core';
import { UP } from '../../geometry';
import type { FvdCurve, FvdGraphed, FvdStraight, Transition } from './project';
import { FVD_STEP_S, type Rider } from './Rider';
import { type Course, extentOf, Graph, startingValue } from './transitions';

/** An entry for every step so far. */
export type RollHistory = Record<'rollRateDps' | 'levellingDps' | 'bankDeg', number[]>;

/** An eased lead turns at half the rate, and so is about twice as long. This is FVD++'s figure. */
const LEAD_STRETCH = 1.997;

/** The most that FVD++'s rounding changes a starting value by. */
const NOISE = { forceG: 0.01, rateDps: 0.05 };

const [axis, oldRight] = [new Vector3(), new Vector3()];

/** The quartic rate that leaves the present one smoothly, and brings bank and rate to zero together. */
function rollToZero(history: RollHistory, isEuler: boolean): (transition: Transition, start: number) => Course {
  const firstNode = history.bankDeg.length - 1;
  return ({ from, to }, start) => {
    const node = clamp(Math.floor(firstNode + from / FVD_STEP_S - 0.5), 0, history.bankDeg.length - 1);
    const rateAt = (at: number): number => history.rollRateDps[at] + history.levellingDps[at] * FVD_STEP_S;
    const slope = (rateAt(node) - rateAt(Math.max(0, node - 1))) / FVD_STEP_S;
    const rate = start - (isEuler ? 0 : history.levellingDps[node]);
    const mean = to > from ? -history.bankDeg[node] / (to - from) : 0;
    const square = 30 * mean - 18 * rate - 4.5 * slope;
    const cube = 6 * slope + 32 * rate - 60 * mean;
    const fourth = 30 * mean - 15 * rate - 2.5 * slope;
    return (u) => rate + u * (slope + u * (square + u * (cube + u * fourth)));
  };
}

export function* straightSteps(rider: Rider, section: FvdStraight, history: RollHistory): Generator<void> {
  const lengthM = extentOf(section.roll);
  const roll = new Graph(section.roll, lengthM, rider.rollRateDps, rollToZero(history, false));
  for (let intoM = 0; intoM < lengthM - 1e-9; ) {
    const stepM = Math.min(rider.speedMps * FVD_STEP_S, lengthM - intoM);
    intoM += stepM;
    rider.position.addScaledVector(rider.forward, stepM);
    rider.noteTurn();
    rider.rollRateDps = roll.at(intoM);
    rider.roll((rider.rollRateDps * stepM) / rider.speedMps);
    yield;
  }
}

export function* curveSteps(rider: Rider, section: FvdCurve, history: RollHistory): Generator<void> {
  const { radiusM, directionDeg, leadInDeg, leadOutDeg, isEuler } = section;
  const angleDeg = extentOf(section.roll);
  const startDps = rider.rollRateDps - (isEuler ? rider.levellingDps : 0);
  const roll = new Graph(section.roll, angleDeg, startDps, rollToZero(history, isEuler));
  const startM = rider.railsM;
  let leadOut: { fromM: number; restDeg: number } | null = null;
  let rolledDeg = 0;
  for (let turnedDeg = 0; turnedDeg < angleDeg; ) {
    const stepM = rider.speedMps * FVD_STEP_S;
    let stepDeg = toDegrees(stepM / radiusM);
    const shareOfLead = (fromM: number, leadDeg: number): number =>
      ((rider.railsM - fromM) * stepDeg) / (LEAD_STRETCH * stepM * leadDeg);
    if (leadInDeg > 0) stepDeg *= smoothstep(shareOfLead(startM, leadInDeg));
    if (turnedDeg > angleDeg - leadOutDeg) {
      leadOut ??= { fromM: rider.railsM, restDeg: angleDeg - turnedDeg };
      const share = shareOfLead(leadOut.fromM, leadOut.restDeg);
      if (share > 1) break;
      stepDeg *= smoothstep(1 - share);
    }
    turnedDeg += stepDeg;

    const towardRad = toRadians(directionDeg - rolledDeg);
    axis.copy(rider.right).multiplyScalar(Math.cos(towardRad)).addScaledVector(rider.down, -Math.sin(towardRad));
    rider.turn(axis.normalize(), stepDeg);
    rider.advance();
    rider.rollRateDps = roll.at(turnedDeg) + (isEuler ? rider.levellingDps : 0);
    rider.roll(rider.rollRateDps * FVD_STEP_S);
    rolledDeg += rider.rollRateDps * FVD_STEP_S;
    yield;
  }
  if (leadOutDeg > 0) Object.assign(rider, { pitchStepDeg: 0, yawStepDeg: 0 });
}

/** Each step's time or distance into the section. */
function* argumentsOf(rider: Rider, isByDistance: boolean, extent: number): Generator<number> {
  const startM = rider.railsM;
  if (isByDistance) while (rider.railsM - startM < extent) yield rider.railsM - startM + rider.speedMps * FVD_STEP_S;
  else for (let step = 1; step <= Math.round(extent / FVD_STEP_S); step++) yield step * FVD_STEP_S;
}

/** What turns one of the section's rates into a rate in time. */
const paceOf = (rider: Rider, { isByDistance }: FvdGraphed): number => (isByDistance ? rider.speedMps : 1);

function rollGraphOf(rider: Rider, section: FvdGraphed, extent: number, history: RollHistory): Graph {
  const startDps = rider.rollRateDps - (section.isEuler ? rider.levellingDps : 0);
  return new Graph(section.roll, extent, startDps / paceOf(rider, section), rollToZero(history, section.isEuler));
}

export const forceGraphOf = (transitions: Transition[], extent: number, entryG: number): Graph =>
  new Graph(transitions, extent, startingValue(transitions, entryG, NOISE.forceG));

export function* forceSteps(rider: Rider, section: FvdGraphed, history: RollHistory): Generator<void> {
  const extent = extentOf(section.roll, section.up, section.left);
  const roll = rollGraphOf(rider, section, extent, history);
  const normal = forceGraphOf(section.up, extent, rider.normalG);
  const lateral = forceGraphOf(section.left, extent, rider.lateralG);
  for (const x of argumentsOf(rider, section.isByDistance, extent)) {
    const upMps2 = GRAVITY_MPS2 * (normal.at(x) + rider.down.y);
    const leftMps2 = GRAVITY_MPS2 * (lateral.at(x) + rider.right.y);
    const heartlineMps = rider.heartlineStepM / FVD_STEP_S || rider.speedMps;
    oldRight.copy(rider.right);
    rider.turn(axis.copy(rider.down).normalize(), toDegrees((-leftMps2 * FVD_STEP_S) / rider.speedMps));
    rider.forward.applyAxisAngle(oldRight, (upMps2 * FVD_STEP_S) / heartlineMps);
    rider.advance();

    const rate = roll.at(x);
    const isLevelled = section.isEuler || roll.isRollingToZero;
    rider.rollRateDps = rate * paceOf(rider, section) + (isLevelled ? rider.levellingDps : 0);
    // By distance, FVD++ adds the rate a second time, as if it were in degrees a second.
    rider.roll((rider.rollRateDps + (section.isByDistance ? rate : 0)) * FVD_STEP_S);
    yield;
  }
}

export function* geometricSteps(rider: Rider, section: FvdGraphed, history: RollHistory): Generator<void> {
  const extent = extentOf(section.roll, section.up, section.left);
  const roll = rollGraphOf(rider, section, extent, history);
  const rateGraphOf = (transitions: Transition[], stepDeg: number): Graph => {
    const pace = paceOf(rider, section);
    return new Graph(
      transitions,
      extent,
      startingValue(transitions, stepDeg / FVD_STEP_S / pace, NOISE.rateDps / pace),
    );
  };
  const [pitch, yaw] = [rateGraphOf(section.up, rider.pitchStepDeg), rateGraphOf(section.left, rider.yawStepDeg)];
  let rolledDeg = rider.bankDeg;
  for (const x of argumentsOf(rider, section.isByDistance, extent)) {
    const pace = paceOf(rider, section);
    // A level axis. It flips with the rider's "down", so that pitch carries on through the vertical.
    axis.set(0, rider.down.y, 0).cross(rider.forward);
    if (axis.lengthSq() === 0) axis.copy(rider.right);
    rider.turn(axis.normalize(), (Math.abs(rolledDeg) >= 90 ? -1 : 1) * pitch.at(x) * pace * FVD_STEP_S);
    const yawDeg = yaw.at(x) * pace * FVD_STEP_S;
    rider.turn(UP, yawDeg);
    const twistDeg = -rider.forward.y * yawDeg;
    rider.roll(-twistDeg);
    rider.advance();

    const rateDps = roll.at(x) * pace;
    rider.rollRateDps = rateDps + (section.isEuler || roll.isRollingToZero ? twistDeg / FVD_STEP_S : 0);
    rider.roll(rider.rollRateDps * FVD_STEP_S);
    rolledDeg = wrap(rolledDeg - twistDeg + rider.rollRateDps * FVD_STEP_S + 180, 360) - 180;
    yield;
  }
}
