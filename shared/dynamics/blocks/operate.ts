// A ride among the circuit's other trains.

import { SwayLog } from '../bodies/SwayLog';
import type { CarMotion } from '../bodies/sway';
import type { Course } from '../course/course';
import type { Run } from '../stepper/run';
import { type RideSetup, simulate } from '../stepper/simulate';
import type { Operation } from '../train/operation';
import { Traffic, type TrafficFault, trafficOn } from './traffic';

export interface OperatedRun {
  run: Run;
  /** For each other train, its front car's distance at each step of `run`. */
  otherFrontsM: Float64Array[];
  /** For each other train, its cars' own motion, if they spin or float. Their accelerations are not to be relied on. */
  otherCars?: CarMotion[][];
  /** Why the train had to run alone. */
  trafficFault: TrafficFault | null;
}

/** Trains that cannot be kept apart are not run at all: the ridden one goes alone, and the fault says why. */
export function operate(course: Course, setup: RideSetup, operation: Operation): OperatedRun {
  const alone = (trafficFault: TrafficFault | null): OperatedRun => ({
    run: simulate(course, setup),
    otherFrontsM: [],
    trafficFault,
  });
  if (operation.trains === 1) return alone(null);
  const traffic = trafficOn(course, setup.train, operation);
  if (!(traffic instanceof Traffic)) return alone(traffic);

  const others = traffic.trains.slice(1);
  const swayLogs = others.flatMap(({ state }) =>
    state.freeCars ? [new SwayLog(state.freeCars, operation.trains)] : [],
  );
  const frontLogsM = others.map((): number[] => []);
  const note = (): void => {
    for (let other = 0; other < others.length; other++) {
      frontLogsM[other].push(traffic.frontOfM(others[other]));
      swayLogs[other]?.note(others[other].state, 0);
    }
  };
  note();
  const advance = (): boolean => {
    traffic.advance();
    note();
    return traffic.fault === null;
  };
  const run = simulate(course, setup, { state: traffic.trains[0].state, trains: operation.trains, advance });
  if (traffic.fault) return alone(traffic.fault);
  const otherFrontsM = frontLogsM.map((log) => new Float64Array(log).slice(0, run.frontM.length));
  const otherCars = run.cars && swayLogs.map((log) => log.motions(run.frontM.length));
  return { run, otherFrontsM, otherCars, trafficFault: null };
}
