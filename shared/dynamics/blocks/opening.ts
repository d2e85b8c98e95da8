// Where the trains stand when the ride opens.

import { type Course, lapInTurn } from '../course/course';
import { homeOf } from '../course/home';
import { originalOf, plannedTurnBacksOf } from '../devices/zones';
import type { RideSetup } from '../stepper/simulate';
import type { Operation } from '../train/operation';
import { trainLengthM, trainSpanM } from '../train/train';
import type { Train } from '../train/trainFields';
import { homesOf } from './blocks';
import { itineraryOf, turningZonesOf } from './itinerary';
import { Journey } from './Journey';
import { Traffic } from './traffic';
import type { TrafficFault } from './trafficRecord';

/** The block of the station from which a train sets off on the first lap of its cycle. */
function homeBlockOf(course: Course, train: Train, journey: Journey, place: number): number {
  const homes = homesOf(course, train);
  const isOwn = (count: number): boolean => {
    const { hold } = journey.blockAt(count);
    return hold !== null && originalOf(hold.zone) === homes[place % homes.length];
  };
  // A station at the track's first point ends the lap before.
  const isBefore = journey.itinerary.cycleM < Infinity && isOwn(-1) && journey.endOf(-1) > -trainLengthM(train);
  return isBefore ? -1 : journey.blocks.findIndex((_, count) => isOwn(count));
}

/** In its station, and ready to leave. */
function firstTrain(course: Course, train: Train, trains: number, lap = 0): Journey {
  const journey = new Journey(course, train, itineraryOf(course, train, lap, trains));
  journey.placeAt(homeOf(course, train, lap)?.markM ?? 0, 0);
  journey.releasedFrom = journey.stoodIn = journey.block;
  return journey;
}

/** One train, however it starts. */
export function loneTraffic(course: Course, setup: RideSetup, dwellS = 0): Traffic {
  const { train, startsInStation, startSpeedMps, restartsAtM, lap } = setup;
  const hasHome = homeOf(course, train) !== null;
  if (restartsAtM === undefined && startsInStation && hasHome)
    return new Traffic(course, [firstTrain(course, train, 1, lap)], { dwellS });

  const journey = new Journey(course, train, itineraryOf(course, train));
  const firstPointM = lapInTurn(course, 0)?.startM ?? 0;
  journey.placeAt(restartsAtM ?? firstPointM + trainSpanM(train), restartsAtM === undefined ? startSpeedMps : 0);
  // A flying start runs through the station.
  const isBeforeHome = hasHome && journey.block === homeBlockOf(course, train, journey, 0);
  if (restartsAtM === undefined && isBeforeHome) journey.releasedFrom = journey.block;
  return new Traffic(course, [journey], { dwellS });
}

/** Whether trains can follow each other round: a circuit with a station, on which none swings back over the line. */
export function isCycle(course: Course, train: Train): boolean {
  const itinerary = itineraryOf(course, train);
  const turning = turningZonesOf(itinerary);
  const zones = itinerary.stages.flatMap((stage) => stage.zones.filter((zone) => !turning.has(originalOf(zone))));
  return itinerary.cycleM < Infinity && plannedTurnBacksOf(zones) === 0;
}

/** In the first block behind its station that is free, and that leaves the switches clear. */
function placeBehind(course: Course, journey: Journey, ahead: readonly Journey[]): boolean {
  const { train } = journey.state;
  const home = homeBlockOf(course, train, journey, ahead.length);
  for (let count = home; count > home - journey.blocks.length; count--) {
    if (ahead.some((other) => other.claims(journey.blockAt(count).berth))) continue;
    journey.placeInBlock(count);
    if (journey.switches.every(({ enterM }) => journey.progressM <= enterM)) return true;
  }
  return false;
}

/**
 * The trains in their starting places, or the reason why the layout has no room for them. The first sets off from the
 * station at time 0. The others start at rest, one in each of the blocks behind it.
 */
export function trafficOn(
  course: Course,
  train: Train,
  operation: Pick<Operation, 'trains' | 'dwellS'>,
): Traffic | TrafficFault {
  if (!isCycle(course, train)) return { kind: 'no-circuit' };
  const { trains } = operation;
  const first = firstTrain(course, train, trains);
  if (trains === 1) return new Traffic(course, [first], operation);

  const others = Array.from(
    { length: trains - 1 },
    (_, index) => new Journey(course, train, itineraryOf(course, train, index + 1, trains)),
  );
  const blocks = [first, ...others].flatMap((journey) => journey.blocks);
  const blockCount = new Set(blocks.flatMap(({ hold }) => (hold ? originalOf(hold.zone) : []))).size;
  if (blockCount <= trains) return { kind: 'too-few-blocks', blockCount };
  for (const block of blocks) {
    const roomM = block.waitM - block.startM;
    if (roomM <= trainLengthM(train)) return { kind: 'short-block', block, roomM };
  }
  first.reserveNext();
  const placed = [first];
  for (const journey of others) {
    if (!placeBehind(course, journey, placed)) return { kind: 'too-few-blocks', blockCount: placed.length };
    placed.push(journey);
  }
  return new Traffic(course, placed, operation);
}
