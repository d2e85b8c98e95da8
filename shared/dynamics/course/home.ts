// The station in which a ride starts and ends.

import { isStation } from '../devices/traits';
import type { Zone } from '../devices/zones';
import { trainSpanM } from '../train/train';
import type { Train } from '../train/trainFields';
import type { Course } from './course';

/** The gap between a standing train's nose and the end of the platform or the block. */
export const NOSE_MARGIN_M = 0.5;

export interface Home {
  zone: Zone;
  /** Where the front car stands in the station. */
  markM: number;
}

/** Where the front car stands when the train waits at the far end of a zone. */
export const markBefore = (endM: number, train: Train): number => endM - train.carLengthM / 2 - NOSE_MARGIN_M;

export function homeOf({ incline, zones }: Course, train: Train): Home | null {
  const zone = zones.find(({ device }) => isStation(device));
  if (!zone) return null;
  const markM = Math.max(markBefore(zone.endM, train), (zone.startM + zone.endM) / 2);
  return { zone, markM: incline.bones.isClosed ? markM : Math.max(markM, trainSpanM(train)) };
}
