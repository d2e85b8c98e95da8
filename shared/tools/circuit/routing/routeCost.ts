// What is wrong with a route, as residuals whose squares a search makes small. A route is a chain of places on the
// heartline, and track along it is taken to be banked so that riders feel no sideways force.

import { Vector3 } from 'three';
import { GRAVITY_MPS2, toRadians } from '../../../core';
import { type Losses, speedSquaredForClimb } from '../../../dynamics';
import { type Frame, UP } from '../../../geometry';
import { type Contact, NEIGHBOUR_M, type Obstacles, type Post } from './Obstacles';

export interface RouteProblem {
  /** On the heartline: the end of the track, and the start of the run-in. */
  from: Frame;
  to: Frame;
  /** Between the places of a route. */
  stepM: number;
  obstacles: Obstacles;
  /** The height to which the heartline could coast from the start, and how much less the slowest train has. */
  energyM: number;
  shortfallM: number;
  losses: Losses;
  /** Brakes that start this far before the end of the route. */
  brakes: { lengthM: number; decelerationG: number };
}

/** Inside what a finished return may do, since a search leaves each of them a little overstepped. */
export const ROUTE_LIMITS = {
  easyG: 2.4,
  mostG: 3.6,
  rollRadps: toRadians(130),
  slope: Math.sin(toRadians(55)),
  radiusM: 7,
  gapM: 0.7,
  /** The height that the slowest train has in hand over a crest. */
  spareM: 1.5,
};
/** The skyward part of the force is at least so many g and this share of the whole, which keeps bank under 80°. */
const LEAST_LIFT = { g: 0.15, share: 0.17 };
const CRAWL_SPARE_M = 0.5;

/** A limit that is passed by a tenth outweighs a few hundred metres of track. */
const WEIGHTS = {
  perMetre: 0.004,
  evenness: 1.5,
  jerk: 0.11,
  easy: 0.25,
  force: 5,
  roll: 3,
  slope: 10,
  bend: 40,
  stall: 0.6,
  gap: 1.5,
};

export const RESIDUAL_COUNT = 12;

const beyond = (value: number, limit: number): number => (value > limit ? value - limit : 0);
const speedSquaredAt = (energyM: number, { y }: Vector3): number =>
  speedSquaredForClimb(Math.max(CRAWL_SPARE_M, energyM - y));

const [behind, along, ahead, forward, force, nextForce, bend] = Array.from({ length: 7 }, () => new Vector3());

/**
 * The force across the track, in g, where one unit direction turns into the next over `stepM`: v²κ/g, and the part of
 * the weight that is square to the track. It leaves the track's direction in `forward`, and κ in `bend`.
 */
function forceBetween(from: Vector3, to: Vector3, stepM: number, speedSquared: number, out: Vector3): Vector3 {
  forward.addVectors(from, to).normalize();
  bend.subVectors(to, from).divideScalar(stepM);
  return out
    .copy(UP)
    .addScaledVector(forward, -forward.y)
    .addScaledVector(bend, speedSquared / GRAVITY_MPS2);
}

function directionOf(from: Vector3, to: Vector3, out: Vector3): number {
  const lengthM = out.subVectors(to, from).length();
  out.divideScalar(lengthM);
  return lengthM;
}

/** The state of the train at each place of a route, which a step of the search takes as fixed. */
export interface Passage {
  posts: Post[];
  distancesM: number[];
  energiesM: number[];
  /** The greatest height at which the slowest train keeps going. */
  ceilingsM: number[];
}

/** The first and last places lie beyond the route's ends, and only give it its direction and curvature there. */
export function passageOf(places: readonly Vector3[], problem: RouteProblem): Passage {
  const { from, losses, brakes, shortfallM } = problem;
  const distancesM = [-places[0].distanceTo(places[1])];
  for (let at = 1; at < places.length; at++)
    distancesM.push(distancesM[at - 1] + places[at].distanceTo(places[at - 1]));
  const brakedFromM = distancesM[places.length - 2] - brakes.lengthM;
  // A train that starts slowly is given time to gain its margin.
  const startSpareM = problem.energyM - from.position.y;
  const passage: Passage = { posts: [], distancesM, energiesM: [], ceilingsM: [] };
  let coastingM = problem.energyM;
  for (const [index, place] of places.entries()) {
    const at = Math.min(Math.max(index, 1), places.length - 2);
    const stepM =
      (directionOf(places[at - 1], places[at], behind) + directionOf(places[at], places[at + 1], ahead)) / 2;
    const brakedM = brakes.decelerationG * beyond(distancesM[index], brakedFromM);
    const speedSquared = speedSquaredAt(coastingM - brakedM, place);
    const forceG = forceBetween(behind, ahead, stepM, speedSquared, force).length();
    const up = force.clone().normalize();
    passage.posts.push({ place, forward: forward.clone(), up, left: up.clone().cross(forward) });
    passage.energiesM.push(coastingM - brakedM);
    const marginM = Math.min(ROUTE_LIMITS.spareM + shortfallM, startSpareM + 0.05 * distancesM[index]);
    // Brakes have tyres, which drive a slow train on.
    passage.ceilingsM.push(brakedM > 0 ? Infinity : coastingM - marginM);
    const loadMps2 = GRAVITY_MPS2 * (losses.dependOnLoad ? Math.min(forceG, ROUTE_LIMITS.mostG) : 1);
    if (index > 0) coastingM -= (stepM * losses.decelerationAt(Math.sqrt(speedSquared), loadMps2)) / GRAVITY_MPS2;
  }
  return passage;
}

