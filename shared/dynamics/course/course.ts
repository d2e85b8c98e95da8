// All of a track that bears on how a train moves: its slopes, its devices and its lakes.
import type { Ground } from '../../site';
import { type FittedTrack, type Zone, zonesOf } from '../devices/zones';
import type { Incline } from './incline';
import { inclineOf } from './incline';

export interface Course {
  incline: Incline;
  zones: Zone[];
  /** For its lakes. Without it, every channel has still water of its own. */
  ground?: Ground;
}

export function courseOf(track: FittedTrack, ground?: Ground): Course {
  return { incline: inclineOf(track.bones), zones: zonesOf(track), ground };
}
