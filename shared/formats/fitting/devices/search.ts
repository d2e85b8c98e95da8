// The devices that best explain a stretch of track: those whose speeds fit it, with a cost for each device.
//
// It is a shortest-path search. Each state is one choice of devices so far, with its cost and its speed. States move along
// the track together, and branch wherever a device could be. Of those at the same speed only the cheapest is kept, since
// the rest of the ride is the same for them all.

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

export interface SampledTrack {
  samples: Sample[];
  stepM: number;
  slots: Slot[];
  isBanked: boolean;
}

/** One device, and through `before` all those that come earlier. */
export interface DeviceChoice {
  kind: 'start' | 'lift' | 'launch' | 'brake' | 'tyres';
  slot?: Slot;
  /** For tyres, which have no slot. */
  first?: number;
  last?: number;
  fromMps: number;
  toMps: number;
  before: DeviceChoice | null;
}

export interface SearchState {
  cost: number;
  squaredMps: number;
  choice: DeviceChoice | null;
  /** The sample up to which its device is at work. */
  busyUntil: number;
  /** The sample since which the train has moved at walking pace. Null once it has gathered speed. */
  walkingFrom: number | null;
}

/** Misfits are counted for each 10 m, so a device pays off if it puts right as many badly banked 10 m lengths as it costs. */
const MISFIT_M = 10;
const DEVICE_COSTS = {
  ramp: 1,
  hill: 30,
  launch: 8,
  brake: 7,
  tyres: 1,
  tyresPerM: 0.06,
  hardPerG: 25,
  rushPerMps: 1.5,
};
/** Launches and brakes beyond `usual` cost more, and there are none beyond `most`. */
const STRENGTH_G = { launch: { usual: 1.2, most: 2 }, brake: { usual: 0.8, most: 1.4 } };
const LIFT_MPS = DEVICE_KINDS.lift.fields.speedMps.initial;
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
/** A state that costs this much more than the cheapest is given up. */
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

function cheapestOfEachSpeed(states: SearchState[], index: number): SearchState[] {
  const leastCost = states.reduce((least, { cost }) => Math.min(least, cost), Infinity);
  const cheapest = new Map<number, SearchState>();
  const busy: SearchState[] = [];
  for (const state of states) {
    if (state.cost > leastCost + HOPELESS_COST) continue;
    const speed = Math.round(Math.sqrt(state.squaredMps) / SPEED_STEP_MPS) + (state.walkingFrom === null ? 0 : 0.5);
    if (state.busyUntil > index) busy.push(state);
    else if (state.cost < (cheapest.get(speed)?.cost ?? Infinity)) cheapest.set(speed, state);
  }
  return [...busy, ...cheapest.values()];
}

function liftedOn(slot: Slot, idle: SearchState[]): SearchState[] {
  const price = slot.kind === 'ramp' ? DEVICE_COSTS.ramp : DEVICE_COSTS.hill;
  return idle.map((state) => ({
    ...state,
    // A train comes up to a lift slowly.
    cost: state.cost + price + DEVICE_COSTS.rushPerMps * Math.max(0, Math.sqrt(state.squaredMps) - WALKING_UP_TO_MPS),
    choice: { kind: 'lift', slot, fromMps: Math.sqrt(state.squaredMps), toMps: LIFT_MPS, before: state.choice },
    busyUntil: slot.released,
  }));
}