/** For the ride from the place at `at` to the next. They depend on those two places and one on either side. */
export function rideResiduals(places: readonly Vector3[], at: number, passage: Passage, out: Float64Array): void {
  const [here, next] = [places[at], places[at + 1]];
  const behindM = directionOf(places[at - 1], here, behind);
  const stepM = directionOf(here, next, along);
  const aheadM = directionOf(next, places[at + 2], ahead);
  const speedSquared = speedSquaredAt(passage.energiesM[at], here);
  forceBetween(behind, along, (behindM + stepM) / 2, speedSquared, force);
  const nextG = forceBetween(
    along,
    ahead,
    (stepM + aheadM) / 2,
    speedSquaredAt(passage.energiesM[at + 1], next),
    nextForce,
  ).length();
  const stepS = stepM / Math.sqrt(speedSquared);
  const rootS = Math.sqrt(stepS);
  const liftG = nextForce.y / Math.sqrt(Math.max(0.1, 1 - forward.y * forward.y));
  out[0] = Math.sqrt(WEIGHTS.perMetre * stepM);
  out[1] = WEIGHTS.evenness * (aheadM - stepM + (at === 1 ? stepM - behindM : 0));
  out[2] = WEIGHTS.easy * rootS * beyond(nextG, ROUTE_LIMITS.easyG);
  out[3] = WEIGHTS.force * rootS * beyond(nextG, ROUTE_LIMITS.mostG);
  out[4] = WEIGHTS.force * rootS * beyond(LEAST_LIFT.g + LEAST_LIFT.share * nextG, liftG);
  out[5] = WEIGHTS.slope * beyond(Math.abs(along.y), ROUTE_LIMITS.slope);
  out[6] = WEIGHTS.bend * beyond(bend.length(), 1 / ROUTE_LIMITS.radiusM);
  out[7] = WEIGHTS.stall * beyond(next.y, passage.ceilingsM[at + 1]);
  const rollRad = bend.crossVectors(force, nextForce).dot(along) / Math.max(0.05, force.length() * nextG);
  out[8] = WEIGHTS.roll * rootS * beyond(Math.abs(rollRad) / stepS, ROUTE_LIMITS.rollRadps);
  // The change of force across the track. Along it, the force only turns with the track.
  nextForce.sub(force);
  nextForce.addScaledVector(along, -nextForce.dot(along)).multiplyScalar(WEIGHTS.jerk / rootS);
  out[9] = nextForce.x;
  out[10] = nextForce.y;
  out[11] = nextForce.z;
}

/** A residual that changes by `slope` with each metre that the place at `at` moves. */
export interface Crowding {
  at: number;
  residual: number;
  slope: Vector3;
}

/** Where a route comes too near an obstacle, or itself. */
export function crowdingsOf({ posts, distancesM }: Passage, { obstacles }: RouteProblem): Crowding[] {
  const crowdings: Crowding[] = [];
  const note = (at: number, { gapM, away }: Contact, sign: 1 | -1): void => {
    if (gapM >= ROUTE_LIMITS.gapM) return;
    const slope = away.clone().multiplyScalar(-sign * WEIGHTS.gap);
    crowdings.push({ at, residual: WEIGHTS.gap * (ROUTE_LIMITS.gapM - gapM), slope });
  };
  const last = posts.length - 2;
  for (let at = 2; at < last; at++) {
    const post = posts[at];
    for (const contact of obstacles.contactsAt(post, distancesM[at], distancesM[last] - distancesM[at]))
      note(at, contact, 1);
    let [nearest, nearestM] = [-1, obstacles.reachM];
    for (let earlier = 1; distancesM[at] - distancesM[earlier] > NEIGHBOUR_M; earlier++) {
      const apartM = post.place.distanceTo(posts[earlier].place);
      if (apartM < nearestM) [nearest, nearestM] = [earlier, apartM];
    }
    if (nearest < 0) continue;
    const contact = obstacles.contactWith(post, posts[nearest]);
    note(at, contact, 1);
    note(nearest, contact, -1);
  }
  return crowdings;
}

export const lengthCostOf = (lengthM: number): number => WEIGHTS.perMetre * lengthM;
