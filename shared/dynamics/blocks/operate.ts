// A ride: alone, or among the circuit's other trains.

import { SwayLog } from '../bodies/SwayLog';
import type { CarMotion } from '../bodies/sway';
import type { Course } from '../course/course';
import { homeOf } from '../course/home';
import { stopTimeOf } from '../devices/traits';
import { nearEndOf } from '../network/network';
import type { Outcome, Run } from '../stepper/run';
import { type RideSetup, recordRun } from '../stepper/simulate';
import { motionOf } from '../stepper/stepper';
import type { Operation } from '../train/operation';
import { leadingEndOf } from './itinerary';
import { loneTraffic, trafficOn } from './opening';
import { Traffic } from './traffic';
import type { TrafficFault } from './trafficRecord';

export interface OperatedRun {
  run: Run;
  /** For each other train, its front car's distance at each step of `run`. */
  otherFrontsM: Float64Array[];
  /** For each other train, its cars' own motion, if they spin or float. Their accelerations are not to be relied on. */
  otherCars?: CarMotion[][];
  /** Why the train had to run alone, or why even alone it could not keep to its route. */
  trafficFault: TrafficFault | null;
}

/** Whether a lone train needs the signalling too: for its route, or to stop on the way. */
function isSignalled(course: Course, { train }: RideSetup): boolean {
  const stops = course.zones.filter(({ device }) => stopTimeOf(device) > 0);
  return course.network !== undefined || stops.some((zone) => zone !== homeOf(course, train)?.zone);
}

/** Whether a train that has failed has rolled back off its leg, or onto moving track that is no longer there. */
function hasRolledOff({ trains: [{ state, stage, itinerary }], interlocking }: Traffic): boolean {
  const { direction, entry } = stage.leg;
  const wayIn = itinerary.stages[itinerary.stages.indexOf(stage) - 1]?.leg.exit;
  const isGone = entry && wayIn?.kind === 'carriage' && interlocking.hasLeft(wayIn.carriage);
  const back = direction > 0 ? -1 : 1;
  const endM = isGone ? nearEndOf(entry, back) : nearEndOf(stage.leg, direction);
  return back * (leadingEndOf(state.train, state.frontM, back) - endM) > state.train.carLengthM / 2 + 1e-6;
}

const withMoves = (run: Run, course: Course, { interlocking }: Traffic): Run =>
  course.network ? { ...run, moves: interlocking.moves } : run;

/** A train that stalls is left to roll, as it is on plain track. Any other fault ends the run. */
function runAlone(course: Course, setup: RideSetup): OperatedRun {
  if (!isSignalled(course, setup)) return { run: recordRun(course, setup), otherFrontsM: [], trafficFault: null };
  const traffic = loneTraffic(course, setup);
  const [{ state }] = traffic.trains;
  const advance = (): Outcome | null => {
    if (traffic.fault) motionOf(course, state).advance();
    else traffic.advance();
    if (traffic.fault?.kind === 'stall') state.hold = null;
    else if (traffic.fault) return 'stopped';
    if (state.markM === null && state.speedMps * traffic.trains[0].stage.leg.direction < 0 && hasRolledOff(traffic))
      return 'ran-off-end';
    return traffic.hasFinished ? 'completed' : null;
  };
  const run = withMoves(recordRun(course, setup, { state, isSignalled: true, advance }), course, traffic);
  const { fault } = traffic;
  if (!fault || fault.kind === 'stall') return { run, otherFrontsM: [], trafficFault: null };
  return { run: { ...run, isHalted: true }, otherFrontsM: [], trafficFault: fault };
}

/** One ride of one train, from dispatch to however it ends. */
export const simulate = (course: Course, setup: RideSetup): Run => runAlone(course, setup).run;

/** Trains that cannot be kept apart are not run at all: the ridden one goes alone, and the fault says why. */
export function operate(course: Course, setup: RideSetup, operation: Operation): OperatedRun {
  const aloneFor = (fault: TrafficFault): OperatedRun => {
    const alone = runAlone(course, setup);
    return { ...alone, trafficFault: alone.trafficFault ?? fault };
  };
  if (operation.trains === 1) return runAlone(course, setup);
  const traffic = trafficOn(course, setup.train, operation);
  if (!(traffic instanceof Traffic)) return aloneFor(traffic);

  const [{ state }, ...others] = traffic.trains;
  const swayLogs = others.flatMap((other) =>
    other.state.freeCars ? [new SwayLog(other.state.freeCars, operation.trains)] : [],
  );
  const frontLogsM = others.map((): number[] => []);
  const note = (): void => {
    for (let other = 0; other < others.length; other++) {
      frontLogsM[other].push(traffic.frontOfM(others[other]));
      swayLogs[other]?.note(others[other].state, 0);
    }
  };
  note();
  const advance = (): Outcome | null => {
    traffic.advance();
    note();
    return traffic.fault && 'stopped';
  };
  const run = recordRun(course, setup, { state, trains: operation.trains, isSignalled: true, advance });
  if (traffic.fault) return aloneFor(traffic.fault);
  const otherFrontsM = frontLogsM.map((log) => new Float64Array(log).slice(0, run.frontM.length));
  const otherCars = run.cars && swayLogs.map((log) => log.motions(run.frontM.length));
  return { run: withMoves(run, course, traffic), otherFrontsM, otherCars, trafficFault: null };
}
