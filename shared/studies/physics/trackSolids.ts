// Switches and moving track as solids.
import { Box3, Vector3 } from 'three';
import { carry, type TrackShares } from '../../dynamics';
import { Frame } from '../../geometry';
import { byMover, type Mover } from '../../mesh';
import { motionBetween } from './carSolids';
import { type CoasterPiece, solidOf } from './fixedSolids';
import type { MovingSolid } from './solid';

export interface TrackSolid extends MovingSolid {
  mover: Mover;
  /** Its origin, where it was built. Its axes there are the world's. */
  middle: Vector3;
}

/** `sharesAt` gives how the track stands at the start of a step and at its end. `first` is the first one's number. */
export function trackSolids(
  pieces: readonly CoasterPiece[],
  sharesAt: (step: number) => TrackShares[],
  first = 0,
): TrackSolid[] {
  return byMover(pieces).map(({ mover, things }, index) => {
    const bounds = things.reduce((all, { corners }) => all.union(new Box3().setFromArray(corners)), new Box3());
    const middle = bounds.getCenter(new Vector3());
    const shapes = things.map(({ corners, distanceM, surface }) => {
      const own = corners.map((value, at) => value - middle.getComponent(at % 3));
      return solidOf({ corners: own, distanceM }, { ...surface, movingTrack: first + index });
    });
    const poseIn = (shares: TrackShares): Frame => {
      const pose = new Frame();
      pose.position.copy(middle);
      return carry(pose, mover.motion, shares[mover.of][mover.index] - mover.builtAt);
    };
    const motionAt: MovingSolid['motionAt'] = (step) => {
      const [now, next] = sharesAt(step).map(poseIn);
      return motionBetween(now, next);
    };
    return { mover, middle, shapes, radiusM: bounds.min.distanceTo(middle), motionAt };
  });
}
