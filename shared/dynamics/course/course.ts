// All of a track that bears on how a train moves: its slopes, its devices, its route and its lakes.
import { type Bones, wholeTableOf } from '../../geometry';
import type { Ground } from '../../site';
import { type FittedTrack, routeZonesOf, type Zone, zonesOf } from '../devices/zones';
import type { Lap, Leg, Network } from '../network/network';
import type { Incline } from './incline';
import { inclineOf } from './incline';

/** A front car may be this far short of a leg that it is on. */
const OVERHANG_M = 5;

export interface Course {
  /** For a network, its whole table as open track. */
  incline: Incline;
  /** For a network, on its route. */
  zones: Zone[];
  /** The track's own bones, which lead from the route back to the rails. */
  network?: Network & { bones: Bones };
  /** For its lakes. Without it, every channel has still water of its own. */
  ground?: Ground;
  /** Where trains take two ways in turn: 1 if the first train takes the second. */
  firstLap?: number;
}

export function courseOf(track: FittedTrack, ground?: Ground): Course {
  const { bones, network } = track;
  if (!network) return { incline: inclineOf(bones), zones: zonesOf(track), ground };
  return {
    incline: inclineOf(wholeTableOf(bones)),
    zones: routeZonesOf(track),
    ground,
    network: { ...network, bones },
  };
}

/** The lap of the train that sets off in this turn, from 0; undefined on plain track. */
export const lapInTurn = ({ network, firstLap = 0 }: Course, turn: number): Lap | undefined =>
  network?.laps[(firstLap + turn) % network.laps.length];

/** The leg of the route that a train is on; undefined on plain track. */
export const legAt = ({ network }: Course, frontM: number): Leg | undefined =>
  network?.laps.flatMap(({ legs }) => legs).findLast(({ startM }) => startM - OVERHANG_M < frontM);

/** The bones on which places are named and drawn. */
export const railsOf = ({ incline, network }: Course): Bones => network?.bones ?? incline.bones;
