// Which shape suits a place, and what else to try when something is in its way.
import type { SupportSide, TrackStyle } from '../../../design';
import { PIER_M } from './column';
import { type Choices, type Route, routeOf, type SteelType } from './route';
import { otherSide, type Stance } from './stance';

/** The greatest height of each, for track that stands on it. Above them all it is a lattice. */
const TALLEST_M = { column: 9, aFrame: 34, tower: 60 };
/** For want of room, a lone leg and an A-frame may be this tall. */
const [TALLEST_LONE_M, TALLEST_PLANE_M] = [18, 42];
/** Lower hanging track has a gallows. */
const LOWEST_ARCH_M = 8;

/** The type that the track would have if nothing were in the way. */
function usualType({ lie, heightM, isBanked }: Stance, style: TrackStyle): SteelType {
  if (lie === 'hanging') return isBanked || heightM < LOWEST_ARCH_M ? 'gallows' : 'arch';
  if (heightM < (isBanked ? PIER_M : TALLEST_M.column)) return 'column';
  if (heightM < TALLEST_M.aFrame) return 'aFrame';
  // Track that is a lattice itself has towers to match.
  return heightM < TALLEST_M.tower && style !== 'truss' ? 'tower' : 'lattice';
}

const USUAL: Choices[] = [{}];
const OTHER_STANCES: Choices[] = [{ isOneSided: true }, { spread: 0.55 }, { spread: 1.7 }, { spareM: 0.6 }];
const ARMS: Choices[] = [1.5, 3, 4.5].map((spareM) => ({ spareM }));
const FLAT_ARMS: Choices[] = [2, 3.2, 4.5].map((spareM) => ({ spareM, isFlat: true }));
const LEANS: Choices[] = [
  { isOneSided: true, spread: 0.4 },
  ...[0.15, 0.35].map((tilt) => ({ tilt, isOneSided: true, spread: 0.7 })),
  ...[0.15, -0.15, 0.35, -0.35].map((rake) => ({ rake })),
  { spread: 2.6 },
];
const LAST_RESORTS: Choices[] = [
  { spareM: 3, spread: 0.3 },
  { spareM: 4.5, tilt: 0.2 },
  { spareM: 6.5 },
  { tilt: 0.6, isOneSided: true },
];

/** All that the routes for a place depend on. */
interface Need {
  type: SteelType;
  sides: SupportSide[];
  /** No other type will do. */
  isStrict: boolean;
  isSideAsked: boolean;
  hangs: boolean;
  /** The load is straight down, so that a frame can be splayed and an arch can stand under it. */
  isUpright: boolean;
  /** What may stand in for it: a frame, and a lone leg. */
  frame: SteelType;
  lone: SteelType;
}

function groupsFor({ type, sides, isStrict, isSideAsked, hangs, isUpright, frame, lone }: Need): Route[][] {
  const tried = new Set<string>();
  const routes = (types: SteelType[], choices: Choices[], on = sides): Route[] =>
    choices.flatMap((choice) =>
      (isStrict ? [type] : types).flatMap((each) =>
        on.flatMap((side) => {
          // A choice that a shape takes no notice of is left out, so that no shape is tried twice.
          const isAstride = each === 'arch' || each === 'truss';
          const route = routeOf(each, isAstride && !choice.tilt ? sides[0] : side, {
            ...choice,
            isOneSided: !isAstride && (!isUpright || isSideAsked || choice.isOneSided),
            spread: each === 'column' ? 1 : choice.spread,
          });
          const key = JSON.stringify(route);
          return tried.has(key) || !tried.add(key) ? [] : route;
        }),
      ),
    );
  const direct: SteelType[] = hangs ? [type, 'gallows', 'arch'] : [type, frame];
  const armed: SteelType[] = isUpright ? ['arch', 'gallows'] : ['gallows', 'arch'];
  return [
    routes([type], USUAL, sides.slice(0, 1)),
    [...routes(direct, [...USUAL, ...OTHER_STANCES]), ...routes([lone], USUAL)],
    [...routes([frame], USUAL), ...(hangs ? routes(direct, ARMS) : routes(armed, [...ARMS, ...FLAT_ARMS]))],
    routes([...direct, lone], LEANS),
    routes([...armed, lone], LAST_RESORTS),
  ];
}

/** There are only a few hundred kinds of need. */
const groupsByNeed = new Map<string, Route[][]>();

export interface Asked {
  type?: SteelType;
  side?: SupportSide;
  /** The side of its neighbours, for where the track favours neither. */
  usualSide?: SupportSide;
}

/** Groups of routes, the best first. A support moves a little along the track before it tries the next group. */
export function routesFor(stance: Stance, style: TrackStyle, asked: Asked): Route[][] {
  const { lie, heightM, isBanked, backSide } = stance;
  const type = asked.type ?? usualType(stance, style);
  // The load goes to the side that the track's back faces.
  const first = backSide ?? asked.usualSide ?? 'left';
  const need: Need = {
    type,
    sides: asked.side ? [asked.side] : [first, otherSide(first)],
    isStrict: asked.type !== undefined,
    isSideAsked: asked.side !== undefined,
    hangs: lie === 'hanging',
    isUpright: !isBanked && (lie === 'standing' || lie === 'steep'),
    frame: heightM < PIER_M ? type : heightM < TALLEST_PLANE_M ? 'aFrame' : 'tower',
    lone: heightM < TALLEST_LONE_M ? 'column' : type,
  };
  const key = Object.values(need).join();
  const groups = groupsByNeed.get(key) ?? groupsFor(need);
  groupsByNeed.set(key, groups);
  return groups;
}
