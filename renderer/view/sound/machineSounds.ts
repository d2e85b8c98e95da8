// Switches and moving track unlock with a clunk, hum as they move, and lock with another. A drop rumbles and brakes.
import type { Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { GRAVITY_MPS2 } from '../../../shared/core';
import {
  type CarriageMove,
  carriageShareAt,
  carry,
  STEP_S,
  type Steps,
  shareOfMove,
  type TrackMoves,
} from '../../../shared/dynamics';
import { Frame, frameAt } from '../../../shared/geometry';
import { nearnessAt, pitchAt, SILENCE, type SoundLevels, share } from './levels';

const CLUNK = { decayS: 0.1, lastsSteps: 45 };
/** A switch is the lighter machine, and so the higher in pitch. */
const TONES_HZ = { switch: { motor: 150, lock: 260 }, carriage: { motor: 85, lock: 150 } };
const FULL = { fallMps: 10, brakeG: 1.5 };

type Tones = (typeof TONES_HZ)['switch'];

const isHeard = ({ startStep, endStep }: Steps, step: number): boolean =>
  endStep > startStep && step >= startStep && step < endStep + CLUNK.lastsSteps;

function driven({ startStep, endStep }: Steps, step: number, tones: Tones): Partial<SoundLevels> {
  const sinceS = STEP_S * (step - (step < endStep ? startStep : endStep));
  const effort = step < endStep ? Math.sin((Math.PI * (step - startStep)) / (endStep - startStep)) : 0;
  return {
    motor: { gain: Math.sqrt(effort), frequencyHz: tones.motor * (0.6 + 0.4 * effort) },
    lock: { gain: Math.exp(-sinceS / CLUNK.decayS), frequencyHz: tones.lock },
  };
}

function soundOfCarriage(move: CarriageMove, step: number): Partial<SoundLevels> {
  const { lock, motor } = driven(move, step, TONES_HZ.carriage);
  const { pace } = move.motion;
  if (move.train === null || 'durationS' in pace) return { lock, motor };
  const { rate, slope } = shareOfMove(move, step);
  const depthM = pace.fallM + pace.brakingM;
  const speed = share(rate * depthM, FULL.fallMps);
  return {
    lock,
    wheels: { gain: 0.6 * speed, frequencyHz: 160 + 260 * speed },
    brakes: { gain: share((-slope * depthM) / GRAVITY_MPS2, FULL.brakeG), frequencyHz: 1800 + 1600 * speed },
  };
}

/** One for each thing that is heard at a step. */
export function machineSoundsAt(
  { bones, network }: Pick<RideView, 'bones' | 'network'>,
  moves: TrackMoves | undefined,
  step: number,
  rangeToM: (place: Vector3) => number,
  rate = 1,
): SoundLevels[] {
  if (!network || !moves) return [];
  const from = ({ position }: Frame, voices: Partial<SoundLevels>): SoundLevels => {
    const heard = Object.entries(voices).map(([name, { gain, frequencyHz }]) => [
      name,
      { gain: gain * nearnessAt(rangeToM(position)), frequencyHz: frequencyHz * pitchAt(rate) },
    ]);
    return { ...SILENCE, ...Object.fromEntries(heard) };
  };
  const switches = moves.switches.filter((move) => isHeard(move, step));
  const carriages = moves.carriages.filter((move) => isHeard(move, step));
  return [
    ...switches.map((move) =>
      from(frameAt(bones, network.switches[move.switch].toe.atM, new Frame()), driven(move, step, TONES_HZ.switch)),
    ),
    ...carriages.map((move) => {
      const { startM, endM } = network.carriages[move.carriage];
      const middle = frameAt(bones, (startM + endM) / 2, new Frame());
      return from(carry(middle, move.motion, carriageShareAt(moves, move.carriage, step)), soundOfCarriage(move, step));
    }),
  ];
}