/** For each speed, the cheapest way to leave the runway at it by a launch, and by a brake. */
function drivenOn(slot: Slot, idle: SearchState[], { samples, stepM }: SampledTrack): SearchState[] {
  const lengthM = (slot.last - slot.first) * stepM;
  const slopeMps2 =
    samples.slice(slot.first, slot.last).reduce((sum, { pullMps2 }) => sum + pullMps2, 0) / (slot.last - slot.first);
  return SPEEDS_MPS.flatMap((toMps) => {
    let best: { state: SearchState; cost: number; kind: 'launch' | 'brake' } | null = null;
    for (const state of idle) {
      const neededMps2 = (toMps ** 2 - state.squaredMps) / (2 * lengthM) - slopeMps2;
      const kind = neededMps2 > 0 ? 'launch' : 'brake';
      const neededG = Math.abs(neededMps2) / GRAVITY_MPS2;
      if (neededG > STRENGTH_G[kind].most) continue;
      const cost =
        state.cost + DEVICE_COSTS[kind] + DEVICE_COSTS.hardPerG * Math.max(0, neededG - STRENGTH_G[kind].usual);
      if (cost < (best?.cost ?? Infinity)) best = { state, cost, kind };
    }
    if (!best) return [];
    const { state, cost, kind } = best;
    const busyUntil = kind === 'launch' ? slot.released : slot.last;
    const choice = { kind, slot, fromMps: Math.sqrt(state.squaredMps), toMps, before: state.choice };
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

function onTyres(state: SearchState, index: number, stepM: number): void {
  const { choice, walkingFrom } = state;
  const goesOn = choice?.kind === 'tyres' && choice.first === walkingFrom;
  state.cost += DEVICE_COSTS.tyresPerM * stepM + (goesOn ? 0 : DEVICE_COSTS.tyres);
  state.squaredMps = TYRES_MPS ** 2;
  const before = goesOn ? choice.before : choice;
  state.choice = {
    kind: 'tyres',
    first: walkingFrom ?? index,
    last: index + 1,
    fromMps: TYRES_MPS,
    toMps: TYRES_MPS,
    before,
  };
}

/** Moves a state on by one sample. False if its train stalls. */
function advance(
  state: SearchState,
  index: number,
  { samples, stepM, isBanked }: SampledTrack,
  losses: Losses,
): boolean {
  const sample = samples[index];
  const isBusy = state.busyUntil > index;
  const isLifted = isBusy && state.choice?.kind === 'lift';
  // A runway is straight, so it fits every speed equally well.
  if (isBusy && !isLifted) return true;
  state.cost += (misfitOf(sample, state.squaredMps, isBanked) * stepM) / MISFIT_M;
  state.squaredMps = coasted(sample, state.squaredMps, stepM, losses);
  if (isLifted && state.squaredMps < LIFT_MPS ** 2) {
    state.squaredMps = LIFT_MPS ** 2;
    state.walkingFrom = state.busyUntil;
  } else if (state.squaredMps > WALKING_UP_TO_MPS ** 2) state.walkingFrom = null;
  else if (state.walkingFrom === null) {
    state.cost += (CRAWL.cost * Math.max(0, 1 - state.squaredMps / CRAWL.thinMps ** 2) * stepM) / MISFIT_M;
  } else if (state.squaredMps < CRAWL.leastMps ** 2 && canHaveTyres(sample)) onTyres(state, index, stepM);
  return state.squaredMps >= CRAWL.leastMps ** 2;
}

/** The states that get to the end of the course, from those that start it. A cost only grows, so none may pass `mostCost`. */
export function searchDevices(
  sampled: SampledTrack,
  starts: SearchState[],
  losses: Losses,
  mostCost: number,
): SearchState[] {
  let states = starts.map((state) => ({ ...state }));
  let nextSlot = 0;
  for (let index = 0; index < sampled.samples.length && states.length > 0; index++) {
    for (; sampled.slots[nextSlot]?.first === index; nextSlot++) {
      const slot = sampled.slots[nextSlot];
      states = cheapestOfEachSpeed(states, index);
      const idle = states.filter(({ busyUntil }) => busyUntil <= index);
      states.push(...(slot.kind === 'runway' ? drivenOn(slot, idle, sampled) : liftedOn(slot, idle)));
    }
    let kept = 0;
    for (const state of states)
      if (state.cost <= mostCost && advance(state, index, sampled, losses)) states[kept++] = state;
    states.length = kept;
  }
  return states;
}
