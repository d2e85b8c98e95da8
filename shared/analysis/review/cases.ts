// What a review tries. A case is plain data, and needs nothing from any other.

import type { BuildProblem, Track } from '../../build';
import type { TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import { courseOf } from '../../dynamics';
import { type Report, type RideOptions, trackToRide } from '../report/report';
import { launchPassesOf, restartsOf } from './mishaps';

/** For cold wheels and warm ones. No measured size of the effect is published, so this one is Camelback's own. */
const FRICTION_FACTORS = { low: 0.85, high: 1.15 };
export const LOADS_PERCENT = { empty: 0, full: 100 };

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

export interface Running {
  load: keyof typeof LOADS_PERCENT;
  friction: keyof typeof FRICTION_FACTORS;
}

export const trainRunning = (
  train: Train,
  { load, friction }: Running,
): Pick<Train, 'loadPercent' | 'emptySeats' | 'friction'> => ({
  emptySeats: undefined,
  loadPercent: LOADS_PERCENT[load],
  friction: train.friction * FRICTION_FACTORS[friction],
});

export type ReviewCase = { label: string } & (
  | { kind: 'design' }
  | ({ kind: 'ride' } & Running)
  | ({ kind: 'restart'; frontM: number } & Running)
  // `launch` is an index into `launchPassesOf`.
  | ({ kind: 'failed-launch'; launch: number } & Running)
);

/** Whether the train is ridden from the start of the ride to its end. */
export const isWholeRide = ({ kind }: ReviewCase): boolean => kind === 'design' || kind === 'ride';

/** The train that loses the least as it rolls back. */
const FASTEST_BACK: Running = { load: 'full', friction: 'low' };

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
      label: `${describe(FASTEST_BACK)}, power lost in ${name}`,
      ...FASTEST_BACK,
    }),
  );
  return numbered([{ kind: 'design', label: AS_DESIGNED }, ...rides, ...restarts, ...failures]);
}
