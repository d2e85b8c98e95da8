// Routes through a crowded site. Relaxing finds only the best route near a guess, so many guesses start, and after each
// round only the better ones go on.

import { sum } from 'd3-array';
import { Box3, Vector3 } from 'three';
import type { SitedTrack } from '../../../analysis';
import { betweenEntries, distanceInside, evenSteps, GRAVITY_MPS2, lerp, seededRandom } from '../../../core';
import { speedSquaredForClimb } from '../../../dynamics';
import { attitudeOf, dubinsRoutes, type Frame, type PlanPose, type PlanRoute } from '../../../geometry';
import { Route } from './Route';
import { ROUTE_LIMITS, type RouteProblem } from './routeCost';

const GUESSES = 500;
/** How many of them are measured against their surroundings. */
const MEASURED = 100;
const ROUNDS = [
  { routes: 32, steps: 6 },
  { routes: 10, steps: 14 },
  { routes: 4, steps: 40 },
];
/** Sideways pull, in g, of a guess's turns. */
const PULL_G = { least: 1.8, most: 3.4 };
const PLAN_SAMPLE_M = 6;
/** A metre outside the plot counts as this many of length, for each metre along. */
const OUTSIDE_COST = 1.5;
/** A guess keeps its heartline this far from the ground, the height cap and the boundary. */
const ROOM_M = 2.5;
const HIGHEST_M = 25;
/** Routes that are nowhere farther apart than this are one. */
const ALIKE_M = 4;

interface Guess {
  cost: number;
  /** Most guesses cost too much to be drawn. */
  draw(): Vector3[];
}

interface Leg {
  route: PlanRoute;
  cost: number;
}

const posesAlong = ({ lengthM, poseAt }: PlanRoute): PlanPose[] =>
  evenSteps(lengthM, Math.ceil(lengthM / PLAN_SAMPLE_M) || 1).map(poseAt);

const onPlan = (frame: Frame): PlanPose => ({
  x: frame.position.x,
  z: frame.position.z,
  headingRad: attitudeOf(frame).headingRad,
});

/** Turns and straights through up to two chance places, at two chance heights. The same problem gets the same ones. */
function guessesFor({ from, to, energyM, shortfallM }: RouteProblem, { plot, ground }: SitedTrack): Guess[] {
  const random = seededRandom(20_021);
  const { boundaryM, heightCapM } = plot;
  const radiusAt = (heightM: number, pullG: number): number =>
    Math.max(ROUTE_LIMITS.radiusM, speedSquaredForClimb(energyM - heightM) / (pullG * GRAVITY_MPS2));
  const area = new Box3().setFromPoints([from.position, to.position]);
  area.expandByScalar(40 + 2 * radiusAt(area.min.y, PULL_G.least));
  if (boundaryM) {
    const plotArea = new Box3().setFromPoints(boundaryM.map(([xM, zM]) => new Vector3(xM, 0, zM)));
    for (const corner of [area.min, area.max]) plotArea.clampPoint(corner, corner);
  }
  const chancePose = (): PlanPose => ({
    x: lerp(area.min.x, area.max.x, random()),
    z: lerp(area.min.z, area.max.z, random()),
    headingRad: 2 * Math.PI * random(),
  });
  const outsideM = (route: PlanRoute): number =>
    boundaryM ? sum(posesAlong(route), ({ x, z }) => Math.max(0, ROOM_M - distanceInside(boundaryM, x, z))) : 0;
  const bestOf = (routes: PlanRoute[]): Leg => {
    let best = { route: routes[0], cost: Infinity };
    for (const route of routes) {
      if (route.lengthM >= best.cost) continue;
      const cost = route.lengthM + OUTSIDE_COST * PLAN_SAMPLE_M * outsideM(route);
      if (cost < best.cost) best = { route, cost };
    }
    return best;
  };
  const lineAlong = (legs: Leg[], heightsM: number[]): Vector3[] => {
    const poses = legs.flatMap(({ route }) => posesAlong(route).slice(1));
    return [from.position, ...poses].map(({ x, z }, at) => {
      const groundM = ground.heightAt(x, z);
      const heightM = betweenEntries(heightsM, (at * (heightsM.length - 1)) / poses.length);
      const highestM = groundM + (heightCapM ?? Infinity) - ROOM_M;
      return new Vector3(x, Math.max(groundM + ROOM_M, Math.min(heightM, highestM)), z);
    });
  };

  return Array.from({ length: GUESSES }, (_, index) => {
    const lowM = Math.min(from.position.y, to.position.y);
    const highM = Math.min(energyM - shortfallM - 2 * ROUTE_LIMITS.spareM, lowM + HIGHEST_M);
    const chanceHeightM = (): number => lerp(lowM - ROOM_M, Math.max(highM, lowM), random() ** 1.5);
    const heightsM = [from.position.y, chanceHeightM(), chanceHeightM(), to.position.y];
    const radiusM = radiusAt(sum(heightsM) / heightsM.length, lerp(PULL_G.least, PULL_G.most, random()));
    const stops = Array.from({ length: index % 25 === 0 ? 0 : 1 + (index % 2) }, chancePose);
    const poses = [onPlan(from), ...stops, onPlan(to)];
    const legs = poses.slice(1).map((pose, leg) => bestOf(dubinsRoutes(poses[leg], pose, radiusM, null)));
    return { cost: sum(legs, ({ cost }) => cost), draw: () => lineAlong(legs, heightsM) };
  });
}

function areAlike(one: readonly Vector3[], other: readonly Vector3[]): boolean {
  const placeOn = (places: readonly Vector3[], share: number): Vector3 =>
    places[Math.round(share * (places.length - 1))];
  return evenSteps(1, 8).every((share) => placeOn(one, share).distanceTo(placeOn(other, share)) < ALIKE_M);
}

function bestUnlike(routes: readonly Route[], count: number, costOf: (route: Route) => number): Route[] {
  const kept: Route[] = [];
  for (const route of routes.toSorted((a, b) => costOf(a) - costOf(b))) {
    if (kept.length < count && !kept.some(({ places }) => areAlike(places, route.places))) kept.push(route);
  }
  return kept;
}

/** A few that differ, from the best. They are the least bad, and so may all have faults. */
export function findRoutes(problem: RouteProblem, sited: SitedTrack): Route[] {
  let routes = guessesFor(problem, sited)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MEASURED)
    .map(({ draw }) => new Route(draw(), problem));
  for (const [round, { routes: count, steps }] of ROUNDS.entries()) {
    routes = bestUnlike(routes, count, (route) => (round === 0 ? route.roomCost : route.cost));
    for (const route of routes) route.relax(steps);
  }
  return bestUnlike(routes, routes.length, ({ cost }) => cost);
}
