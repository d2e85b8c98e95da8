// The devices that best explain a stretch of track: those whose speeds fit it, with a price on each device.
//
// It is a shortest path. Every way of running the track so far is carried along it, branching wherever a device could
// be. Of those that have come to the same speed only the cheapest is kept, since their futures are alike.

import { GRAVITY_MPS2 } from '../../../core';
import type { Losses } from '../../../dynamics';
import { DEVICE_KINDS } from '../../../dynamics';
import { misfitOf, type Sample } from './drawnSpeed';

/** Where a device could be. Indices count samples. */
export interface Slot {
  kind: 'ramp' | 'hill' | 'runway';
  first: number;
  /** Where a brake on it has done its work. */
  last: number;
  /** Where the train's tail leaves it, and so a drive lets go. */
  released: number;
}

export interface Course {
  samples: Sample[];
  stepM: number;
  slots: Slot[];
  isBanked: boolean;
}

/** One device, and through `before` all those that come earlier. */
export interface Choice {
  kind: 'start' | 'lift' | 'launch' | 'brake' | 'tyres';
  slot?: Slot;
  /** For tyres, which have no slot. */
  first?: number;
  last?: number;
  fromMps: number;
  toMps: number;
  before: Choice | null;
}

export interface Way {
  cost: number;
  squaredMps: number;
  choice: Choice | null;
  /** The sample up to which its device is at work. */
  busyUntil: number;
  /** Since where it has only been moved along at a walk; null once it has gathered speed. */
  walkingFrom: number | null;
}

/** Misfits are counted for each 10 m, so a device is worth its price if it mends that many badly banked lengths. */
const MISFIT_M = 10;
const PRICES = { ramp: 1, hill: 30, launch: 8, brake: 7, tyres: 1, tyresPerM: 0.06, hardPerG: 25, rushPerMps: 1.5 };
/** Launches and brakes beyond `usual` cost more, and there are none beyond `most`. */
const STRENGTH_G = { launch: { usual: 1.2, most: 2 }, brake: { usual: 0.8, most: 1.4 } };
export const LIFT_MPS = DEVICE_KINDS.lift.fields.speedMps.initial;
export const TYRES_MPS = DEVICE_KINDS.brake.fields.speedMps.initial;
const WALKING_UP_TO_MPS = 6;
/** Tyres can hold a train's speed against this pull. */
const TYRES_MPS2 = 0.07 * GRAVITY_MPS2;
/** Nobody banks track by more than 15° for a train that is moved along at a walk. */
const TYRES_BANK_SINE = 0.26;
/** A coasting train that is slower than `thin` costs up to `cost` a length, and one at `least` is taken to stall. */
const CRAWL = { thinMps: 5, leastMps: 2.2, cost: 4 };
const SPEED_STEP_MPS = 0.5;
const MOST_MPS = DEVICE_KINDS.launch.fields.speedMps.max;
/** A way that costs this much more than the cheapest is given up. */
const HOPELESS_COST = 100;

export const SPEEDS_MPS = Array.from(
  { length: (MOST_MPS - TYRES_MPS) / SPEED_STEP_MPS + 1 },
  (_, index) => TYRES_MPS + index * SPEED_STEP_MPS,
);

function coasted(sample: Sample, squaredMps: number, stepM: number, losses: Losses): number {
  const speedMps = Math.sqrt(squaredMps);
  const lossMps2 = losses.decelerationAt(speedMps, losses.loadOnPoint(speedMps, sample.rate, sample.skyward));
  return squaredMps + 2 * (sample.pullMps2 - lossMps2) * stepM;
}

function cheapestOfEachSpeed(ways: Way[], index: number): Way[] {
  const leastCost = ways.reduce((least, { cost }) => Math.min(least, cost), Infinity);
  const cheapest = new Map<number, Way>();
  const busy: Way[] = [];
  for (const way of ways) {
    if (way.cost > leastCost + HOPELESS_COST) continue;
    const speed = Math.round(Math.sqrt(way.squaredMps) / SPEED_STEP_MPS) + (way.walkingFrom === null ? 0 : 0.5);
    if (way.busyUntil > index) busy.push(way);
    else if (way.cost < (cheapest.get(speed)?.cost ?? Infinity)) cheapest.set(speed, way);
  }
  return [...busy, ...cheapest.values()];
}

function liftedOn(slot: Slot, idle: Way[]): Way[] {
  const price = slot.kind === 'ramp' ? PRICES.ramp : PRICES.hill;
  return idle.map((way) => ({
    ...way,
    // A train comes up to a lift slowly.
    cost: way.cost + price + PRICES.rushPerMps * Math.max(0, Math.sqrt(way.squaredMps) - WALKING_UP_TO_MPS),
    choice: { kind: 'lift', slot, fromMps: Math.sqrt(way.squaredMps), toMps: LIFT_MPS, before: way.choice },
    busyUntil: slot.released,
  }));
}

