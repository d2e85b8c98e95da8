// The room between the track, with its riders, and something else. The findings say only where there is none. A gap has
// a sign and changes smoothly with the design, so that a search can follow it.

import type { Box3, Vector3 } from 'three';
import type { Track } from '../../build';
import type { Design, SupportOverrides, TrackStyle } from '../../design';
import type { Train } from '../../dynamics';
import type { PosedSpan } from '../../geometry';
import { type Ground, groundOf, type Plot, type Scenery } from '../../site';
import { envelopeBoxes, idleWaysOf, reachOf, trackBox } from '../../structure';
import { type Neighbours, surroundingsOf } from '../ride/surroundings';

/** Track where it stands. It need not have been ridden. */
export interface StandingTrack {
  track: Track;
  train: Train;
  trackStyle: TrackStyle;
  ground: Ground;
}

/** The same, with all that is around it. */
export interface SitedTrack extends StandingTrack {
  coasterId: string;
  overrides?: SupportOverrides;
  plot: Plot;
  scenery?: Scenery;
  neighbours: Neighbours;
}

export function sitedTrackOf(design: Design, track: Track): SitedTrack {
  const [{ id: coasterId, train, look, supports: overrides }] = design.tracks;
  const { site, neighbours } = surroundingsOf(design);
  const { plot, scenery, terrain } = site;
  const ground = groundOf(terrain);
  return { coasterId, track, train, trackStyle: look.trackStyle, overrides, ground, plot, scenery, neighbours };
}

export type GapKind = 'track' | 'station' | 'coaster' | 'scenery' | 'ground' | 'boundary' | 'heightCap';

/** A way to widen a gap, and how wide it is that way. */
export interface Way {
  /** Below 0, it is how far the track would have to move to come clear. */
  gapM: number;
  /** A unit vector. */
  away: Vector3;
}

/** The far side of a gap to another coaster, which no change to this one moves. */
export interface NeighbourPlace {
  distanceM: number;
  /** This coaster's part, and then the other's. Track counts with its riders. */
  between: 'tracks' | 'trackAndStation' | 'stationAndTrack';
  /** Whose track it is that a switch has slid aside, if either's. */
  slid?: 'own' | 'other';
}

export interface Gap extends Way {
  kind: GapKind;
  distanceM: number;
  /** On the outline of the track or its riders. The obstacle is `gapM` from here, against `away`. */
  from: Vector3;
  /** Where along the track the obstacle belongs, if it is other track or a station. */
  otherM?: number;
  /** Of scenery, or another coaster. */
  name?: string;
  onNeighbour?: NeighbourPlace;
  /** Out of a clash there is a longer way too, such as under in place of over. */
  otherWay?: Way;
}

/** On the track's axes, to be swept along it. */
export const ridersAndTrack = ({ train, trackStyle }: StandingTrack): Box3[] => [
  ...envelopeBoxes(train),
  trackBox(trackStyle, train.heartlineM),
];

export const trackAlone = ({ train, trackStyle }: StandingTrack): Box3[] => [trackBox(trackStyle, train.heartlineM)];

/** Where its switches slide their ways. These carry no riders. */
export const idleWaysOn = ({ track: { bones, network }, train, trackStyle }: StandingTrack): PosedSpan[] =>
  idleWaysOf({ bones, network, train, trackStyle });

/**
 * Moving track meets other rails end to end, and as it turns, its corners swing past those. They do so by less than the
 * outline's reach, and a metre covers the spacing of the samples.
 */
export const meetingReachOfM = (coaster: StandingTrack): number => reachOf(ridersAndTrack(coaster)) + 1;

/** The shortest of some ways out of a clash, and the shortest that leads elsewhere. */
export function bestWays(ways: readonly Way[]): Pick<Gap, 'gapM' | 'away' | 'otherWay'> {
  const [best, ...rest] = ways.toSorted((a, b) => b.gapM - a.gapM);
  return { ...best, otherWay: rest.find(({ away }) => away.dot(best.away) < 0.1) };
}
