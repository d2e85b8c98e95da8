// What a review tries. A case is plain data, and needs nothing from any other.

import type { BuildProblem, Track } from '../../build';
import type { TrackDesign } from '../../design';
import { courseOf } from '../../dynamics';
import { type Report, type RideOptions, trackToRide } from '../report/report';
import { HEAVIEST, type Running } from '../ride/running';
import { launchPassesOf, restartsOf } from './mishaps';

export const AS_DESIGNED = 'As designed';

export interface ReviewSubject {
  design: TrackDesign;
  track: Track;
  problem: BuildProblem | null;
  options: RideOptions;
  /** The ride as designed, if it has been ridden already. */
  report?: Report;
}

/** Builds the track once, for all the cases. Throws if there is none. */
export function reviewSubjectOf(design: TrackDesign, options: RideOptions = {}): ReviewSubject {
  return { design, ...trackToRide(design, options), options };
}

export type ReviewCase = { label: string } & (
  | { kind: 'design' }
  | ({ kind: 'ride' } & Running)
  | ({ kind: 'restart'; frontM: number } & Running)
  // `launch` is an index into `launchPassesOf`.
  | ({ kind: 'failed-launch'; launch: number } & Running)
  | ({ kind: 'structure' } & Running)
);

/** Whether the train is ridden from the start of the ride to its end. */
export const isWholeRide = ({ kind }: ReviewCase): boolean => kind === 'design' || kind === 'ride';

const describe = ({ load, friction }: Running): string =>
  `${load === 'empty' ? 'Empty' : 'Full'} train, ${friction} friction`;

/** Either load can be the worse: drag slows an empty train more, and a launch at its limit a full one. */
const bothLoads = (friction: Running['friction']): Running[] => [
  { load: 'empty', friction },
  { load: 'full', friction },
];

/** A case is found again by its label, so one that comes twice is numbered. */
function numbered(cases: ReviewCase[]): ReviewCase[] {
  return cases.map((each, index) => {
    const before = cases.slice(0, index).filter(({ label }) => label === each.label).length;
    return before > 0 ? { ...each, label: `${each.label} (${before + 1})` } : each;
  });
}

export function reviewCasesOf({ design, track, options }: ReviewSubject): ReviewCase[] {
  const [course, train] = [courseOf(track), { ...design.train, ...options.train }];
  const rides = [...bothLoads('high'), ...bothLoads('low')].map(
    (running): ReviewCase => ({ kind: 'ride', label: describe(running), ...running }),
  );
  const restarts = restartsOf(track, course, train).flatMap(({ name, hold: { frontM } }) =>
    bothLoads('high').map(
      (running): ReviewCase => ({
        kind: 'restart',
        frontM,
        label: `${describe(running)}, restarted from ${name}`,
        ...running,
      }),
    ),
  );
  const failures = launchPassesOf(track, course, train).map(
    ({ name }, launch): ReviewCase => ({
      kind: 'failed-launch',
      launch,
      label: `${describe(HEAVIEST)}, power lost in ${name}`,
      ...HEAVIEST,
    }),
  );
  const structure: ReviewCase = { kind: 'structure', label: 'Structure, under a full train and wind', ...HEAVIEST };
  return numbered([{ kind: 'design', label: AS_DESIGNED }, ...rides, ...restarts, ...failures, structure]);
}
