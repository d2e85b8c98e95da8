// A train's way divided into blocks. Each ends at a device that can hold a train, and has room for one train at a time.

import { GRAVITY_MPS2 } from '../../core';
import type { Span } from '../../geometry';
import { coastingAcceleration } from '../course/coasting';
import type { Course } from '../course/course';
import { homeOf, markBefore, markInStation, NOSE_MARGIN_M } from '../course/home';
import { isLaunch, isStation, stopTimeOf, traitsOf } from '../devices/traits';
import { directionOf, originalOf, type Zone } from '../devices/zones';
import { farEndOf, nearEndOf, type Way } from '../network/network';
import type { Hold } from '../stepper/trainState';
import { trainLengthM, trainSpanM } from '../train/train';
import type { Train } from '../train/trainFields';
import { type Itinerary, isWithin, leadingEndOf, progressAt, railsBetween, type Stage, TOUCHING_M } from './itinerary';

/** A chain cannot brake, so a lift holds its train where the slope alone slows it at least this much. */
const LEAST_LIFT_STOP_MPS2 = 0.15 * GRAVITY_MPS2;
const SEARCH_STEP_M = 0.5;
/** A train that waits is this near to its mark. */
export const AT_MARK_M = 1;

/** A switch on a train's way, by the progress at which the train comes onto it and that at which its rails end. */
export interface SwitchUse {
  switch: number;
  way: Way;
  enterM: number;
  leaveM: number;
  /** The train turns back by itself between the block's start and here, and the switch is moved meanwhile. */
  isAfterTurn?: boolean;
}

/** What becomes of a train at a block's end: it passes if it may, or always stops, or ends its ride. */
export type Halt = { kind: 'signal' | 'home' } | { kind: 'stop'; stopS: number; carriage?: number };

export interface Block {
  /** As progress. The first block of a cycle may start in the cycle before. */
  startM: number;
  endM: number;
  /** Where it ends in the table of bones. */
  exitM: number;
  /** The device at its end, and where a train waits on it. Null for the last block of track that ends. */
  hold: Hold | null;
  halt: Halt;
  /** The stage that the hold is in, and the progress of a train that waits there. */
  stage: number;
  waitM: number;
  /** All that it takes up, with what a train on its switches would foul. */
  rails: Span[];
  /** The part of that under a train that waits at its end. */
  berth: Span[];
  switches: SwitchUse[];
}

/**
 * Where a block that ends on a device does so. A launch keeps the rest of its length to send the train off from rest.
 */
export function endOfBlockOn(zone: Zone, train: Train): number {
  const direction = directionOf(zone);
  if (!isLaunch(zone.device)) return farEndOf(zone, direction);
  return nearEndOf(zone, direction) + direction * Math.min(trainLengthM(train), zone.endM - zone.startM);
}

/** Where a train can be stopped on a zone, or on its like `shiftM` further on; null if it cannot. */
export function holdOn({ incline }: Course, train: Train, zone: Zone, shiftM = 0): Hold | null {
  const stoppingG = traitsOf(zone.device).stoppingG?.(zone.device) ?? null;
  if (stoppingG === null) return null;
  const direction = directionOf(zone);
  const markM = markBefore(endOfBlockOn(zone, train) + shiftM, train, direction);
  if (stoppingG > 0) return { zone, frontM: markM, stoppingG };
  for (let backM = 0; backM < zone.endM - zone.startM - train.carLengthM / 2 - NOSE_MARGIN_M; backM += SEARCH_STEP_M) {
    const frontM = markM - direction * backM;
    const gainMps2 = direction * coastingAcceleration(incline, train, frontM, 0, direction);
    if (gainMps2 <= -LEAST_LIFT_STOP_MPS2) return { zone, frontM, stoppingG };
  }
  return null;
}

/** Each lap's first station. There are two where two platforms are used in turn. */
export function homesOf(course: Course, train: Train): Zone[] {
  const zones = (course.network?.laps ?? [0]).map((_, turn) => homeOf(course, train, turn)?.zone);
  return zones.flatMap((zone) => (zone ? originalOf(zone) : []));
}

type End = Pick<Block, 'endM' | 'hold' | 'halt' | 'stage' | 'waitM'>;

