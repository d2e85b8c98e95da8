// Rolls a shape about its own line until riders feel no sideways force, or only a chosen amount.

import { Vector3 } from 'three';
import type { Spline } from '../../core';
import { betweenEntries, clamp, evenSteps, GRAVITY_MPS2, SplineFit, smoothstep } from '../../core';
import { seatForce, speedSquaredForClimb } from '../../dynamics';
import { FORWARD, Frame, UP } from '../../geometry';
import type { Shape } from './shape';

/** Banking follows the force, except for changes quicker than this. */
const SMOOTHING_S = 0.13;
const MIN_SMOOTHING_M = 1.5;
const SAMPLE_M = 1;
const ROUNDS = 4;
const SAME_ROLL_RAD = 1e-12;
/** Where riders feel less than about this, in g, bank does little and stays as it was drawn. */
const WEIGHTLESS_G = 0.3;
const ON_THE_LINE = new Vector3();

interface Sample {
  distanceM: number;
  speedSquared: number;
  /** The force across the track, in g, and how far to the right of the rider's "up" it points. */
  forceG: number;
  leanRad: number;
  /** The lean that leaves the chosen lateral force. */
  wantedLeanRad: number;
}

/** The lateral force to leave: what the turn would give with no bank, up to the chosen amount. */
export function wantedLateralG(frame: Frame, speedSquared: number, maxLateralG: number): number {
  const levelLeft = new Vector3().crossVectors(UP, frame.axis(FORWARD));
  return clamp((speedSquared * frame.curvature().dot(levelLeft)) / GRAVITY_MPS2, -maxLateralG, maxLateralG);
}

function sampleAt(frame: Frame, speedSquared: number, maxLateralG: number): Omit<Sample, 'distanceM'> {
  const force = seatForce(frame, Math.sqrt(speedSquared), 0, ON_THE_LINE, new Vector3());
  const forceG = Math.hypot(force.x, force.y);
  const lateralG = wantedLateralG(frame, speedSquared, maxLateralG);
  const wantedLeanRad = -Math.asin(clamp(lateralG / Math.max(forceG, 1e-9), -1, 1));
  return { speedSquared, forceG, leanRad: Math.atan2(-force.x, force.y), wantedLeanRad };
}

/** The roll to the right that leaves only the chosen lateral force; none in airtime. */
export function wantedRollRad(frame: Frame, speedSquared: number, maxLateralG: number): number {
  const { leanRad, wantedLeanRad } = sampleAt(frame, speedSquared, maxLateralG);
  return Math.cos(leanRad) > 0 ? leanRad - wantedLeanRad : 0;
}

/**
 * The square of the speed of a line that runs `lineHeightM` above the rails, where the train could still climb
 * `spareHeightM` above that line. The train's mass and speed are on the rails, which are lower, and run round the
 * outside of a bend. Where they will be depends on the bank, which a first guess at the speed gives well enough.
 */
function lineSpeedSquared(frame: Frame, spareHeightM: number, lineHeightM: number, maxLateralG: number): number {
  const rollRad = wantedRollRad(frame, speedSquaredForClimb(spareHeightM), maxLateralG);
  const up = frame.axis(new Vector3(-Math.sin(rollRad), Math.cos(rollRad), 0));
  const railStretch = Math.max(0.5, 1 + lineHeightM * frame.curvature().dot(up));
  return speedSquaredForClimb(spareHeightM + lineHeightM * up.y) / railStretch ** 2;
}

function sampleForces(shape: Shape, autoBank: AutoBank, lineHeightM: number): Sample[] {
  const intervals = Math.max(24, Math.ceil(shape.lengthM / SAMPLE_M));
  const frame = new Frame();
  let heightM = 0;
  let previousSlope = 0;
  const { energyHeightsM } = autoBank;
  return evenSteps(shape.lengthM, intervals).map((distanceM, index) => {
    shape.orientAt(distanceM, frame);
    const forward = frame.axis(FORWARD);
    // Heights are from the rails at the entry.
    if (index === 0) heightM = lineHeightM * frame.axis(UP).y;
    else heightM += (((forward.y + previousSlope) / 2) * shape.lengthM) / intervals;
    previousSlope = forward.y;

    const spareHeightM = betweenEntries(energyHeightsM, (index / intervals) * (energyHeightsM.length - 1)) - heightM;
    const speedSquared = lineSpeedSquared(frame, spareHeightM, lineHeightM, autoBank.lateralG);
    return { distanceM, ...sampleAt(frame, speedSquared, autoBank.lateralG) };
  });
}

