// A steel support for a place: the best shape that has a clear route to the ground there, or near by.
import { Vector3 } from 'three';
import type { Span } from '../../../geometry';
import type { SupportSite } from '../SupportSite';
import { type Support, supportOf } from '../support';
import { addAFrame } from './aFrame';
import { addArch } from './arch';
import { bracketNear } from './bracket';
import { addColumn, PIER_M } from './column';
import { Draft, type Surroundings } from './Draft';
import { addGallows } from './gallows';
import { addLattice } from './lattice';
import type { Route, SteelType } from './route';
import { type Asked, routesFor } from './routes';
import { type Stance, stanceAt } from './stance';
import { addTower } from './tower';
import { addTruss } from './truss';

const SHAPES: Record<SteelType, (draft: Draft, route: Route, carries?: Span) => void> = {
  column: addColumn,
  aFrame: addAFrame,
  tower: addTower,
  lattice: addLattice,
  arch: addArch,
  gallows: addGallows,
  truss: addTruss,
};

/** Lower than this, the track lies on the ground. */
const MIN_HEIGHT_M = 0.15;
/** Five times the tallest coaster. Above it, one leaning leg would span much of the park. */
export const MAX_HEIGHT_M = 1000;
/** Along the track: for its usual shape, for any other, and for a truss's tower, which carries the track anyway. */
const SHIFTS_M = { usual: [0, 1.5, -1.5, 3, -3], other: [0, 2, -2], truss: [0, 2, -2, 4, -4, 6, -6, 8, -8] };
/** A leg this near is shared at once, and one within `longest` if nothing else fits. */
const BRACKET_M = { usual: 3.8, longest: 6 };
/** Footers that are tried at these shares of the farthest that a leg can stand. */
const PROBE = { radiusM: 0.4, armM: 8, shares: [0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75, 1, -1] };

export interface Wish extends Asked {
  distanceM: number;
  /** It may move this far to find room. With none, it stays where it is. */
  within?: Span;
  /** Its legs may not lean along the track, which is a last resort. */
  isUnraked?: boolean;
  /** What a truss is to carry. */
  carries?: Span;
}

/** Track on the ground, and track that hangs from a station's roof, is held in other ways. */
function takesSupport(site: SupportSite, { heightM, back, distanceM }: Stance): boolean {
  return heightM >= MIN_HEIGHT_M && heightM <= MAX_HEIGHT_M && !(back.y > 0 && site.isInStation(distanceM, 1));
}

/** Over a wide pond no route can end anywhere, and a few probes say so sooner than all the routes do. */
function hasGroundNear(site: SupportSite, stance: Stance): boolean {
  const { place, across, along, heightM } = stance;
  const probe = new Vector3();
  const isFree = (way: Vector3, offM: number): boolean =>
    site.footerBelow(probe.copy(place).addScaledVector(way, offM), PROBE.radiusM, stance) !== null;
  return PROBE.shares.some(
    (share) => isFree(across, share * (PROBE.armM + 0.6 * heightM)) || isFree(along, share * (2 + 0.35 * heightM)),
  );
}

function build(draft: Draft, route: Route, { carries }: Wish): Support | null {
  SHAPES[route.type](draft, route, carries);
  if (draft.isBlocked) return null;
  const { stance, side, beams } = draft;
  return supportOf({ id: '', distanceM: stance.distanceM, type: route.type, side, beams });
}

/** Null if no route is clear. It is of the type that is wished for, if there is one. */
export function clearSteelAt(surroundings: Surroundings, wish: Wish): Support | null {
  const { site } = surroundings;
  const { distanceM, within = { startM: distanceM, endM: distanceM } } = wish;
  const first = stanceAt(site, distanceM);
  if (!takesSupport(site, first)) return null;
  const shared = (reachM: number): Support | null =>
    wish.type || wish.side || !wish.within ? null : bracketNear(surroundings, first, within, reachM);
  const bracket = first.heightM > PIER_M ? shared(BRACKET_M.usual) : null;
  if (bracket) return bracket;

  const mayRake = !wish.isUnraked || first.lie === 'steep';
  for (const [rank, routes] of routesFor(first, site.plan.style, wish).entries()) {
    if (rank === 1 && !hasGroundNear(site, first)) break;
    for (const shiftM of SHIFTS_M[wish.type === 'truss' ? 'truss' : rank === 0 ? 'usual' : 'other']) {
      const atM = distanceM + shiftM;
      const stance = shiftM === 0 ? first : atM >= within.startM && atM <= within.endM && stanceAt(site, atM);
      if (!stance || !takesSupport(site, stance)) continue;
      for (const route of routes) {
        const support = route.rake === 0 || mayRake ? build(new Draft(surroundings, stance), route, wish) : null;
        if (support) return support;
      }
    }
  }
  return shared(BRACKET_M.longest);
}

/** As it would be if nothing were in its way. */
export function plainSteelAt(site: SupportSite, wish: Wish): Support | null {
  const stance = stanceAt(site, wish.distanceM);
  if (stance.heightM < MIN_HEIGHT_M || stance.heightM > MAX_HEIGHT_M) return null;
  const [[usual]] = routesFor(stance, site.plan.style, wish);
  return build(new Draft({ site }, stance, true), usual, wish);
}
