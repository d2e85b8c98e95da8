// The coasters that dispatch together with a design's first.

import { greatest } from 'd3-array';
import { buildOnce } from '../../build';
import type { Design, TrackDesign } from '../../design';
import { dispatchTogether } from '../../dynamics';
import type { Capacity } from '../checks/capacity';
import { type Race, raceOf } from '../race/race';
import { isTestPiece } from '../ride/ride';
import { surroundingsOf } from '../ride/surroundings';
import { riddenCoasterOf, type SharedOptions } from './RiddenCoaster';

/** In the order of their ids. */
export const rivalsOf = ({ tracks: [first, ...others] }: Design): TrackDesign[] =>
  others.filter(({ operation }) => dispatchTogether(first.operation, operation)).sort((a, b) => (a.id < b.id ? -1 : 1));

function isOnTestPieces(design: Design): boolean {
  const { track } = buildOnce(design.tracks[0]);
  return track !== null && isTestPiece({ track, neighbours: surroundingsOf(design).neighbours });
}

/** One against each rival that has track. */
export function racesOf(design: Design, options: SharedOptions): Race[] {
  return rivalsOf(design).flatMap((rival) => {
    const [own, other] = [design.tracks[0], rival].map((coaster) => riddenCoasterOf(coaster, options));
    return own && other ? raceOf([own.racer, other.racer], isOnTestPieces(design)) : [];
  });
}

/** Stations that dispatch together wait for one another, so the longest interval is that of all. */
export function sharedCapacityOf(own: Capacity | null, design: Design, options: SharedOptions): Capacity | null {
  if (!own) return null;
  const intervals = rivalsOf(design).map((rival) => ({
    name: rival.name,
    intervalS: riddenCoasterOf(rival, options)?.capacity?.intervalS ?? 0,
  }));
  const slowest = greatest(intervals, ({ intervalS }) => intervalS);
  if (!slowest || slowest.intervalS <= own.intervalS) return own;
  const { name, intervalS } = slowest;
  const ridersPerHour = (own.ridersPerHour * own.intervalS) / intervalS;
  return { ...own, intervalS, ridersPerHour, limitedBy: 'dispatch', waitsFor: name };
}
