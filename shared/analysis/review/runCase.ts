// Rides one case of a review.

import type { Phrase } from '../../core';
import type { TrackDesign } from '../../design';
import { holdOn, homeOf, type Outcome, simulate, withoutSpin } from '../../dynamics';
import type { Capacity } from '../checks/capacity';
import { outcomeFinding } from '../checks/journey';
import { type BrakePass, brakePassesOf, type CrestPass, crestPassesOf, marginFindingsOf } from '../checks/margins';
import type { Finding } from '../findings/finding';
import { conditionsOf, rideTrack, startOf } from '../report/report';
import type { Ride } from '../ride/ride';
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
    options: { ...options, train: {}, operation: { trains: 1 }, checks: 'running' },
  };
}

/** The ride of a train that restarts from where a block brake holds it, on the lap that starts in the station. */
function restartedAt({ design, track, options }: ReviewSubject, zoneIndex: number): Ride {
  const { course, train } = conditionsOf(design, track, options);
  const brake = course.zones[zoneIndex];
  const { endM } = brake;
  const isBehindStation = track.bones.isClosed && endM < (homeOf(course, train)?.markM ?? 0);
  const hold = holdOn(course, train, brake, endM + (isBehindStation ? track.bones.lengthM : 0));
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
  const ridden = reviewCase.kind === 'ride' ? subjectFor(subject, reviewCase) : subject;
  const { design, track, problem, options, report = rideTrack(design, track, problem, options) } = ridden;
  const result = resultOf(report, report.summary.findings, report.summary.unjudged);
  return reviewCase.kind === 'design' ? { ...result, capacity: report.circulation.capacity } : result;
}
