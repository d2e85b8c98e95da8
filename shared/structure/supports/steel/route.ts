// A type of steel support, with the choices that take it round whatever is in the way.
import type { SupportSide, SupportType } from '../../../design';

export type SteelType = Exclude<SupportType, 'bent'>;

export interface Route {
  type: SteelType;
  /** Where its arm reaches, and its strut stands. */
  side: SupportSide;
  /** It has a plumb leg and a strut, even where the load is straight down. */
  isOneSided: boolean;
  /** Its arm is longer by this than its own riders need. */
  spareM: number;
  /** Its arm leaves the spine level, with no neck, to pass over riders who are close below. */
  isFlat: boolean;
  /** How many times as far apart as usual its feet are. */
  spread: number;
  /** All of it leans, so that its feet are this far to its side for each metre of height. */
  tilt: number;
  /** The same along the track, or away from the spine of steep track. */
  rake: number;
}

export type Choices = Partial<Omit<Route, 'type' | 'side'>>;

/** Thousands are tried, so all are made here and have one hidden class. */
export function routeOf(type: SteelType, side: SupportSide, choices: Choices): Route {
  const { isOneSided = false, spareM = 0, isFlat = false, spread = 1, tilt = 0, rake = 0 } = choices;
  return { type, side, isOneSided, spareM, isFlat, spread, tilt, rake };
}

export const withSpare = (route: Route, spareM: number): Route =>
  route.spareM === spareM ? route : routeOf(route.type, route.side, { ...route, spareM });
