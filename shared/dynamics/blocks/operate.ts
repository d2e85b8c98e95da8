// A ride: alone, or among the circuit's other trains.

import type { Course } from '../course/course';
import { homeOf } from '../course/home';
import { stopTimeOf } from '../devices/traits';
import { nearEndOf } from '../network/network';
import type { TrackMoves } from '../network/trackMoves';
import type { Outcome, Run } from '../stepper/run';
import { type RideSetup, recordRun } from '../stepper/simulate';
import type { Operation } from '../train/operation';
import { leadingEndOf } from './itinerary';
import { type OtherTrains, OtherTrainsLog } from './OtherTrainsLog';
import { loneTraffic, trafficOn } from './opening';
import { Traffic } from './traffic';
import type { TrafficFault } from './trafficRecord';

export interface OperatedRun extends OtherTrains {
  run: Run;
  /** Why the train had to run alone, or why even alone it could not keep to its route. */
  trafficFault: TrafficFault | null;
  /** Only if there are other trains and the ridden one gets home. It is worked out when it is first asked for. */
  runOn?: () => RunOn;
}

/** The other trains and the track, from the dispatch until all have come to rest, which is after the run has ended. */
export interface RunOn extends OtherTrains {
  moves?: TrackMoves;
}

/** A coaster goes on beside a longer ride, so that none of its trains is left hanging on the track. */
export const runOnOf = ({ run, otherFrontsM, otherCars, runOn }: OperatedRun): RunOn =>
  runOn?.() ?? { otherFrontsM, otherCars, moves: run.moves };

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

const withMoves = (run: Run, course: Course, { interlocking: { moves } }: Traffic): Run =>
  course.network ? { ...run, moves: { switches: [...moves.switches], carriages: [...moves.carriages] } } : run;

/** A train that stalls is left to roll, as it is on plain track. Any other fault ends the run. */
function runAlone(course: Course, setup: RideSetup): OperatedRun {
  if (!isSignalled(course, setup)) return { run: recordRun(course, setup), otherFrontsM: [], trafficFault: null };
  const traffic = loneTraffic(course, setup);
  const [{ state, motion }] = traffic.trains;
  const advance = (): Outcome | null => {
    if (traffic.fault) motion.advance();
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
  const dispatching = { ...operation };
  const traffic = trafficOn(course, setup.train, dispatching);
  if (!(traffic instanceof Traffic)) return aloneFor(traffic);

  const [{ state }] = traffic.trains;
  const log = new OtherTrainsLog(traffic);
  const advance = (): Outcome | null => {
    log.advance();
    return traffic.fault && 'stopped';
  };
  const run = recordRun(course, setup, { state, trains: operation.trains, isSignalled: true, advance });
  if (traffic.fault) return aloneFor(traffic.fault);
  const operated = { run: withMoves(run, course, traffic), ...log.over(run.frontM.length), trafficFault: null };
  if (run.outcome !== 'completed') return operated;

  let ranOn: RunOn | undefined;
  const runOn = (): RunOn => {
    // No more trains are sent off, so those that are out come home, or queue behind the ridden one.
    dispatching.dwellS = Infinity;
    ranOn ??= { ...log.untilAtRest(), moves: course.network && traffic.interlocking.moves };
    return ranOn;
  };
  return { ...operated, runOn };
}
