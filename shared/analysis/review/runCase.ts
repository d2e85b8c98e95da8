// Rides one case of a review.

import type { Phrase } from '../../core';
import type { TrackDesign } from '../../design';
import {
  failLaunch,
  isCycle,
  type OperatedRun,
  type Outcome,
  operate,
  type RollbackEnding,
  withoutSpin,
} from '../../dynamics';
import type { Capacity } from '../checks/capacity';
import { runningFindingsOf } from '../checks/checkSets';
import { failedLaunchFinding } from '../checks/failedLaunch';
import { outcomeFinding } from '../checks/journey';
import { type BrakePass, brakePassesOf, type CrestPass, crestPassesOf, marginFindingsOf } from '../checks/margins';
import { trafficFinding } from '../checks/traffic';
import { unjudgedRideOf } from '../checks/unjudged';
import type { Finding } from '../findings/finding';
import { restingOn } from '../findings/guesses';
import { conditionsOf, rideTrack } from '../report/report';
import type { OperatedRide, Ride } from '../ride/ride';
import { type Running, trainRunning } from '../ride/running';
import { loadFindingsOf } from '../structure/loadFindings';
import { heaviestRunOf } from '../structure/structureOf';
import type { ReviewCase, ReviewSubject } from './cases';
import { launchPassesOf } from './mishaps';

export type LaunchEnding = RollbackEnding['kind'] | 'not-reached';

const OUTCOMES: Partial<Record<LaunchEnding, Outcome>> = { valleys: 'valleyed', 'leaves-rails': 'ran-off-end' };

export interface CaseResult {
  reviewCase: ReviewCase;
  outcome: Outcome;
  /** Only for a failed launch. */
  ending?: LaunchEnding;
  /** Their times are those of the case's own run. */
  findings: Finding[];
  unjudged: Phrase[];
  crests: CrestPass[];
  brakes: BrakePass[];
  /** Only for the ride as designed. It is worked out when it is read. */
  readonly capacity: Capacity | null;
}

/** The subject with its train loaded and its friction set as the case says, and alone on the track. */
function subjectFor({ design, track, options }: ReviewSubject, running: Running): ReviewSubject {
  const { train } = conditionsOf(design, track, options);
  const varied: TrackDesign = { ...design, train: { ...train, ...trainRunning(train, running) } };
  return {
    design: varied,
    track,
    problem: null,
    options: { ...options, train: {}, operation: { trains: 1 } },
  };
}

/** With no seat's own trace or ratings, which only the ride as designed reports. */
function riddenAlone({ design, track, options }: ReviewSubject): OperatedRide {
  const conditions = conditionsOf(design, track, options);
  const { course, train, operation } = conditions;
  const setup = { train, ...conditions.departure, endsAtRollback: options.endsAtRollback };
  return { ...conditions, ...operate(course, setup, operation), zones: course.zones };
}

function restartedAt({ design, track, options }: ReviewSubject, restartsAtM: number): Ride & OperatedRun {
  const { course, train, operation, departure } = conditionsOf(design, track, options);
  const setup = { train: withoutSpin(train), ...departure, endsAtRollback: true, restartsAtM };
  return { track, course, train, ...operate(course, setup, operation) };
}

function failedLaunchResult(subject: ReviewSubject, reviewCase: ReviewCase & { kind: 'failed-launch' }): CaseResult {
  const { design, track, options } = subjectFor(subject, reviewCase);
  const { course, train, departure } = conditionsOf(design, track, options);
  const { operation } = conditionsOf(subject.design, track, subject.options);
  const launch = launchPassesOf(track, course, train)[reviewCase.launch];
  const setup = { train: withoutSpin(train), ...departure };
  const failed = failLaunch(course, setup, launch, operation.trains > 1 && isCycle(course, train));
  const finding = failed && failedLaunchFinding(track, launch.zone, failed);
  const ending = failed?.ending.kind ?? 'not-reached';
  const findings = finding ? [restingOn(launch.zone, track.bones, finding)] : [];
  const outcome = OUTCOMES[ending] ?? 'stopped';
  return { reviewCase, outcome, ending, findings, unjudged: [], crests: [], brakes: [], capacity: null };
}

function structureResult(subject: ReviewSubject, reviewCase: ReviewCase): CaseResult {
  const conditions = conditionsOf(subject.design, subject.track, subject.options);
  const run = heaviestRunOf(conditions);
  const judged = loadFindingsOf({ ...conditions, run });
  return { reviewCase, outcome: run.outcome, ...judged, crests: [], brakes: [], capacity: null };
}

export function runReviewCase(subject: ReviewSubject, reviewCase: ReviewCase): CaseResult {
  const resultOf = (ride: Ride, findings: Finding[], unjudged: Phrase[] = []): CaseResult => ({
    reviewCase,
    outcome: ride.run.outcome,
    findings,
    unjudged,
    crests: crestPassesOf(ride),
    brakes: brakePassesOf(ride),
    capacity: null,
  });
  if (reviewCase.kind === 'failed-launch') return failedLaunchResult(subject, reviewCase);
  if (reviewCase.kind === 'structure') return structureResult(subject, reviewCase);
  if (reviewCase.kind === 'restart') {
    const ride = restartedAt(subjectFor(subject, reviewCase), reviewCase.frontM);
    const ending = ride.trafficFault ? trafficFinding(ride, 1, ride.trafficFault) : outcomeFinding(ride);
    return resultOf(ride, [...(ending ? [ending] : []), ...marginFindingsOf(ride)]);
  }
  const { design, track, problem, options } = subject;
  if (reviewCase.kind === 'ride') {
    const varied = subjectFor(subject, reviewCase);
    const ride = riddenAlone(varied);
    const start = options.speedMps === undefined ? design.start : null;
    return resultOf(
      ride,
      runningFindingsOf(ride, { design: varied.design, problem: null, start }),
      unjudgedRideOf(ride),
    );
  }
  const report = subject.report ?? rideTrack(design, track, problem, options);
  const { findings, unjudged } = report.summary;
  return {
    ...resultOf(report, findings, unjudged),
    get capacity() {
      return report.circulation.capacity;
    },
  };
}
