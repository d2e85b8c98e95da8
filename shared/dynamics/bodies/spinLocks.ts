// Where along the track spinning cars are held.

import { intervalOf } from '../../core';
import { placeOnTrack } from '../../geometry';
import type { Course } from '../course/course';
import { traitsOf } from '../devices/traits';
import { type Zone, zonesAlong } from '../devices/zones';
import { farEndOf, type Leg, nearEndOf } from '../network/network';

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

type LockTest = (carM: number) => boolean;

function testOf(latches: Latch[], isLockedBefore: boolean): LockTest {
  const placesM = [-Infinity, ...latches.map(({ atM }) => atM), Infinity];
  const locks = [isLockedBefore, ...latches.map(({ isLocked }) => isLocked)];
  return (atM) => locks[intervalOf(placesM, atM)];
}

const inOrder = (latches: Latch[]): Latch[] => latches.sort((one, other) => one.atM - other.atM);

/** A leg goes on as the one before it left off. The rails on which a train turns back are alike in both. */
function testOnLeg(zones: readonly Zone[], leg: Leg, before?: { leg: Leg; isLockedAt: LockTest }): LockTest {
  const { direction, entry } = leg;
  const exit = before?.leg.exit;
  const ahead = (zone: Zone): Zone => ({
    ...zone,
    startM: direction * nearEndOf(zone, direction),
    endM: direction * farEndOf(zone, direction),
  });
  const latches = inOrder(zonesAlong(zones, leg).map(ahead).flatMap(latchesOf));
  const way = before?.leg.direction ?? 1;
  const wasLocked = before && exit ? before.isLockedAt(nearEndOf(exit.shared, way) - way * LATER_M) : false;
  if (!before || !exit || !entry || exit.kind === 'lap' || exit.kind === 'carriage') {
    const isLockedAt = testOf(latches, wasLocked);
    return (carM) => isLockedAt(direction * carM);
  }
  const leftM = direction * farEndOf(entry, direction);
  const isLockedAt = testOf(
    latches.filter(({ atM }) => atM >= leftM),
    wasLocked,
  );
  const shiftM = exit.shared.startM - entry.startM;
  return (carM) => (direction * carM < leftM ? before.isLockedAt(carM + shiftM) : isLockedAt(direction * carM));
}

function testOnRoute(zones: readonly Zone[], legs: readonly Leg[]): LockTest {
  const tests: LockTest[] = [];
  // Twice round, so that the first leg goes on from the last.
  for (const index of [...legs.keys(), ...legs.keys()]) {
    const last = (index || legs.length) - 1;
    tests[index] = testOnLeg(zones, legs[index], tests[last] && { leg: legs[last], isLockedAt: tests[last] });
  }
  const middlesM = legs.slice(1).map(({ startM }, index) => (legs[index].endM + startM) / 2);
  const boundsM = [-Infinity, ...middlesM, Infinity];
  return (carM) => tests[intervalOf(boundsM, carM)](carM);
}

/**
 * Returns whether a car is locked at a place. The last station, lock or release that it passed decides; with none, it
 * is free.
 */
export function spinLocksOf({ incline: { bones }, zones, network }: Course): LockTest {
  if (network)
    return testOnRoute(
      zones,
      network.laps.flatMap(({ legs }) => legs),
    );
  const latches = inOrder(zones.flatMap(latchesOf).map((latch) => ({ ...latch, atM: placeOnTrack(bones, latch.atM) })));
  const isLockedAt = testOf(latches, bones.isClosed && (latches.at(-1)?.isLocked ?? false));
  return (carM) => isLockedAt(Math.max(0, placeOnTrack(bones, carM)));
}
