// The sizes that a train and its track give to the frames of switches and moving track.
import type { TrackStyle } from '../../design';
import type { Train } from '../../dynamics';
import { envelopeBounds } from '../outlines/envelope';
import { TRACK_CROSS_SECTIONS } from '../outlines/track';

const BESIDE_RIDERS_M = 0.25;

/** Distances from the rails, on axes whose −y is towards the spine. */
export interface Gauge {
  /** To the back of the spine, and to where a deck is clear of the riders' feet too. */
  spineM: number;
  deckM: number;
  /** Half the width of the track, and of the room that its riders need. */
  trackM: number;
  sideM: number;
  /** In the world, to the top of all that moves. */
  headroomM: number;
  isHanging: boolean;
}

export function gaugeOf(train: Train, style: TrackStyle): Gauge {
  const { depthM, halfWidthM } = TRACK_CROSS_SECTIONS[style];
  const { min, max } = envelopeBounds(train);
  const isHanging = train.heartlineM < 0;
  return {
    spineM: depthM,
    deckM: isHanging ? depthM : Math.max(depthM, 0.1 - min.y),
    trackM: halfWidthM,
    sideM: Math.max(max.x, halfWidthM) + BESIDE_RIDERS_M,
    headroomM: isHanging ? depthM + 1.5 : max.y,
    isHanging,
  };
}
