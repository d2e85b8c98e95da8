// Where along the track spinning cars are held.

import { intervalOf } from '../../core';
import { type Bones, placeOnTrack } from '../../geometry';
import { traitsOf } from '../devices/traits';
import type { Zone } from '../devices/zones';

interface Latch {
  atM: number;
  isLocked: boolean;
}

/**
 * An offset that orders latches at one place: a lock overrides the end of a station, and a release overrides the end of
 * a lock.
 */
const LATER_M = 0.1;

function latchesOf({ device, startM, endM }: Zone): Latch[] {
  switch (traitsOf(device).spin) {
    case 'locksWhileOn':
      return [
        { atM: startM, isLocked: true },
        { atM: endM, isLocked: false },
      ];
    case 'locks':
      return [startM, endM + LATER_M].map((atM) => ({ atM, isLocked: true }));
    case 'releases':
      return [{ atM: startM + 2 * LATER_M, isLocked: false }];
    default:
      return [];
  }
}

/**
 * Returns whether a car is locked at a place. The last station, lock or release that it passed decides; with none, it
 * is free.
 */
export function spinLocksOf(bones: Bones, zones: readonly Zone[]): (carM: number) => boolean {
  const latches = zones
    .flatMap(latchesOf)
    .map((latch) => ({ ...latch, atM: placeOnTrack(bones, latch.atM) }))
    .sort((one, other) => one.atM - other.atM);
  const beforeAll = bones.isClosed ? latches.at(-1) : undefined;
  const placesM = [-Infinity, ...latches.map(({ atM }) => atM), Infinity];
  const locks = [beforeAll, ...latches].map((latch) => latch?.isLocked ?? false);
  return (carM) => locks[intervalOf(placesM, Math.max(0, placeOnTrack(bones, carM)))];
}
