// What is known of one train on a course at an instant.

import type { Bones } from '../../geometry';
import { FreeCars } from '../bodies/FreeCars';
import type { Course } from '../course/course';
import type { Home } from '../course/home';
import { lastLegFromM, plannedTurnBacksOf, type Zone } from '../devices/zones';
import type { Direction } from '../network/network';
import { noseM, tailM } from '../train/train';
import type { Train } from '../train/trainFields';

/** What a device remembers of the train's time on it. */
export interface DeviceMemory {
  turnBacksOnEntry: number;
  restS: number;
}

/** An order to stop on a device at the end of a block. */
export interface Hold {
  zone: Zone;
  /** Where the front car is to wait. */
  frontM: number;
  /** The most that the device can brake, over and above cutting its drive. */
  stoppingG: number;
}

export interface TrainState {
  readonly train: Train;
  /** The front car's distance along the rails. It keeps counting round a circuit. */
  frontM: number;
  speedMps: number;
  /** The way it last moved; 0 until it has. */
  lastDirection: Direction | 0;
  turnBacks: number;
  /** On a route, only those up to the end of the present leg. */
  plannedTurnBacks: number;
  /** After its last planned turn-back, the train is on its way home once the front car is past here. */
  lastLegFromM: number;
  readonly deviceMemories: Map<Zone, DeviceMemory>;
  /** Where the front car is to stop, once a station has taken the train in. */
  markM: number | null;
  /** The same for a stop on the way, which the ride goes on from. */
  stopM: number | null;
  /** Set while the block ahead is taken. */
  hold: Hold | null;
  /** For a train whose cars spin or float. */
  freeCars?: FreeCars;
}

export function placeTrain(course: Course, train: Train, frontM: number, speedMps: number): TrainState {
  return {
    train,
    frontM,
    speedMps,
    lastDirection: speedMps > 0 ? 1 : 0,
    turnBacks: 0,
    plannedTurnBacks: plannedTurnBacksOf(course.zones),
    lastLegFromM: lastLegFromM(course.incline.bones, course.zones, frontM),
    deviceMemories: new Map(),
    markM: null,
    stopM: null,
    hold: null,
    freeCars: train.body && new FreeCars(course, train, train.body, { frontM, speedMps }),
  };
}

export function isOnLastLeg({ turnBacks, plannedTurnBacks, frontM, lastLegFromM }: TrainState): boolean {
  return turnBacks === plannedTurnBacks ? frontM > lastLegFromM : turnBacks > plannedTurnBacks;
}

/** The mark to stop on, if the train is just entering its station: after a lap, or on a shuttle's last leg. */
export function markOnEntering(bones: Bones, { zone, markM }: Home, state: TrainState): number | null {
  const { train, frontM, speedMps, turnBacks } = state;
  if (bones.isClosed && noseM(train, frontM) > zone.startM + bones.lengthM) return markM + bones.lengthM;
  if (turnBacks === 0 || !isOnLastLeg(state)) return null;
  const isAlongside = noseM(train, frontM) > zone.startM && tailM(train, frontM) < zone.endM;
  return isAlongside && speedMps * (markM - frontM) > 0 ? markM : null;
}
