// A type of steel support, with the choices that take it round whatever is in the way.
import type { SupportSide, SupportType } from '../../../design';

export type SteelType = Exclude<SupportType, 'bent'>;

export interface Route {
  type: SteelType;
  /** Where its arm reaches, and its strut stands. */
  side: SupportSide;
  /** It has a plumb leg and a strut, even where the load is straight down. */
  isOneSided?: boolean;
  /** Its arm is longer by this than its own riders need. */
  spareM?: number;
  /** How many times as far apart as usual its feet are. */
  spread?: number;
  /** All of it leans, so that its feet are this far to its side for each metre of height. */
  tilt?: number;
  /** The same along the track, or away from the spine of steep track. */
  rake?: number;
  /** Of a truss: how much track it carries on either hand. */
  reachM?: [behindM: number, aheadM: number];
}
