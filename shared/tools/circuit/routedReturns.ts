// Returns that thread their way home, for where two turns and a straight will not fit.

import type { GapKind } from '../../analysis';
import { clamp, GRAVITY_MPS2, roundTo } from '../../core';
import { createSection, type SectionDraft } from '../../design';
import { type Device, Losses, speedForClimb } from '../../dynamics';
import { attitudeOf, FORWARD, Frame, frameAt, SplineSpace, UP } from '../../geometry';
import { runInBefore } from '../../sections';
import type { OpenEnd } from './openEnd';
import { BRAKE_G, type BrakeNeeds, returnBrakes } from './returnBrakes';
import { findRoutes } from './routing/findRoutes';
import { Obstacles, postAhead, postOf } from './routing/Obstacles';
import { ROUTE_LIMITS, type RouteProblem } from './routing/routeCost';

/** From the best, to those that need least room behind the station: harder, and then begun before the straight. */
const BRAKINGS = [
  { decelerationG: BRAKE_G, straightShare: 1 },
  { decelerationG: 1, straightShare: 1 },
  { decelerationG: 1, straightShare: 0.5 },
  { decelerationG: 1, straightShare: 0.1 },
];
/**
 * The places of a route are this much time apart, within bounds. Farther apart, they keep a long route quick to find.
 */
const STEP = { timeS: 0.16, leastM: 2, mostM: 6, mostCount: 60 };
/** Sideways pull, in g, that gives a routed connector its turn radius. */
const TURN_PULL_G = 2;
/** To roll into a turn. */
const ROLL_IN_S = 0.5;
/** Drive tyres make up every loss, and may take a route this far above its higher end. */
const DRIVEN_CLIMB_M = 6;
const AMPLE_TURNS = 3;
const FARTHEST_M = 200;
/** One box round the riders and track is larger than they are, and riders may reach where other riders do. */
const SURE_CLASH_M = { track: 1.3, other: 0.2 };
/** A route with a cost above this breaks a limit by so much that it is laid only if there is no other. */
const HOPELESS_COST = 12;

const homeOf = (end: OpenEnd): Frame => frameAt(end.track.bones, end.ends.homeM, new Frame()).raise(heartlineOf(end));

const heartlineOf = ({ design }: OpenEnd): number => design.tracks[0].designedFor.heartlineM;

export interface Obstruction {
  kind: GapKind;
  /** How far the track could run straight. It is 0 if it is in a clash already. */
  freeM: number;
}

/** The first thing in the way of a straight that leads on from the end of the track, or back from its start. */
export function obstructionOf(end: OpenEnd, way: 'ahead' | 'behind'): Obstruction | null {
  const heartlineM = heartlineOf(end);
  const obstacles = new Obstacles(end.sited, end.ends, heartlineM, 1);
  const post = postOf(way === 'ahead' ? end.exitFrame : homeOf(end));
  for (let freeM = 0; freeM < FARTHEST_M; freeM++) {
    const contacts =
      way === 'ahead'
        ? obstacles.contactsAt(postAhead(post, freeM), freeM, Infinity)
        : obstacles.contactsAt(postAhead(post, -freeM), Infinity, freeM);
    const clash = contacts.find(
      ({ kind, gapM }) => gapM < -(kind === 'track' || kind === 'coaster' ? SURE_CLASH_M.track : SURE_CLASH_M.other),
    );
    if (clash) return { kind: clash.kind, freeM };
  }
  return null;
}

/** The room that a train needs ahead of it, to turn aside as hard as a return may. */
export const turningRoomM = (speedMps: number): number =>
  speedMps * ROLL_IN_S + Math.max(ROUTE_LIMITS.radiusM, speedMps ** 2 / (ROUTE_LIMITS.mostG * GRAVITY_MPS2));

const stepBetweenM = (from: Frame, to: Frame, fastestMps: number): number =>
  Math.max(
    clamp(STEP.timeS * fastestMps, STEP.leastM, STEP.mostM),
    from.position.distanceTo(to.position) / STEP.mostCount,
  );

