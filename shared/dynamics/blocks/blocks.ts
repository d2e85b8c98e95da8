// A circuit divided into blocks. Each ends at a device that can hold a train, and has room for one train at a time.

import { GRAVITY_MPS2, wrap } from '../../core';
import { coastingAcceleration } from '../course/coasting';
import type { Course } from '../course/course';
import { type Home, markBefore, NOSE_MARGIN_M } from '../course/home';
import { traitsOf } from '../devices/traits';
import type { Zone } from '../devices/zones';
import type { Hold } from '../stepper/trainState';
import { noseM } from '../train/train';
import type { Train } from '../train/trainFields';

/** A chain cannot brake, so a lift holds its train where the slope alone slows it at least this much. */
const LEAST_LIFT_STOP_MPS2 = 0.15 * GRAVITY_MPS2;
const SEARCH_STEP_M = 0.5;

/** Distances count on from the station through one lap, so the last block ends past the track's length. */
export interface Block {
  startM: number;
  endM: number;
  /** The device at its end, and where a train waits on it. */
  hold: Hold;
}

/** Where a train can be stopped on a zone that ends at `endM`; null if it cannot. */
export function holdOn({ incline }: Course, train: Train, zone: Zone, endM = zone.endM): Hold | null {
  const stoppingG = traitsOf(zone.device).stoppingG?.(zone.device);
  if (stoppingG === undefined) return null;
  if (stoppingG > 0) return { zone, frontM: markBefore(endM, train), stoppingG };
  const startM = endM - (zone.endM - zone.startM);
  for (let frontM = markBefore(endM, train); frontM > startM; frontM -= SEARCH_STEP_M) {
    if (coastingAcceleration(incline, train, frontM, 0, 1) <= -LEAST_LIFT_STOP_MPS2) return { zone, frontM, stoppingG };
  }
  return null;
}

/** The blocks of a circuit in the order that a train meets them. The station's own comes last. */
export function blocksOf(course: Course, train: Train, home: Home): Block[] {
  const { lengthM } = course.incline.bones;
  const exitM = noseM(train, home.markM) + NOSE_MARGIN_M;
  const ends = course.zones.flatMap((zone) => {
    const endM = exitM + wrap(zone.endM - exitM, lengthM);
    const hold = holdOn(course, train, zone, endM);
    return hold ? [{ endM, hold }] : [];
  });
  ends.sort((a, b) => a.endM - b.endM);
  ends.push({ endM: exitM + lengthM, hold: { zone: home.zone, frontM: home.markM + lengthM, stoppingG: Infinity } });
  return ends.map((end, index) => ({ startM: index === 0 ? exitM : ends[index - 1].endM, ...end }));
}

/** The index of the block that holds a place, on whichever lap. */
export function blockIndexAt(blocks: readonly Block[], distanceM: number): number {
  const { startM } = blocks[0];
  const intoLapM = wrap(distanceM - startM, blocks[blocks.length - 1].endM - startM);
  let index = blocks.length - 1;
  while (index > 0 && blocks[index].startM - startM > intoLapM) index--;
  return index;
}
