// What makes a part move: a switch, or moving track.
import { type CarriageMotion, carry, type TrackShares } from '../../dynamics';
import type { Frame } from '../../geometry';

export interface Mover {
  of: keyof TrackShares;
  index: number;
  motion: CarriageMotion;
  /** The share of the motion at which the part is where it was built. */
  builtAt: 0 | 1;
}

/** The turn and shift that take a part from where it was built to where it is. */
export function poseOfMover({ of, index, motion, builtAt }: Mover, shares: TrackShares, out: Frame): Frame {
  out.position.setScalar(0);
  out.orientation.identity();
  return carry(out, motion, (shares[of][index] ?? 0) - builtAt);
}
