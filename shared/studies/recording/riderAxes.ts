// The rider's up and forward, as directions on the phone.
import { Vector3 } from 'three';
import { blocksIn, COARSE_HZ, describeTime, type IndexRange, isMeasured, meanOf, type Samples } from '../../analysis';
import { InputError } from '../../core';
import type { Forces } from '../../dynamics';
import { degreesBetween } from './handling';
import { across, headingOf } from './heading';
import type { AxisChoice, PhoneDirection, RecordingOptions } from './options';
import { type Phases, type SteadyPeriod, secondsOf } from './phases';
import { largeTurnDegOf, shiftDegOf } from './station';

/** Both are of unit length, and square to each other. */
export interface RiderAxes {
  up: Vector3;
  forward: Vector3;
}

interface Found {
  direction: Vector3;
  note?: string;
  doubt?: string;
}

export interface FoundAxes extends RiderAxes {
  /** The block at which the lift or launch begins. */
  departure: number;
  notes: string[];
  doubts: string[];
  /** How each direction that the user did not choose was found. */
  guesses: string[];
}

const SURE_STATION_S = 1.5;
const NOTABLE_SHIFT_DEG = 8;
/** A station whose force is further than this from the ride's strong ones was not level, or the phone moved after it. */
const NOTABLE_LEAN_DEG = 20;
/** With less than this across up, a force shows no direction. */
const LEAST_ACROSS = 0.1;

const describeRun = ({ from, to }: IndexRange): string =>
  `${(from / COARSE_HZ).toFixed(0)} to ${(to / COARSE_HZ).toFixed(0)} s`;

export const describeTurn = (turnDeg: number): string =>
  `The phone turned by about ${turnDeg.toFixed(0)}° during the ride, so some force shows on the wrong axis.`;

function directionOf(name: PhoneDirection): Vector3 {
  return new Vector3().setComponent('xyz'.indexOf(name.slice(-1)), name.startsWith('-') ? -1 : 1);
}

function chosen(choice: AxisChoice, { blocks }: Phases, role: string): Found {
  if (typeof choice === 'string')
    return { direction: directionOf(choice), note: `${role} is the phone’s ${choice} axis, as chosen.` };
  if (blocksIn(choice) > blocks.length) {
    throw new InputError(
      `${role.toLowerCase()} cannot be taken at ${describeTime(choice)}, which is after the recording ends`,
    );
  }
  const direction = meanOf(blocks, blocksIn(choice - 0.5), blocksIn(choice + 0.5));
  if (!isMeasured(direction))
    throw new InputError(`${role.toLowerCase()} cannot be taken at ${describeTime(choice)}, which is in a gap`);
  return { direction, note: `${role} is taken from the force at ${describeTime(choice)} in the file, as chosen.` };
}

function upOf(phases: Phases, station: SteadyPeriod | null): Found {
  const { strongDirection, blocks } = phases;
  if (!station) {
    const doubt =
      'Up is a guess from the average force, since the phone is never still. Set it by hand if you know it.';
    return { direction: strongDirection?.clone() ?? meanOf(blocks), doubt };
  }
  const direction = station.forceG.clone();
  const note = `Up is taken from the still stretch at ${describeRun(station)} in the file.`;
  // A large turn of the phone is reported separately, whichever way up is chosen.
  if (largeTurnDegOf(phases) > 0) return { direction, note };
  const leanDeg = strongDirection ? degreesBetween(strongDirection, direction) : 0;
  if (leanDeg > NOTABLE_LEAN_DEG) {
    return {
      direction,
      note,
      doubt: `Up is uncertain: the ride’s strong forces point ${leanDeg.toFixed(0)}° away from it.`,
    };
  }
  if (secondsOf(station) < SURE_STATION_S)
    return { direction, note, doubt: 'Up is uncertain: the phone is hardly ever still.' };
  const shiftDeg = shiftDegOf(phases, direction);
  if (shiftDeg < NOTABLE_SHIFT_DEG) return { direction, note };
  return { direction, note, doubt: describeTurn(shiftDeg) };
}

function forwardOf(phases: Phases, up: Vector3): Found & { departure?: number } {
  const heading = headingOf(phases, up);
  if (!heading) {
    // A phone that stands upright has its back to the front, and one that lies flat has its top there.
    const direction = directionOf(Math.abs(up.z) > Math.SQRT1_2 ? 'y' : '-z');
    const doubt =
      'Forward is a guess, since no lift or launch was found: lateral and longitudinal forces may be mixed.';
    return { direction, doubt: `${doubt} Set it by hand if you know it.` };
  }
  const { forward: direction, evidence } = heading;
  const note = `Forward is taken from the ${evidence} at ${describeRun(heading)} in the file.`;
  if (evidence !== 'brakes') return { direction, note, departure: heading.from };
  return {
    direction,
    note,
    doubt: 'Forward is uncertain: no lift or launch was found, only what looks like the last brakes.',
  };
}

export function findAxes(phases: Phases, station: SteadyPeriod | null, options: RecordingOptions): FoundAxes {
  const upward = options.up === undefined ? upOf(phases, station) : chosen(options.up, phases, 'Up');
  if (upward.direction.length() < LEAST_ACROSS)
    throw new InputError('there is too little force there to show which way is up');
  const up = upward.direction.normalize();
  const seen = forwardOf(phases, up);
  const onward = options.forward === undefined ? seen : chosen(options.forward, phases, 'Forward');
  const forward = across(onward.direction, up);
  if (forward.length() < LEAST_ACROSS) {
    throw new InputError('the chosen forward lies along up. Choose another axis, or a time on the lift or launch');
  }
  return {
    up,
    forward: forward.normalize(),
    departure: seen.departure ?? Infinity,
    notes: [upward, onward].flatMap(({ note }) => note ?? []),
    doubts: [upward, onward].flatMap(({ doubt }) => doubt ?? []),
    guesses: [options.up === undefined ? upward : null, options.forward === undefined ? onward : null].flatMap(
      (found) => found?.doubt ?? found?.note ?? [],
    ),
  };
}

export function onRiderAxes({ axes: [x, y, z] }: Samples, { up, forward }: RiderAxes): Forces {
  const along = (direction: Vector3): Float64Array =>
    x.map((_, index) => direction.x * x[index] + direction.y * y[index] + direction.z * z[index]);
  return { vertical: along(up), lateral: along(up.clone().cross(forward)), longitudinal: along(forward) };
}
