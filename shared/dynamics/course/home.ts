// The station in which a ride starts and ends.

import { isStation } from '../devices/traits';
import { type Zone, zonesAlong } from '../devices/zones';
import { type Direction, farEndOf, type Lap } from '../network/network';
import { type Coupling, trainSpanM } from '../train/train';
import { type Course, lapInTurn } from './course';

/** The gap between a standing train's nose and the end of the platform or the block. */
export const NOSE_MARGIN_M = 0.5;

export interface Home {
  zone: Zone;
  /** Where the front car stands in the station. */
  markM: number;
}

/** Where the front car stands when a train that goes one way waits just short of a place. */
export function markBefore(endM: number, train: Coupling, direction: Direction = 1): number {
  const leadingCarM = endM - direction * (train.carLengthM / 2) - direction * NOSE_MARGIN_M;
  return direction > 0 ? leadingCarM : leadingCarM + trainSpanM(train);
}

/** The first station after a lap's start. */
export function stationOfLap(zones: readonly Zone[], { legs, startM }: Lap): Zone | undefined {
  const isAhead = (zone: Zone, leg: number): boolean => leg > 0 || farEndOf(zone, legs[0].direction) > startM + 0.01;
  return legs
    .flatMap((leg, index) => zonesAlong(zones, leg).filter((zone) => isAhead(zone, index)))
    .find(({ device }) => isStation(device));
}

export function markInStation(zone: Zone, train: Coupling): number {
  if (zone.isReversed) return markBefore(zone.startM, train, -1);
  return Math.max(markBefore(zone.endM, train), (zone.startM + zone.endM) / 2);
}

export function homeOf(course: Course, train: Coupling, turn = 0): Home | null {
  const { incline, zones } = course;
  const lap = lapInTurn(course, turn);
  const zone = lap ? stationOfLap(zones, lap) : zones.find(({ device }) => isStation(device));
  if (!zone) return null;
  const markM = markInStation(zone, train);
  return { zone, markM: incline.bones.isClosed ? markM : Math.max(markM, trainSpanM(train)) };
}