function endsOf(course: Course, train: Train, { stages }: Itinerary): End[] {
  const homes = homesOf(course, train);
  /** A swing launch holds a train before its first pass, and no later. */
  let passed = new Set<Zone>();
  return stages.flatMap((stage, index) => {
    const { direction, entry, exit } = stage.leg;
    const ends = stage.zones.flatMap((zone): End | [] => {
      const end = (hold: Hold, halt: Halt, endM: number): End => {
        const waitM = progressAt(stage, leadingEndOf(train, hold.frontM, direction));
        return { endM, hold, halt, stage: index, waitM };
      };
      const stopAt = (frontM: number): Hold => ({ zone, frontM, stoppingG: Infinity });
      const stopS = stopTimeOf(zone.device);
      if (zone === stage.lastStop) {
        const carriage = exit?.kind === 'carriage' ? exit.carriage : undefined;
        // A train stands in the middle of moving track.
        const middleM = (zone.startM + zone.endM + trainSpanM(train)) / 2;
        const markM = carriage === undefined ? markBefore(stage.untilM, train, direction) : middleM;
        const endM = stages[index + 1].progressM + zone.endM - zone.startM;
        return end(stopAt(markM), { kind: 'stop', stopS, carriage }, endM);
      }
      const isLeaving =
        stages[index - 1] && stages[index - 1].leg.exit?.kind !== 'lap' && entry && isWithin(zone, entry);
      if (isLeaving || directionOf(zone) !== direction) return [];
      if (homes.includes(originalOf(zone))) {
        const markM = markInStation(zone, train);
        const exitM = leadingEndOf(train, markM, direction) + direction * NOSE_MARGIN_M;
        return end(
          stopAt(markM),
          { kind: 'home' },
          Math.min(progressAt(stage, exitM), progressAt(stage, stage.untilM)),
        );
      }
      if (passed.has(originalOf(zone))) return [];
      passed.add(originalOf(zone));
      const endM = progressAt(stage, endOfBlockOn(zone, train));
      if (stopS > 0) {
        const markM = isStation(zone.device)
          ? markInStation(zone, train)
          : markBefore(farEndOf(zone, direction), train, direction);
        return end(stopAt(markM), { kind: 'stop', stopS }, endM);
      }
      const hold = holdOn(course, train, zone);
      return hold ? end(hold, { kind: 'signal' }, endM) : [];
    });
    if (exit?.kind === 'lap') passed = new Set();
    return ends.sort((one, other) => one.endM - other.endM);
  });
}

function switchUsesOf({ network }: Course, stage: Stage): SwitchUse[] {
  return stage.leg.crossings.map(({ switch: index, way, atM, isFacing }) => {
    const { startM, endM } = network?.switches[index].fouled[way] ?? { startM: 0, endM: 0 };
    const enterM = progressAt(stage, atM) - (isFacing ? 0 : endM - startM);
    return { switch: index, way, enterM, leaveM: enterM + endM - startM };
  });
}

/** A block that ends on moving track, or in a dead end, is taken to end where the train stands. */
function exitOf(stage: Stage, endM: number): number {
  return stage.fromM + stage.leg.direction * (Math.min(endM, progressAt(stage, stage.untilM)) - stage.progressM);
}

/** In the order that a train meets them. On a plain circuit the station's own comes last. */
export function blocksOf(course: Course, train: Train, itinerary: Itinerary): Block[] {
  const { stages, cycleM } = itinerary;
  const ends = endsOf(course, train, itinerary);
  const isCycle = cycleM < Infinity;
  if (!isCycle || ends.length === 0)
    ends.push({ endM: Infinity, hold: null, halt: { kind: 'signal' }, stage: stages.length - 1, waitM: Infinity });
  const uses = stages.flatMap((stage) => switchUsesOf(course, stage));
  const earlier = uses.map((use) => ({ ...use, enterM: use.enterM - cycleM, leaveM: use.leaveM - cycleM }));
  const later = uses.map((use) => ({ ...use, enterM: use.enterM + cycleM, leaveM: use.leaveM + cycleM }));
  const all = isCycle ? [...earlier, ...uses, ...later] : uses;
  const turnsM = stages
    .filter(({ leg: { exit }, lastStop }) => exit && exit.kind !== 'lap' && !lastStop)
    .map((stage) => progressAt(stage, stage.untilM))
    .flatMap((turnM) => [turnM - cycleM, turnM]);

  return ends.map((end, index) => {
    const lastM = ends[(index || ends.length) - 1].endM;
    const startM = index > 0 ? lastM : Number.isFinite(lastM) ? lastM - cycleM : 0;
    const fromM = isCycle || index > 0 ? startM : -Infinity;
    const fouled = all
      .filter(({ enterM, leaveM }) => leaveM > fromM + TOUCHING_M && enterM < end.endM - TOUCHING_M)
      .flatMap((use) => course.network?.switches[use.switch].fouled[use.way === 'main' ? 'branch' : 'main'] ?? []);
    const berthM = Math.max(startM, end.waitM - trainLengthM(train) - AT_MARK_M);
    return {
      ...end,
      startM,
      exitM: exitOf(stages[end.stage], end.endM),
      rails: [...railsBetween(course, itinerary, startM, end.endM), ...fouled],
      berth: railsBetween(course, itinerary, berthM, end.endM),
      switches: all
        .filter(({ enterM }) => enterM >= fromM - TOUCHING_M && enterM < end.endM - TOUCHING_M)
        .map((use) => ({ ...use, isAfterTurn: turnsM.some((turnM) => turnM > startM && turnM < use.leaveM) })),
    };
  });
}