/** For each speed, the cheapest way to leave the runway at it by a launch, and by a brake. */
function drivenOn(slot: Slot, idle: Way[], { samples, stepM }: Course): Way[] {
  const lengthM = (slot.last - slot.first) * stepM;
  const slopeMps2 =
    samples.slice(slot.first, slot.last).reduce((sum, { pullMps2 }) => sum + pullMps2, 0) / (slot.last - slot.first);
  return SPEEDS_MPS.flatMap((toMps) => {
    let best: { way: Way; cost: number; kind: 'launch' | 'brake' } | null = null;
    for (const way of idle) {
      const neededMps2 = (toMps ** 2 - way.squaredMps) / (2 * lengthM) - slopeMps2;
      const kind = neededMps2 > 0 ? 'launch' : 'brake';
      const neededG = Math.abs(neededMps2) / GRAVITY_MPS2;
      if (neededG > STRENGTH_G[kind].most) continue;
      const cost = way.cost + PRICES[kind] + PRICES.hardPerG * Math.max(0, neededG - STRENGTH_G[kind].usual);
      if (cost < (best?.cost ?? Infinity)) best = { way, cost, kind };
    }
    if (!best) return [];
    const { way, cost, kind } = best;
    const busyUntil = kind === 'launch' ? slot.released : slot.last;
    const choice = { kind, slot, fromMps: Math.sqrt(way.squaredMps), toMps, before: way.choice };
    return {
      cost,
      squaredMps: toMps ** 2,
      choice,
      busyUntil,
      walkingFrom: toMps < WALKING_UP_TO_MPS ? busyUntil : null,
    };
  });
}

const canHaveTyres = ({ pullMps2, skyward }: Sample): boolean =>
  pullMps2 > -TYRES_MPS2 && Math.abs(skyward.x) < TYRES_BANK_SINE;

function onTyres(way: Way, index: number, stepM: number): void {
  const { choice, walkingFrom } = way;
  const goesOn = choice?.kind === 'tyres' && choice.first === walkingFrom;
  way.cost += PRICES.tyresPerM * stepM + (goesOn ? 0 : PRICES.tyres);
  way.squaredMps = TYRES_MPS ** 2;
  const before = goesOn ? choice.before : choice;
  way.choice = {
    kind: 'tyres',
    first: walkingFrom ?? index,
    last: index + 1,
    fromMps: TYRES_MPS,
    toMps: TYRES_MPS,
    before,
  };
}

/** Moves a way on by one sample. False if its train stalls. */
function advance(way: Way, index: number, { samples, stepM, isBanked }: Course, losses: Losses): boolean {
  const sample = samples[index];
  const isBusy = way.busyUntil > index;
  const isLifted = isBusy && way.choice?.kind === 'lift';
  // A runway is straight, so that every speed suits it as well.
  if (isBusy && !isLifted) return true;
  way.cost += (misfitOf(sample, way.squaredMps, isBanked) * stepM) / MISFIT_M;
  way.squaredMps = coasted(sample, way.squaredMps, stepM, losses);
  if (isLifted && way.squaredMps < LIFT_MPS ** 2) {
    way.squaredMps = LIFT_MPS ** 2;
    way.walkingFrom = way.busyUntil;
  } else if (way.squaredMps > WALKING_UP_TO_MPS ** 2) way.walkingFrom = null;
  else if (way.walkingFrom === null) {
    way.cost += (CRAWL.cost * Math.max(0, 1 - way.squaredMps / CRAWL.thinMps ** 2) * stepM) / MISFIT_M;
  } else if (way.squaredMps < CRAWL.leastMps ** 2 && canHaveTyres(sample)) onTyres(way, index, stepM);
  return way.squaredMps >= CRAWL.leastMps ** 2;
}

/** The ways that get to the end of the course, from those that start it. A cost only grows, so none may pass `mostCost`. */
export function waysThrough(course: Course, starts: Way[], losses: Losses, mostCost: number): Way[] {
  let ways = starts.map((way) => ({ ...way }));
  let nextSlot = 0;
  for (let index = 0; index < course.samples.length && ways.length > 0; index++) {
    for (; course.slots[nextSlot]?.first === index; nextSlot++) {
      const slot = course.slots[nextSlot];
      ways = cheapestOfEachSpeed(ways, index);
      const idle = ways.filter(({ busyUntil }) => busyUntil <= index);
      ways.push(...(slot.kind === 'runway' ? drivenOn(slot, idle, course) : liftedOn(slot, idle)));
    }
    let kept = 0;
    for (const way of ways) if (way.cost <= mostCost && advance(way, index, course, losses)) ways[kept++] = way;
    ways.length = kept;
  }
  return ways;
}
