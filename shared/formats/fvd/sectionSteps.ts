// How each kind of FVD++ section moves the point mass. Each yields once a step, for the caller to finish it.
import { Vector3 } from 'three';
import { clamp, GRAVITY_MPS2, smoothstep, toDegrees, toRadians, wrap } from '../../core';
import { UP } from '../../geometry';
import { FVD_STEP_S, type PointMass } from './PointMass';
import type { FvdCurve, FvdGraphed, FvdStraight, Transition } from './project';
import { extentOf, Graph, startingValue, type TransitionCurve } from './transitions';

/** An entry for every step so far. */
export type RollHistory = Record<'rollRateDps' | 'levellingDps' | 'bankDeg', number[]>;

/** An eased lead turns at half the rate, and so is about twice as long. This is FVD++'s figure. */
const LEAD_STRETCH = 1.997;

/** The most that FVD++'s rounding changes a starting value by. */
const NOISE = { forceG: 0.01, rateDps: 0.05 };

const [axis, oldRight] = [new Vector3(), new Vector3()];

/** The quartic rate that leaves the present one smoothly, and brings bank and rate to zero together. */
function rollToZero(
  history: RollHistory,
  isEuler: boolean,
): (transition: Transition, start: number) => TransitionCurve {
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

export function* straightSteps(mass: PointMass, section: FvdStraight, history: RollHistory): Generator<void> {
  const lengthM = extentOf(section.roll);
  const roll = new Graph(section.roll, lengthM, mass.rollRateDps, rollToZero(history, false));
  for (let intoM = 0; intoM < lengthM - 1e-9; ) {
    const stepM = Math.min(mass.speedMps * FVD_STEP_S, lengthM - intoM);
    intoM += stepM;
    mass.position.addScaledVector(mass.forward, stepM);
    mass.noteTurn();
    mass.rollRateDps = roll.at(intoM);
    mass.roll((mass.rollRateDps * stepM) / mass.speedMps);
    yield;
  }
}

export function* curveSteps(mass: PointMass, section: FvdCurve, history: RollHistory): Generator<void> {
  const { radiusM, directionDeg, leadInDeg, leadOutDeg, isEuler } = section;
  const angleDeg = extentOf(section.roll);
  const startDps = mass.rollRateDps - (isEuler ? mass.levellingDps : 0);
  const roll = new Graph(section.roll, angleDeg, startDps, rollToZero(history, isEuler));
  const startM = mass.railsM;
  let leadOut: { fromM: number; restDeg: number } | null = null;
  let rolledDeg = 0;
  for (let turnedDeg = 0; turnedDeg < angleDeg; ) {
    const stepM = mass.speedMps * FVD_STEP_S;
    let stepDeg = toDegrees(stepM / radiusM);
    const shareOfLead = (fromM: number, leadDeg: number): number =>
      ((mass.railsM - fromM) * stepDeg) / (LEAD_STRETCH * stepM * leadDeg);
    if (leadInDeg > 0) stepDeg *= smoothstep(shareOfLead(startM, leadInDeg));
    if (turnedDeg > angleDeg - leadOutDeg) {
      leadOut ??= { fromM: mass.railsM, restDeg: angleDeg - turnedDeg };
      const share = shareOfLead(leadOut.fromM, leadOut.restDeg);
      if (share > 1) break;
      stepDeg *= smoothstep(1 - share);
    }
    turnedDeg += stepDeg;

    const towardRad = toRadians(directionDeg - rolledDeg);
    axis.copy(mass.right).multiplyScalar(Math.cos(towardRad)).addScaledVector(mass.down, -Math.sin(towardRad));
    mass.turn(axis.normalize(), stepDeg);
    mass.advance();
    mass.rollRateDps = roll.at(turnedDeg) + (isEuler ? mass.levellingDps : 0);
    mass.roll(mass.rollRateDps * FVD_STEP_S);
    rolledDeg += mass.rollRateDps * FVD_STEP_S;
    yield;
  }
  if (leadOutDeg > 0) Object.assign(mass, { pitchStepDeg: 0, yawStepDeg: 0 });
}

/** Each step's time or distance into the section. */
function* argumentsOf(mass: PointMass, isByDistance: boolean, extent: number): Generator<number> {
  const startM = mass.railsM;
  if (isByDistance) while (mass.railsM - startM < extent) yield mass.railsM - startM + mass.speedMps * FVD_STEP_S;
  else for (let step = 1; step <= Math.round(extent / FVD_STEP_S); step++) yield step * FVD_STEP_S;
}

/** What turns one of the section's rates into a rate in time. */
const rateFactorOf = (mass: PointMass, { isByDistance }: FvdGraphed): number => (isByDistance ? mass.speedMps : 1);

function rollGraphOf(mass: PointMass, section: FvdGraphed, extent: number, history: RollHistory): Graph {
  const startDps = mass.rollRateDps - (section.isEuler ? mass.levellingDps : 0);
  return new Graph(section.roll, extent, startDps / rateFactorOf(mass, section), rollToZero(history, section.isEuler));
}

export const forceGraphOf = (transitions: Transition[], extent: number, entryG: number): Graph =>
  new Graph(transitions, extent, startingValue(transitions, entryG, NOISE.forceG));

export function* forceSteps(mass: PointMass, section: FvdGraphed, history: RollHistory): Generator<void> {
  const extent = extentOf(section.roll, section.up, section.left);
  const roll = rollGraphOf(mass, section, extent, history);
  const normal = forceGraphOf(section.up, extent, mass.normalG);
  const lateral = forceGraphOf(section.left, extent, mass.lateralG);
  for (const x of argumentsOf(mass, section.isByDistance, extent)) {
    const upMps2 = GRAVITY_MPS2 * (normal.at(x) + mass.down.y);
    const leftMps2 = GRAVITY_MPS2 * (lateral.at(x) + mass.right.y);
    const heartlineMps = mass.heartlineStepM / FVD_STEP_S || mass.speedMps;
    oldRight.copy(mass.right);
    mass.turn(axis.copy(mass.down).normalize(), toDegrees((-leftMps2 * FVD_STEP_S) / mass.speedMps));
    mass.forward.applyAxisAngle(oldRight, (upMps2 * FVD_STEP_S) / heartlineMps);
    mass.advance();

    const rate = roll.at(x);
    const isLevelled = section.isEuler || roll.isRollingToZero;
    mass.rollRateDps = rate * rateFactorOf(mass, section) + (isLevelled ? mass.levellingDps : 0);
    // By distance, FVD++ adds the rate a second time, as if it were in degrees a second.
    mass.roll((mass.rollRateDps + (section.isByDistance ? rate : 0)) * FVD_STEP_S);
    yield;
  }
}

export function* geometricSteps(mass: PointMass, section: FvdGraphed, history: RollHistory): Generator<void> {
  const extent = extentOf(section.roll, section.up, section.left);
  const roll = rollGraphOf(mass, section, extent, history);
  const rateGraphOf = (transitions: Transition[], stepDeg: number): Graph => {
    const rateFactor = rateFactorOf(mass, section);
    return new Graph(
      transitions,
      extent,
      startingValue(transitions, stepDeg / FVD_STEP_S / rateFactor, NOISE.rateDps / rateFactor),
    );
  };
  const [pitch, yaw] = [rateGraphOf(section.up, mass.pitchStepDeg), rateGraphOf(section.left, mass.yawStepDeg)];
  let rolledDeg = mass.bankDeg;
  for (const x of argumentsOf(mass, section.isByDistance, extent)) {
    const rateFactor = rateFactorOf(mass, section);
    // A level axis. It flips with the mass's "down", so that pitch carries on through the vertical.
    axis.set(0, mass.down.y, 0).cross(mass.forward);
    if (axis.lengthSq() === 0) axis.copy(mass.right);
    mass.turn(axis.normalize(), (Math.abs(rolledDeg) >= 90 ? -1 : 1) * pitch.at(x) * rateFactor * FVD_STEP_S);
    const yawDeg = yaw.at(x) * rateFactor * FVD_STEP_S;
    mass.turn(UP, yawDeg);
    const twistDeg = -mass.forward.y * yawDeg;
    mass.roll(-twistDeg);
    mass.advance();

    const rateDps = roll.at(x) * rateFactor;
    mass.rollRateDps = rateDps + (section.isEuler || roll.isRollingToZero ? twistDeg / FVD_STEP_S : 0);
    mass.roll(mass.rollRateDps * FVD_STEP_S);
    rolledDeg = wrap(rolledDeg - twistDeg + mass.rollRateDps * FVD_STEP_S + 180, 360) - 180;
    yield;
  }
}
