// Every check of a ride, grouped by what it depends on.

import type { BuildProblem } from '../../build';
import type { TrackDesign } from '../../design';
import { homeOf, operate, simulate, withoutSpin } from '../../dynamics';
import type { Start } from '../../sections';
import { clearanceFindingsOf } from '../clearance/clearanceFindings';
import { frameFindings } from '../clearance/frames';
import { placedSupportFindings } from '../clearance/placedSupports';
import { supportFindings } from '../clearance/structures';
import { unheldTrackFindings } from '../clearance/unheldTrack';
import { type Finding, faultKeyOf } from '../findings/finding';
import { withGuess } from '../findings/guesses';
import { distinctFindings } from '../findings/repeats';
import { conditionsIn, type OperatedRide } from '../ride/ride';
import type { Circulation } from './circulation';
import { deviceFindingsOf } from './devices';
import { journeyFindingsOf } from './journey';
import { junctionFindingsOf } from './junctions';
import { marginFindingsOf } from './margins';
import { limitFindingsOf } from './riderLimits';
import { savedSpeedFindingsOf } from './savedSpeeds';
import { spinFindingsOf } from './spin';
import { trafficFinding } from './traffic';
import { waterFindingsOf } from './water';

/** What the ridden track was built from, and what went wrong in building it. */
interface Source {
  design: TrackDesign;
  problem: BuildProblem | null;
  /** Null if the options say how the train starts. */
  start: Start | null;
}

interface CheckedRide extends OperatedRide {
  readonly circulation: Circulation;
}

type Check<Ride = OperatedRide> = (ride: Ride, source: Source) => Finding[];

const journeyFindings: Check = (ride, { problem }) => journeyFindingsOf(ride, problem);

/** A train that cannot get round alone, or a route that is impossible, has a finding of its own for that. */
const firstLapFindings: Check = (ride, { problem }) => {
  const { run, trafficFault, operation } = ride;
  if (problem?.cause === 'route' && trafficFault?.kind === 'no-circuit') return [];
  return trafficFault && (run.outcome === 'completed' || run.isHalted)
    ? [trafficFinding(ride, operation.trains, trafficFault)]
    : [];
};

const haltFindings: Check = (ride, source) => (ride.run.isHalted ? firstLapFindings(ride, source) : []);

/**
 * A train that has waited reaches the next devices more slowly than usual, so these checks use a run with no waiting.
 */
const freeRunFindings: Check = ({ track, course, train, run: ridden }) => {
  const run = ridden.waits
    ? simulate(course, { train: withoutSpin(train), startSpeedMps: 0, startsInStation: true })
    : ridden;
  return [...deviceFindingsOf({ track, course, train, run }), ...marginFindingsOf({ track, course, train, run })];
};

/** Those that change with the train's load and friction. */
const RUNNING: Check[] = [
  journeyFindings,
  firstLapFindings,
  limitFindingsOf,
  freeRunFindings,
  spinFindingsOf,
  waterFindingsOf,
];

/** Where trains take two ways in turn, this is a lone train on the one that the reported ride does not take. */
const otherLapFindings: Check = (ride, source) => {
  const { course, train, operation } = ride;
  if ((course.network?.laps.length ?? 1) < 2 || !homeOf(course, train, 1)) return [];
  const setup = { train, startSpeedMps: 0, startsInStation: true, lap: 1 };
  const other = { ...conditionsIn(ride), zones: ride.zones, ...operate(course, setup, { ...operation, trains: 1 }) };
  const onFirst = new Set(RUNNING.flatMap((check) => check(ride, source)).map(faultKeyOf));
  return RUNNING.flatMap((check) => check(other, { ...source, problem: null }))
    .filter((found) => !onFirst.has(faultKeyOf(found)))
    .map((found) => ({ ...found, lap: 1 - (course.firstLap ?? 0) }));
};

const QUICK: Check[] = [
  junctionFindingsOf,
  ...RUNNING,
  otherLapFindings,
  clearanceFindingsOf,
  (ride, { design }) => savedSpeedFindingsOf(design, ride),
];

const supportCheck: Check = (ride) => [
  ...supportFindings(ride),
  ...placedSupportFindings(ride),
  ...frameFindings(ride),
  ...unheldTrackFindings(ride),
];
const ALL: Check<CheckedRide>[] = [...QUICK, supportCheck, (ride) => ride.circulation.findings];
/** Those that see other coasters. */
const SURROUNDINGS: Check<CheckedRide>[] = [clearanceFindingsOf, supportCheck];

const CHECKS = {
  none: [],
  /** These two are for searches, which ride many versions of a design and look for one fault. */
  journey: [journeyFindings, haltFindings, freeRunFindings],
  clearance: [clearanceFindingsOf],
  /** Those that are quick enough to run on every edit. */
  quick: QUICK,
  all: ALL,
  /** These two make up `all`, so that the first can be kept while other coasters are edited. */
  alone: ALL.filter((check) => !SURROUNDINGS.includes(check)),
  surroundings: SURROUNDINGS,
} satisfies Record<string, Check<CheckedRide>[]>;

/** Only `all` is enough for a ride to pass. */
export type CheckSet = keyof typeof CHECKS;

export const sourceOf = (
  design: TrackDesign,
  problem: BuildProblem | null,
  { speedMps }: { speedMps?: number },
): Source => ({
  design,
  problem,
  start: speedMps === undefined ? design.start : null,
});

const findingsBy = <Ride extends OperatedRide>(checks: Check<Ride>[], ride: Ride, source: Source): Finding[] =>
  distinctFindings(checks.flatMap((check) => check(ride, source))).map((finding) =>
    withGuess(finding, ride.course, source.start),
  );

export const runChecks = (set: CheckSet, ride: CheckedRide, source: Source): Finding[] =>
  findingsBy(CHECKS[set], ride, source);

/** For a review's other loads and frictions. */
export const runningFindingsOf = (ride: OperatedRide, source: Source): Finding[] =>
  findingsBy([...RUNNING, otherLapFindings], ride, source);
