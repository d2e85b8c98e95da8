// Each time that two trains close in on one another, or collide.
import { min } from 'd3-array';
import type { Vector3Tuple } from 'three';
import { evenSteps, toDegrees } from '../../core';
import { trainLengthM } from '../../dynamics';
import type { BoxGap } from './CarBox';
import type { CarPlace, RacingTrain } from './RacingTrain';

/** Between the cars with their riders. */
export const NEAR_MISS_M = 6;
/** The gap must narrow by this much, so that trains which only run side by side have no near miss. */
const APPROACH_M = 1;
/** No wider gap is measured. */
const WATCHED_M = NEAR_MISS_M + 2 * APPROACH_M;
/** Two trains that are both slower than this are only being moved about, as on the way into their stations. */
const RIDING_MPS = 5;
const SAME_GAP_M = 0.002;
const SCAN_S = 1 / 20;
const FINE_STEPS = 40;
/** The angle between the two trains' ways. */
const CROSSING_DEG = { least: 45, most: 135 };

export interface NearMiss {
  /** When the gap is first at its narrowest. */
  timeS: number;
  kind: 'head-on' | 'crossing' | 'alongside';
  /** 0 for a collision. */
  gapM: number;
  /** The speed of one train as seen from the other. */
  closingMps: number;
  /** In the middle of the gap. */
  positionM: Vector3Tuple;
  /** Of each train's nearest car. */
  places: [CarPlace, CarPlace];
}

export const isCollision = ({ gapM }: NearMiss): boolean => gapM === 0;

const isTouching = (gapM: number): boolean => gapM < SAME_GAP_M;

type Pair = readonly [RacingTrain, RacingTrain];

interface TrainGap extends BoxGap {
  cars: [number, number];
}

/** Null if it is wider than is watched. */
function gapAt([one, other]: Pair, timeS: number): TrainGap | null {
  const [lead, otherLead] = [one.boxAt(0, timeS), other.boxAt(0, timeS)];
  const reachM = trainLengthM(one.ride.train) + trainLengthM(other.ride.train) + lead.radiusM + otherLead.radiusM;
  if (lead.solid.center.distanceTo(otherLead.solid.center) > reachM + WATCHED_M) return null;
  const otherBoxes = other.boxesAt(timeS);
  const candidates = one
    .boxesAt(timeS)
    .flatMap((box, car) =>
      otherBoxes.map((otherBox, otherCar) => ({ box, car, otherCar, leastM: box.leastGapTo(otherBox) })),
    )
    .filter(({ leastM }) => leastM < WATCHED_M)
    .sort((a, b) => a.leastM - b.leastM);
  let narrowest: TrainGap | null = null;
  for (const { box, car, otherCar, leastM } of candidates) {
    const toBeatM: number = (narrowest?.gapM ?? WATCHED_M) - SAME_GAP_M / 2;
    if (leastM >= toBeatM) break;
    const gap = box.gapTo(otherBoxes[otherCar]);
    if (gap.gapM < toBeatM) narrowest = { ...gap, cars: [car, otherCar] };
  }
  return narrowest;
}

const gapsAt = (pair: Pair, timesS: number[]): number[] => timesS.map((timeS) => gapAt(pair, timeS)?.gapM ?? WATCHED_M);

function firstNarrowest(gapsM: number[]): number {
  const leastM = min(gapsM) ?? 0;
  return gapsM.findIndex((gapM) => gapM < leastM + SAME_GAP_M);
}

/** The index of the bottom of each dip. A dip lasts until the gap has widened again by as much as starts one. */
function dipsIn(gapsM: number[]): number[] {
  const dips: number[] = [];
  let widestM = gapsM[0];
  for (let index = 1; index < gapsM.length; index++) {
    widestM = Math.max(widestM, gapsM[index]);
    if (gapsM[index] > widestM - APPROACH_M) continue;
    const start = index;
    for (let leastM = gapsM[start]; gapsM[index] < leastM + APPROACH_M; index++)
      leastM = Math.min(leastM, gapsM[index]);
    dips.push(start + firstNarrowest(gapsM.slice(start, index)));
    widestM = gapsM[index];
  }
  return dips;
}

/** Trains collide wherever they come to touch, however little the gap has narrowed. */
function closestIn(gapsM: number[]): number[] {
  const dips = new Set(dipsIn(gapsM));
  const startsToTouch = (index: number): boolean => index === 0 || !isTouching(gapsM[index - 1]);
  return [...gapsM.keys()].filter((index) => (isTouching(gapsM[index]) ? startsToTouch(index) : dips.has(index)));
}

function kindOf(angleDeg: number): NearMiss['kind'] {
  if (angleDeg < CROSSING_DEG.least) return 'alongside';
  return angleDeg > CROSSING_DEG.most ? 'head-on' : 'crossing';
}

function nearMissBetween(pair: Pair, fromS: number, toS: number): NearMiss | [] {
  const timesS = evenSteps(toS - fromS, FINE_STEPS).map((sinceS) => fromS + sinceS);
  const timeS = timesS[firstNarrowest(gapsAt(pair, timesS))];
  const gap = gapAt(pair, timeS);
  if (!gap || gap.gapM > NEAR_MISS_M) return [];
  const [velocity, otherVelocity] = pair.map((train, side) => train.velocityAt(gap.cars[side], timeS));
  const collides = isTouching(gap.gapM);
  if (!collides && Math.max(velocity.length(), otherVelocity.length()) < RIDING_MPS) return [];
  return {
    timeS,
    kind: kindOf(toDegrees(velocity.angleTo(otherVelocity))),
    gapM: collides ? 0 : gap.gapM,
    closingMps: velocity.distanceTo(otherVelocity),
    positionM: gap.middle.toArray(),
    places: [pair[0].placeAt(gap.cars[0], timeS), pair[1].placeAt(gap.cars[1], timeS)],
  };
}

/** While both are under way. */
export function nearMissesOf(pair: Pair): NearMiss[] {
  const [startS, endS] = [Math.max(pair[0].startS, pair[1].startS), Math.min(pair[0].endS, pair[1].endS)];
  if (endS <= startS) return [];
  const timesS = evenSteps(endS - startS, Math.ceil((endS - startS) / SCAN_S)).map((sinceS) => startS + sinceS);
  return closestIn(gapsAt(pair, timesS)).flatMap((at) =>
    nearMissBetween(pair, timesS[at - 1] ?? startS, timesS[at + 1] ?? endS),
  );
}