/**
 * The added roll at the exit, or null if it is free. A piece that straightens out ends level. One that hands
 * its curve on stays banked for it. Splines and connectors keep their exit, which other track depends on.
 */
function exitRollOf({ exitAttitude }: Shape): number | null {
  if (!exitAttitude) return 0;
  if (Math.abs(exitAttitude.headingRatePerM) > 1e-9) return null;
  return Math.abs(exitAttitude.bankRad) < Math.PI / 2 && Math.abs(exitAttitude.pitchRad) < 1.4
    ? -exitAttitude.bankRad
    : 0;
}

/** The roll that each sample asks for, given the roll so far. */
function wantedRollsRad(samples: Sample[], previous: Spline | null): number[] {
  return samples.map(({ distanceM, leanRad, wantedLeanRad }) => {
    const rollRad = previous?.evaluate(distanceM) ?? 0;
    const offRad = leanRad - wantedLeanRad - rollRad;
    // A roll of half a turn also leaves no lateral force, but gives airtime, so the nearer of the two rolls is used.
    // Half way between them the correction fades to 0, so that it does not flip from one to the other.
    const nearerRad = offRad - Math.PI * Math.round(offRad / Math.PI);
    return rollRad + nearerRad * smoothstep(Math.cos(nearerRad) / 0.25);
  });
}

function fitRoll(shape: Shape, samples: Sample[], rollsRad: number[]): Spline {
  const { lengthM } = shape;
  const meanSpeedMps = Math.sqrt(samples.reduce((total, { speedSquared }) => total + speedSquared, 0) / samples.length);
  const smoothingM = Math.max(MIN_SMOOTHING_M, SMOOTHING_S * meanSpeedMps);
  const fit = new SplineFit(evenSteps(lengthM, Math.max(3, Math.round(lengthM / (2 * smoothingM)))), 1);
  const stepM = lengthM / (samples.length - 1);
  for (const [index, { distanceM, forceG }] of samples.entries()) {
    // A weight on the wanted roll and another on no roll are equivalent to one weight on their weighted mean.
    const toWanted = Math.min(forceG * forceG, 2);
    const weight = toWanted + Math.max(1e-3, WEIGHTLESS_G * (1 - forceG));
    fit.observe(distanceM, [(rollsRad[index] * toWanted) / weight], stepM * weight);
  }
  fit.constrain(0, [[0], [0], [0]]);
  const exitRollRad = exitRollOf(shape);
  if (exitRollRad !== null) fit.constrain(lengthM, [[exitRollRad], [0], [0]]);
  fit.penalise(3, () => Math.min(smoothingM, lengthM));
  return fit.solve();
}

export function autoBanked(shape: Shape, autoBank: AutoBank, lineHeightM: number): Shape {
  const samples = sampleForces(shape, autoBank, lineHeightM);
  let rollsRad = wantedRollsRad(samples, null);
  let roll = fitRoll(shape, samples, rollsRad);
  for (let round = 1; round < ROUNDS; round++) {
    const nextRad = wantedRollsRad(samples, roll);
    if (nextRad.every((rollRad, index) => Math.abs(rollRad - rollsRad[index]) < SAME_ROLL_RAD)) break;
    rollsRad = nextRad;
    roll = fitRoll(shape, samples, rollsRad);
  }

  const { lengthM, exitAttitude } = shape;
  const exitRollRad = exitRollOf(shape) ?? roll.evaluate(lengthM);
  return {
    lengthM,
    orientAt(distanceM, out) {
      shape.orientAt(distanceM, out);
      out.turn(FORWARD, roll.jetAt(distanceM));
    },
    exitAttitude: exitAttitude && { ...exitAttitude, bankRad: exitAttitude.bankRad + exitRollRad },
  };
}

/** Banking that follows the track's shape, for the speeds that it was designed for. */
export type AutoBank = {
  /** The sideways force to leave in turns. */
  lateralG: number;
  /** The height above the section's entry at which the train would stop, at evenly spaced places along it. */
  energyHeightsM: number[];
};
