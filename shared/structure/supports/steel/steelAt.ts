// A steel support for a place: the best shape that has a clear route to the ground there, or near by.
import type { SupportSide } from '../../../design';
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
import { routesFor, sidesFor, usualType } from './routes';
import { type Stance, stanceAt } from './stance';
import { addTower } from './tower';
import { addTruss } from './truss';

const SHAPES: Record<SteelType, (draft: Draft, route: Route) => void> = {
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
const SHIFTS_M = [0, 1.5, -1.5, 3, -3];
/** A leg this near is shared at once, and one within `longest` if nothing else fits. */
const BRACKET_M = { usual: 3.8, longest: 6 };

export interface Wish {
  distanceM: number;
  /** It may move this far to find room. With none, it stays where it is. */
  within?: Span;
  type?: SteelType;
  side?: SupportSide;
  /** The side of its neighbours, for where the track favours neither. */
  usualSide?: SupportSide;
  /** Its legs may not lean along the track, which is a last resort. */
  isUnraked?: boolean;
  /** What a truss is to carry. */
  carries?: Span;
}

/** Track on the ground, and track that hangs from a station's roof, is held in other ways. */
function takesSupport(site: SupportSite, { heightM, back, distanceM }: Stance): boolean {
  return heightM >= MIN_HEIGHT_M && heightM <= MAX_HEIGHT_M && !(back.y > 0 && site.isInStation(distanceM, 1));
}

function build(draft: Draft, route: Route, { side, carries }: Wish): Support | null {
  const { distanceM, isBanked } = draft.stance;
  const reachM: Route['reachM'] = carries && [distanceM - carries.startM, carries.endM - distanceM];
  SHAPES[route.type](draft, { isOneSided: side !== undefined && !isBanked, reachM, ...route });
  if (draft.isBlocked) return null;
  return supportOf({ id: '', distanceM, type: route.type, side: draft.side, beams: draft.beams });
}

/** Null if no route is clear. It is of the type that is wished for, if there is one. */
export function clearSteelAt(surroundings: Surroundings, wish: Wish): Support | null {
  const { site } = surroundings;
  const { distanceM, within = { startM: distanceM, endM: distanceM } } = wish;
  const stances = new Map<number, Stance>();
  const stanceOf = (atM: number): Stance =>
    stances.get(atM) ?? (stances.set(atM, stanceAt(site, atM)).get(atM) as Stance);
  const first = stanceOf(distanceM);
  if (!takesSupport(site, first)) return null;
  const shared = (reachM: number): Support | null =>
    wish.type || wish.side || !wish.within ? null : bracketNear(surroundings, first, within, reachM);
  const bracket = first.heightM > PIER_M ? shared(BRACKET_M.usual) : null;
  if (bracket) return bracket;

  const type = wish.type ?? usualType(first, site.plan.style);
  const groups = routesFor(first, type, sidesFor(first, wish.side, wish.usualSide), wish.type !== undefined);
  const placesM = SHIFTS_M.map((shiftM) => distanceM + shiftM).filter(
    (atM) => atM >= within.startM && atM <= within.endM,
  );
  const isAllowed = ({ rake }: Route): boolean => !rake || !wish.isUnraked || first.lie === 'steep';
  for (const routes of groups) {
    for (const atM of placesM) {
      const stance = stanceOf(atM);
      for (const route of takesSupport(site, stance) ? routes.filter(isAllowed) : []) {
        const support = build(new Draft(surroundings, stance), route, wish);
        if (support) return support;
      }
    }
  }
  return shared(BRACKET_M.longest);
}

/** As it would be if nothing were in its way. */
export function plainSteelAt(site: SupportSite, wish: Wish & { type: SteelType }): Support | null {
  const stance = stanceAt(site, wish.distanceM);
  if (stance.heightM < MIN_HEIGHT_M || stance.heightM > MAX_HEIGHT_M) return null;
  return build(new Draft({ site }, stance, true), { type: wish.type, side: sidesFor(stance, wish.side)[0] }, wish);
}
