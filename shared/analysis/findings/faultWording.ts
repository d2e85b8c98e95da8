// A fault in words.

import type { Units } from '../../core';
import { metres, type Phrase, phrase, speed } from '../../core';
import { traitsOf } from '../../dynamics';
import { ruleOf } from '../rules/registry';
import type { Fault, Guess, GuessedDevice } from './fault';

const nameOf = (device: GuessedDevice): string => traitsOf(device).label.toLowerCase();

/** Such as "launch from 20 m to 75 m, set to 80 km/h". */
export function describeDevice(device: GuessedDevice): Phrase {
  const setting = device.speedMps === undefined ? '' : phrase`, set to ${speed(device.speedMps)}`;
  return phrase`${nameOf(device)} from ${metres(device.fromM, 0)} to ${metres(device.toM, 0)}${setting}`;
}

export const describeFault = (fault: Fault): Phrase => ruleOf(fault).message({ ...fault, ...fault.values });

/** If the fault rests on a guess, the hint is to correct that guess. */
export function hintFor(fault: Fault): Phrase {
  const { guess } = fault;
  if (guess && 'device' in guess) return `Set that ${nameOf(guess.device)} as the ride has it, or move or remove it.`;
  if (guess && 'startSpeedMps' in guess)
    return 'Set the speed in the Start tab, or add the lift or launch that the ride has.';
  return ruleOf(fault).hint({ ...fault, ...fault.values });
}

function describeGuess(guess: Guess): Phrase {
  if ('ofRecording' in guess) return guess.ofRecording;
  return 'device' in guess
    ? phrase`The file has no devices, so the ${describeDevice(guess.device)}, is a guess.`
    : phrase`The file gives no speed, so the start at ${speed(guess.startSpeedMps)} is a guess.`;
}

export interface FaultWords {
  title: string;
  message: string;
  hint: string;
  /** The guess that it rests on. */
  assumed: string | null;
}

export const wordFault = (fault: Fault, units: Units): FaultWords => ({
  title: ruleOf(fault).title,
  message: units.word(describeFault(fault)),
  hint: units.word(hintFor(fault)),
  assumed: fault.guess ? units.word(describeGuess(fault.guess)) : null,
});
