// Every check of a ride, grouped by what it depends on.

import type { BuildProblem } from '../build';
import type { TrackDesign } from '../design';
import { simulate, withoutSpin } from '../dynamics';
import type { Start } from '../sections';
import { clearanceFindingsOf } from './clearance';
import { supportFindings } from './clearance/structures';
import { deviceFindingsOf } from './deviceFindings';
import type { Finding } from './finding';
import { findingsOf } from './findings';
import { withGuess } from './guesses';
import { marginFindingsOf } from './margins';
import type { Report } from './report';
import { savedSpeedFindingsOf } from './savedSpeedFindings';
import { limitFindingsOf } from './seats';
import { spinFindingsOf } from './spinFindings';
import { trafficFinding } from './trafficFinding';
import { waterFindingsOf } from './waterFindings';

/** What the ridden track was built from, and what went wrong in building it. */
interface Source {
  design: TrackDesign;
  problem: BuildProblem | null;
  /** Null if the options say how the train starts. */
  start: Start | null;
}

type Check = (report: Report, source: Source) => Finding[];

const journeyFindings: Check = (report, { problem }) => findingsOf(report, problem);

/** A train that cannot get round alone has a finding of its own for that. */
const firstLapFindings: Check = (report) => {
  const { run, trafficFault, operation } = report;
  return trafficFault && run.outcome === 'completed' ? [trafficFinding(report, operation.trains, trafficFault)] : [];
};

/** A train that waits meets the devices after that more gently than others will, so these go by one that never does. */
const unhinderedFindings: Check = ({ track, course, train, run: ridden }) => {
  const run = ridden.waits
    ? simulate(course, { train: withoutSpin(train), startSpeedMps: 0, startsInStation: true })
    : ridden;
  return [...deviceFindingsOf({ track, course, train, run }), ...marginFindingsOf({ track, course, train, run })];
};

const RUNNING: Check[] = [
  journeyFindings,
  firstLapFindings,
  limitFindingsOf,
  unhinderedFindings,
  spinFindingsOf,
  waterFindingsOf,
];
const QUICK: Check[] = [...RUNNING, clearanceFindingsOf, (report, { design }) => savedSpeedFindingsOf(design, report)];

const CHECKS = {
  none: [],
  /** These two serve a search, which rides many versions and looks at one fault. */
  journey: [journeyFindings, unhinderedFindings],
  clearance: [clearanceFindingsOf],
  /** Those that change with the train's load and friction. */
  running: RUNNING,
  /** Those that can keep up with editing. */
  quick: QUICK,
  all: [...QUICK, (report) => supportFindings(report), (report) => report.circulation.findings],
} satisfies Record<string, Check[]>;

/** Only `all` is enough for a ride to pass. */
export type CheckSet = keyof typeof CHECKS;

export const runChecks = (set: CheckSet, report: Report, source: Source): Finding[] =>
  CHECKS[set]
    .flatMap((check: Check) => check(report, source))
    .map((finding) => withGuess(finding, report.track.bones, report.zones, source.start));
