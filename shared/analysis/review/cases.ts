// What a review tries. A case is plain data, and needs nothing from any other.

import type { BuildProblem, Track } from '../../build';
import { quoted } from '../../core';
import type { TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import { courseOf, isBlockBrake, originalOf } from '../../dynamics';
import { zoneName } from '../findings/zoneName';
import { type Report, type RideOptions, trackToRide } from '../report/report';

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
  // `zone` is a block brake's index among the track's zones.
  | ({ kind: 'restart'; zone: number } & Running)
);

const describe = ({ load, friction }: Running): string =>
  `${load === 'empty' ? 'Empty' : 'Full'} train, ${friction} friction`;

/** Either load can be the worse: drag slows an empty train more, and a launch at its limit a full one. */
const bothLoads = (friction: Running['friction']): Running[] => [
  { load: 'empty', friction },
  { load: 'full', friction },
];

export function reviewCasesOf({ track }: ReviewSubject): ReviewCase[] {
  const rides = [...bothLoads('high'), ...bothLoads('low')].map(
    (running): ReviewCase => ({ kind: 'ride', label: describe(running), ...running }),
  );
  const { zones } = courseOf(track);
  const restarts = zones.flatMap((brake, zone) => {
    if (!isBlockBrake(brake.device) || zones.findLast((other) => originalOf(other) === originalOf(brake)) !== brake)
      return [];
    const name = quoted(zoneName(track, brake));
    return bothLoads('high').map(
      (running): ReviewCase => ({
        kind: 'restart',
        zone,
        label: `${describe(running)}, restarted from ${name}`,
        ...running,
      }),
    );
  });
  return [{ kind: 'design', label: AS_DESIGNED }, ...rides, ...restarts];
}
