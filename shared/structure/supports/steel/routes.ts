// Which shape suits a place, and what else to try when something is in its way.
import type { SupportSide, TrackStyle } from '../../../design';
import { PIER_M } from './column';
import type { Route, SteelType } from './route';
import { otherSide, type Stance } from './stance';

/** The greatest height of each, for track that stands on it. Above them all it is a lattice. */
const TALLEST_M = { column: 9, aFrame: 34, tower: 60 };
/** For want of room, a lone leg and an A-frame may be this tall. */
const [TALLEST_LONE_M, TALLEST_PLANE_M] = [18, 42];
/** Lower hanging track has a gallows. */
const LOWEST_ARCH_M = 8;

/** The type that the track would have if nothing were in the way. */
export function usualType({ lie, heightM, isBanked }: Stance, style: TrackStyle): SteelType {
  if (lie === 'hanging') return isBanked || heightM < LOWEST_ARCH_M ? 'gallows' : 'arch';
  if (heightM < (isBanked ? PIER_M : TALLEST_M.column)) return 'column';
  if (heightM < TALLEST_M.aFrame) return 'aFrame';
  // Track that is a lattice itself has towers to match.
  return heightM < TALLEST_M.tower && style !== 'truss' ? 'tower' : 'lattice';
}

type Choices = Omit<Route, 'type' | 'side'>;

const USUAL: Choices[] = [{}];
const OTHER_STANCES: Choices[] = [{ isOneSided: true }, { spread: 0.55 }, { spread: 1.7 }, { spareM: 0.6 }];
const ARMS: Choices[] = [1.5, 3, 4.5].map((spareM) => ({ spareM }));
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

/**
 * Groups of routes, the best first. A support moves a little along the track before it takes one from the next group.
 * With `isStrict` they are all of the first type.
 */
export function routesFor(stance: Stance, type: SteelType, sides: SupportSide[], isStrict: boolean): Route[][] {
  const { lie, heightM } = stance;
  const routes = (types: SteelType[], choices: Choices[], on = sides): Route[] =>
    choices.flatMap((choice) =>
      [...new Set(isStrict ? [type] : types)].flatMap((each) => {
        const isSymmetrical = (each === 'arch' || each === 'truss') && !choice.tilt;
        return (isSymmetrical ? on.slice(0, 1) : on).map((side) => ({ type: each, side, ...choice }));
      }),
    );
  const frame = heightM < PIER_M ? type : heightM < TALLEST_PLANE_M ? 'aFrame' : 'tower';
  const lone = heightM < TALLEST_LONE_M ? 'column' : type;
  const direct: SteelType[] = lie === 'hanging' ? [type, 'gallows', 'arch'] : [type, frame];
  const armed: SteelType[] = lie === 'standing' && !stance.isBanked ? ['arch', 'gallows'] : ['gallows', 'arch'];
  return [
    routes([type], USUAL, sides.slice(0, 1)),
    [...routes(direct, [...USUAL, ...OTHER_STANCES]), ...routes([lone], [{ isOneSided: true }])],
    routes(lie === 'hanging' ? direct : armed, ARMS),
    routes([...direct, lone], LEANS),
    routes([...armed, lone], LAST_RESORTS),
  ];
}

/** The side that is asked for, or else both: first the one that the track's back faces, since the load goes there. */
export function sidesFor({ backSide }: Stance, asked?: SupportSide, usual: SupportSide = 'left'): SupportSide[] {
  const first = backSide ?? usual;
  return asked ? [asked] : [first, otherSide(first)];
}
