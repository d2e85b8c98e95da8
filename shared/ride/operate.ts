// A ride among the circuit's other trains.
import type { Operation } from '../design/operation';
import { type RideSetup, type Run, simulate } from './simulate';
import type { Course } from './stepper';
import { Traffic, type TrafficFault, trafficOn } from './traffic';

export interface OperatedRun {
  run: Run;
  /** For each other train, its front car's distance at each step of `run`. */
  otherFrontsM: Float64Array[];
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

  const frontsByStepM = [traffic.frontsM()];
  const advance = (): boolean => {
    traffic.advance();
    frontsByStepM.push(traffic.frontsM());
    return traffic.fault === null;
  };
  const run = simulate(course, setup, { state: traffic.trains[0].state, advance });
  if (traffic.fault) return alone(traffic.fault);
  const otherFrontsM = traffic.trains
    .slice(1)
    .map((_, other) => run.frontM.map((_frontM, step) => frontsByStepM[step][other + 1]));
  return { run, otherFrontsM, trafficFault: null };
}
