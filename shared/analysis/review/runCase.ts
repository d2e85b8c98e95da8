// Rides one case of a review.

import type { Phrase } from '../../core';
import type { TrackDesign } from '../../design';
import { holdOn, homeOf, type Outcome, operate, simulate, withoutSpin } from '../../dynamics';
import type { Capacity } from '../checks/capacity';
import { runningFindingsOf } from '../checks/checkSets';
import { outcomeFinding } from '../checks/journey';
import { type BrakePass, brakePassesOf, type CrestPass, crestPassesOf, marginFindingsOf } from '../checks/margins';
import { unjudgedRideOf } from '../checks/unjudged';
import type { Finding } from '../findings/finding';
import { conditionsOf, rideTrack, startOf } from '../report/report';
import type { OperatedRide, Ride } from '../ride/ride';
import { type ReviewCase, type ReviewSubject, type Running, trainRunning } from './cases';

export interface CaseResult {
  reviewCase: ReviewCase;
  outcome: Outcome;
  /** Their times are those of the case's own run. */
  findings: Finding[];
  unjudged: Phrase[];
  crests: CrestPass[];
  brakes: BrakePass[];
  /** Only for the ride as designed. */
  capacity: Capacity | null;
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
  const setup = { train, ...startOf(design, options), endsAtRollback: options.endsAtRollback };
  return { ...conditions, ...operate(course, setup, operation), zones: course.zones };
}

/** The ride of a train that restarts from where a block brake holds it, on the lap that starts in the station. */
function restartedAt({ design, track, options }: ReviewSubject, zoneIndex: number): Ride {
  const { course, train } = conditionsOf(design, track, options);
  const brake = course.zones[zoneIndex];
  const { endM } = brake;
  const isBehindStation = track.bones.isClosed && endM < (homeOf(course, train)?.markM ?? 0);
  const hold = holdOn(course, train, brake, isBehindStation && !course.network ? track.bones.lengthM : 0);
  const run = simulate(course, {
    train: withoutSpin(train),
    ...startOf(design, options),
    endsAtRollback: true,
    restartsAtM: hold?.frontM,
  });
  return { track, course, train, run };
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
  if (reviewCase.kind === 'restart') {
    const ride = restartedAt(subjectFor(subject, reviewCase), reviewCase.zone);
    const ending = outcomeFinding(ride);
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
  return { ...resultOf(report, findings, unjudged), capacity: report.circulation.capacity };
}