function connectorsFor(
  problem: RouteProblem,
  end: OpenEnd,
  fastestMps: number,
  values: { name?: string; runInM?: number; devices?: Device[] },
): SectionDraft[] {
  const home = homeOf(end);
  const space = new SplineSpace(home.position, attitudeOf(home).headingRad);
  const turnRadiusM = Math.round(clamp(fastestMps ** 2 / (TURN_PULL_G * GRAVITY_MPS2), 8, 300));
  const routes = findRoutes(problem, end.sited).filter(({ cost }, rank) => rank === 0 || cost < HOPELESS_COST);
  return routes.map(({ places }) => {
    const route = places.map((position) => {
      const { x, y, z } = space.fromWorld({ position, up: UP }).position;
      return [roundTo(x, 3), roundTo(y, 3), roundTo(z, 3)] satisfies [number, number, number];
    });
    return createSection('connector', { ...values, turnRadiusM, route });
  });
}

/** The best few routes from the tip of a branch to its merge, which the train coasts through. */
export function routedRejoins(end: OpenEnd, energyM: number, fastestMps: number): SectionDraft[] {
  const { sited, ends, exitFrame: from } = end;
  const [to, heartlineM] = [homeOf(end), heartlineOf(end)];
  const stepM = stepBetweenM(from, to, fastestMps);
  const problem = {
    from,
    to,
    stepM,
    obstacles: new Obstacles(sited, ends, heartlineM, stepM),
    energyM: energyM + heartlineM,
    shortfallM: 0,
    losses: new Losses(sited.train),
    brakes: { lengthM: 0, decelerationG: 0 },
  };
  return connectorsFor(problem, end, fastestMps, {});
}

/** For each way of braking that has room, the best few routes. Each search is made only when its routes are wanted. */
export function* routedReturns(end: OpenEnd, energyM: number, needs: BrakeNeeds): Generator<SectionDraft[]> {
  const { sited, exitFrame: from } = end;
  const heartlineM = heartlineOf(end);
  const home = homeOf(end);
  const spareM = Math.max(0, energyM - end.design.tracks[0].start.yM);
  const fastestMps = Math.max(end.speedFor(energyM), speedForClimb(spareM));
  const stepM = stepBetweenM(from, home, fastestMps);
  // A station that is in a clash already leaves no run-in better than another.
  const freeM = obstructionOf(end, 'behind')?.freeM || Infinity;
  const isDeadEnd = (obstructionOf(end, 'ahead')?.freeM ?? Infinity) < turningRoomM(end.speedFor(energyM)) / 2;

  const coasting = { energyM: energyM + heartlineM, shortfallM: needs.shortfallM, losses: new Losses(sited.train) };
  const driven = {
    energyM: Math.max(from.position.y, home.position.y) + DRIVEN_CLIMB_M,
    shortfallM: 0,
    losses: new Losses({ ...sited.train, friction: 0, dragPerM: 0 }),
  };

  for (const braking of BRAKINGS) {
    const { decelerationG, straightShare } = braking;
    const { runInM: brakesM, devices } = returnBrakes(sited.train, spareM, needs, decelerationG);
    const runInM = runInBefore(home, Math.round(straightShare * brakesM));
    if (runInM + ROUTE_LIMITS.radiusM > freeM && braking !== BRAKINGS.at(-1)) continue;
    const to = home.clone();
    to.position.addScaledVector(home.axis(FORWARD), -runInM);
    const problem = {
      from,
      to,
      stepM,
      obstacles: new Obstacles(sited, end.ends, heartlineM, stepM, runInM),
      ...(needs.hasTyres ? driven : coasting),
      brakes: { lengthM: brakesM - runInM, decelerationG },
    };
    yield connectorsFor(problem, end, fastestMps, { name: 'Return', runInM, devices });
    // Other brakes cure no dead end, and gain nothing where there is room to spare behind the station.
    const isRoomy = !sited.plot.boundaryM && freeM > brakesM + AMPLE_TURNS * turningRoomM(fastestMps);
    if (isRoomy || isDeadEnd) return;
  }
}
