// The station in which a ride starts and ends.

import type { Bones } from '../geometry';
import { type Course, isOnLastLeg, type TrainState } from './stepper';
import { noseM, tailM, trainSpanM } from './train/train';
import type { Train } from './train/trainFields';
import type { Zone } from './zones';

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
  const zone = zones.find(({ device }) => device.kind === 'station');
  if (!zone) return null;
  const markM = Math.max(markBefore(zone.endM, train), (zone.startM + zone.endM) / 2);
  return { zone, markM: incline.bones.isClosed ? markM : Math.max(markM, trainSpanM(train)) };
}

/** The mark to stop on, if the train is just entering its station: after a lap, or on a shuttle's last leg. */
export function markOnEntering(bones: Bones, { zone, markM }: Home, state: TrainState): number | null {
  const { train, frontM, speedMps, turnBacks } = state;
  if (bones.isClosed && noseM(train, frontM) > zone.startM + bones.lengthM) return markM + bones.lengthM;
  if (turnBacks === 0 || !isOnLastLeg(state)) return null;
  const isAlongside = noseM(train, frontM) > zone.startM && tailM(train, frontM) < zone.endM;
  return isAlongside && speedMps * (markM - frontM) > 0 ? markM : null;
}
