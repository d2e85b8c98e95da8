// The way that one train goes, as a single distance that only grows: its progress.
//
// A stage is the part of a leg on which the train runs. Progress is that of whichever end of the train is leading. It
// jumps where the train turns back, since each stage counts to the far end of the rails on which that may happen.

import { railsUnder, type Span, spansOnTrack } from '../../geometry';
import { type Course, railsOf } from '../course/course';
import { homeOf, NOSE_MARGIN_M } from '../course/home';
import { endsBlock, isLaunch, isSwingLaunch, traitsOf } from '../devices/traits';
import { originalOf, type Zone, zonesAlong } from '../devices/zones';
import { type Direction, farEndOf, type Leg, nearEndOf } from '../network/network';
import { type Coupling, noseM, tailM, trainLengthM, trainSpanM } from '../train/train';

export interface Stage {
  leg: Leg;
  /** Where the leading end comes in, and the furthest that it may go. */
  fromM: number;
  untilM: number;
  /** The progress at `fromM`. */
  progressM: number;
  /** What to add to a distance on passing to the next stage. */
  shiftM: number;
  /** The devices that end in it, in the order that they are met. */
  zones: Zone[];
  /** The device on which the train stands before it passes to the next stage, if it does. */
  lastStop?: Zone;
}

export interface Itinerary {
  stages: Stage[];
  /** The progress after which it repeats; Infinity if it ends. */
  cycleM: number;
}

export const TOUCHING_M = 0.02;

export const leadingEndOf = (train: Coupling, frontM: number, direction: Direction): number =>
  direction > 0 ? noseM(train, frontM) : tailM(train, frontM);

export const progressAt = ({ leg, fromM, progressM }: Stage, atM: number): number =>
  progressM + leg.direction * (atM - fromM);

export const isWithin = (zone: Span, { startM, endM }: Span): boolean =>
  zone.endM > startM + TOUCHING_M && zone.startM < endM - TOUCHING_M;

/**
 * A lap ends at the track's first point, or as soon after it as the train is wholly on the rails that the next lap
 * shares. It never ends on a device that stops trains, so that none is ever braking for a mark on another leg.
 */
function endOfLapM(zones: readonly Zone[], train: Coupling, shared: Span, firstPointM: number): number {
  const soonestM = Math.max(firstPointM, shared.startM + trainLengthM(train) + TOUCHING_M);
  let endM = soonestM;
  for (const zone of zones) {
    // One that starts where the station ends is left to the next lap, on which the first train sets off.
    const isOnIt = zone.startM <= Math.max(soonestM + TOUCHING_M, endM - TOUCHING_M) && zone.endM > endM;
    if (endsBlock(zone.device) && isOnIt) endM = zone.endM;
  }
  return Math.min(endM, shared.endM);
}

/** A train that is to roll back may go as far as the next block, which begins after any swing launch. */
function endOfRollbackM(zones: readonly Zone[], { direction }: Leg, shared: Span): number {
  const ahead = zones.filter((zone) => isWithin(zone, shared));
  const launch = ahead.findIndex(({ device }) => isSwingLaunch(device));
  const next = ahead.slice(launch + 1).find(({ device }) => endsBlock(device) && !isLaunch(device));
  return next ? nearEndOf(next, direction) : farEndOf(shared, direction);
}

function endOfStage(zones: Zone[], train: Coupling, leg: Leg, firstPointM: number): Pick<Stage, 'untilM' | 'lastStop'> {
  const { exit, direction } = leg;
  if (!exit) return { untilM: farEndOf(leg, direction) };
  if (exit.kind === 'lap') return { untilM: endOfLapM(zones, train, exit.shared, firstPointM) };
  const stops = zones.filter((zone) => traitsOf(zone.device).followsRoute && isWithin(zone, exit.shared));
  const rollbackM = exit.kind === 'rollback' ? endOfRollbackM(zones, leg, exit.shared) : null;
  const lastStop = rollbackM === null ? stops.at(-1) : stops.find((zone) => nearEndOf(zone, direction) === rollbackM);
  if (lastStop) return { untilM: farEndOf(lastStop, direction), lastStop };
  return { untilM: rollbackM ?? farEndOf(exit.shared, direction) };
}

