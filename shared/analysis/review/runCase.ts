// Rides one case of a review.
import type { TrackDesign } from '../../design/design';
import { quoted } from '../../errors';
import { layOutSupports } from '../../park/supports';
import { holdOn } from '../../ride/blocks';
import { homeOf, NOSE_MARGIN_M } from '../../ride/home';
import { type Outcome, type RideSetup, simulate } from '../../ride/simulate';
import type { Hold } from '../../ride/stepper';
import { noseM } from '../../ride/train';
import { describeSpeed } from '../../units';
import { type Capacity, capacityOf } from '../capacity';
import { supportFindings } from '../clearance/structures';
import { error, type Finding, placeOnRide, sectionNameAt } from '../finding';
import { outcomeFinding, type Ride } from '../findings';
import { type Conditions, conditionsOf, rideTrack, startOf } from '../report';
import { isAboutSavedSpeed } from '../savedSpeedFindings';
import { type ReviewCase, type ReviewSubject, type Running, trainRunning } from './cases';
import { type BrakePass, brakeFinding, brakePassesOf, type CrestPass, crestFinding, crestPassesOf } from './margins';

export interface CaseResult {
  reviewCase: ReviewCase;
  /** Null for a case that is not one train's journey. */
  outcome: Outcome | null;
  /** Their times are those of the case's own run. */
  findings: Finding[];
  crests: CrestPass[];
  brakes: BrakePass[];
  capacity: Capacity | null;
}

type Parts = Partial<Omit<CaseResult, 'reviewCase'>>;

/** The subject's own train, options applied, loaded and running as the case says, and alone on the track. */
function variedAs({ design, track, options }: ReviewSubject, running: Running): ReviewSubject {
  const { train } = conditionsOf(design, track, options);
  const varied: TrackDesign = { ...design, train: { ...train, ...trainRunning(train, running) } };
  return { design: varied, track, problem: null, options: { ...options, train: {}, operation: { trains: 1 } } };
}

function withMargins(ride: Ride, findings: (Finding | null)[]): Parts {
  const [crests, brakes] = [crestPassesOf(ride), brakePassesOf(ride)];
  const all = [...findings, ...crests.map(crestFinding), ...brakes.map(brakeFinding)];
  return { outcome: ride.run.outcome, findings: all.filter((finding) => finding !== null), crests, brakes };
}

/** A block brake's stop, on the lap that starts in the station. */
function holdAt({ track, course, train }: Conditions, zoneIndex: number): Hold {
  const zone = course.zones[zoneIndex];
  const isBehindStation = track.bones.isClosed && zone.endM < (homeOf(course, train)?.markM ?? 0);
  return holdOn(course, train, zone, zone.endM + (isBehindStation ? track.bones.lengthM : 0)) as Hold;
}

function rideAtBlockBrake({ design, track, options }: ReviewSubject, kind: 'restart' | 'stop', zone: number): Parts {
  const conditions = conditionsOf(design, track, options);
  const { course, train } = conditions;
  const hold = holdAt(conditions, zone);
  const setup: RideSetup = {
    train,
    ...startOf(design, options),
    endsAtRollback: true,
    ...(kind === 'restart' ? { restartsAtM: hold.frontM } : { hold }),
  };
  const ride = { ...conditions, run: simulate(course, setup) };
  if (kind === 'restart') return withMargins(ride, [outcomeFinding(ride)]);
  return { outcome: ride.run.outcome, findings: runThroughFindings(ride, hold) };
}

function runThroughFindings(ride: Ride, hold: Hold): Finding[] {
  const { run, track, train } = ride;
  const endM = noseM(train, hold.frontM) + NOSE_MARGIN_M;
  const step = run.frontM.findIndex((frontM) => noseM(train, frontM) > endM);
  // A train that starts beyond the brake never meets it.
  if (step <= 0) return [];
  const name = quoted(sectionNameAt(track, hold.frontM));
  return [
    {
      ...error('block-brake'),
      message: `The block brake in ${name} cannot stop the train, which runs through at ${describeSpeed(run.speedMps[step])}.`,
      value: run.speedMps[step],
      limit: 0,
      unit: 'm/s',
      hint: 'Make the brake longer or stronger, or slow the train before it.',
      ...placeOnRide(ride, hold.frontM),
    },
  ];
}

function findingsAtSupports({ design, track, problem, options }: ReviewSubject): Finding[] {
  const report = rideTrack(design, track, problem, options);
  const { train, trackStyle: style, ground, zones } = report;
  const stations = zones.filter(({ device }) => device.kind === 'station');
  return supportFindings(report, layOutSupports({ bones: track.bones, train, style, ground, stations }));
}

function partsOf(subject: ReviewSubject, reviewCase: ReviewCase): Parts {
  switch (reviewCase.kind) {
    case 'design':
    case 'ride': {
      const { design, track, problem, options } = reviewCase.kind === 'ride' ? variedAs(subject, reviewCase) : subject;
      const report = rideTrack(design, track, problem, options);
      const isOfCase = (finding: Finding): boolean => reviewCase.kind === 'design' || !isAboutSavedSpeed(finding);
      return withMargins(report, report.summary.findings.filter(isOfCase));
    }
    case 'restart':
    case 'stop':
      return rideAtBlockBrake(variedAs(subject, reviewCase), reviewCase.kind, reviewCase.zone);
    case 'supports':
      return { findings: findingsAtSupports(subject) };
    case 'capacity': {
      const capacity = capacityOf(conditionsOf(subject.design, subject.track, subject.options));
      return { capacity, findings: capacity?.finding ? [capacity.finding] : [] };
    }
  }
}

export function runReviewCase(subject: ReviewSubject, reviewCase: ReviewCase): CaseResult {
  const nothing = { outcome: null, findings: [], crests: [], brakes: [], capacity: null };
  return { reviewCase, ...nothing, ...partsOf(subject, reviewCase) };
}
