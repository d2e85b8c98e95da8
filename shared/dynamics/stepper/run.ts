// The result of a simulation: the train's motion at each step, and how it ended.
import type { CarMotion } from '../bodies/sway';
import type { TrackMoves } from '../network/trackMoves';

export type Outcome = 'completed' | 'valleyed' | 'stopped' | 'ran-off-end' | 'timed-out';

export interface Arrival {
  step: number;
  speedMps: number;
  decelerationMps2: number;
}

/** From the step at which a block stops the train, up to but not including the one at which it sets off again. */
export interface Wait {
  startStep: number;
  endStep: number;
}

/** The train's motion, one entry for each 1/60 s from time 0. */
export interface Run {
  /** On a network it is on the route, and jumps from one leg to the next. */
  frontM: Float64Array;
  speedMps: Float64Array;
  accelerationMps2: Float64Array;
  outcome: Outcome;
  /** The step at which the train first turned back when it was not meant to. */
  rollbackStep: number | null;
  arrival: Arrival | null;
  /** Each time that it stands and waits for the train ahead. Absent if it never does. */
  waits?: Wait[];
  /** Each car's own motion, from the front, if they spin or float. */
  cars?: CarMotion[];
  /** What a network's switches and moving track do meanwhile. */
  moves?: TrackMoves;
  /** The signalling has ended the run, since the train cannot keep to its route. */
  isHalted?: true;
}

/** The same run with every car fixed to its wheels: no spin and no bobbing. */
export const withRigidCars = (run: Run): Run => ({ ...run, cars: undefined });