/** Plain track is one leg. On a circuit it runs from the station's exit round to there. */
function plainItinerary(course: Course, train: Coupling): Itinerary {
  const { lengthM, isClosed } = course.incline.bones;
  const home = homeOf(course, train);
  const isCycle = isClosed && home !== null;
  const fromM = isCycle ? noseM(train, home.markM) + NOSE_MARGIN_M : 0;
  const untilM = isCycle || !isClosed ? fromM + lengthM : lengthM + trainSpanM(train);
  const onLap = (zone: Zone): Zone =>
    isCycle && (zone.endM <= fromM || zone === home.zone)
      ? { ...zone, startM: zone.startM + lengthM, endM: zone.endM + lengthM, original: zone }
      : zone;
  const zones = course.zones.map(onLap).sort((one, other) => one.endM - other.endM);
  const exit: Leg['exit'] = isCycle ? { kind: 'lap', shared: { startM: -Infinity, endM: Infinity } } : null;
  const leg: Leg = { startM: isClosed ? -Infinity : 0, endM: untilM, direction: 1, crossings: [], entry: null, exit };
  return {
    stages: [{ leg, fromM, untilM, progressM: 0, shiftM: -lengthM, zones }],
    cycleM: isCycle ? lengthM : Infinity,
  };
}

/**
 * Where there are two laps to take in turn, each train takes the one that the train ahead did not. So an even number of
 * trains each keep to their own, and an odd number change over every time.
 */
export function itineraryOf(course: Course, train: Coupling, place = 0, trains = 1): Itinerary {
  if (!course.network) return plainItinerary(course, train);
  const all = course.network.laps;
  const isCycle = all.every(({ legs }) => legs.at(-1)?.exit) && homeOf(course, train) !== null;
  const own = place + (course.firstLap ?? 0);
  const turns = isCycle && trains % all.length !== 0 ? [own, own + 1] : [own];
  const legs = turns.flatMap((turn) => all[turn % all.length].legs);
  const { startM, legs: firstLegs } = all[own % all.length];
  const leadInM = startM - firstLegs[0].startM;

  const ends = legs.map((leg, index) => {
    const zones = zonesAlong(course.zones, leg);
    const { entry } = legs[(index + 1) % legs.length];
    const shiftM = leg.exit && entry ? entry.startM - leg.exit.shared.startM : 0;
    return { zones, shiftM, ...endOfStage(zones, train, leg, (leg.exit?.shared.startM ?? 0) + leadInM) };
  });
  let progressM = 0;
  const stages = legs.map((leg, index): Stage => {
    const { direction, entry } = leg;
    const [before, { zones, ...end }] = [ends[(index || legs.length) - 1], ends[index]];
    const isCarried = legs[index - 1]?.exit?.kind === 'carriage';
    const joinedM = isCarried && entry ? nearEndOf(entry, direction) : before.untilM + before.shiftM;
    const fromM = index > 0 || isCycle ? joinedM : startM;
    const isLast = !isCycle && index === legs.length - 1;
    // With no station, a circuit's ride is one lap from the track's first point.
    const untilM = isLast && leg.exit ? leg.exit.shared.startM + leadInM + trainSpanM(train) : end.untilM;
    const endsHere = (zone: Zone): boolean => {
      const farM = farEndOf(zone, direction);
      return direction * (farM - fromM) > TOUCHING_M && direction * (farM - untilM) < TOUCHING_M;
    };
    const stage = { ...end, leg: isLast ? { ...leg, exit: null } : leg, fromM, untilM, progressM };
    progressM += direction * (untilM - fromM);
    return { ...stage, zones: zones.filter(endsHere) };
  });
  return { stages, cycleM: isCycle ? progressM : Infinity };
}

/** The rails between two points of progress, which may lie in the cycle before. */
export function railsBetween(course: Course, { stages, cycleM }: Itinerary, fromM: number, toM: number): Span[] {
  const bones = railsOf(course);
  return (fromM < 0 && cycleM < Infinity ? [-cycleM, 0] : [0]).flatMap((lapM) =>
    stages.flatMap((stage) => {
      const first = Math.max(fromM - lapM, stage.progressM);
      const last = Math.min(toM - lapM, progressAt(stage, stage.untilM));
      if (last <= first) return [];
      const endsM = [first, last].map((each) => stage.fromM + stage.leg.direction * (each - stage.progressM));
      const span = { startM: Math.min(...endsM), endM: Math.max(...endsM) };
      return bones.routing ? railsUnder(bones.routing, span) : spansOnTrack(bones, span);
    }),
  );
}

/** The devices on the rails where the route has the train turn back. */
export function turningZonesOf({ stages }: Itinerary): Set<Zone> {
  return new Set(
    stages.flatMap(({ leg: { exit }, zones }) =>
      exit?.kind === 'rollback' || exit?.kind === 'dead-end'
        ? zones.filter((zone) => isWithin(zone, exit.shared)).map(originalOf)
        : [],
    ),
  );
}
