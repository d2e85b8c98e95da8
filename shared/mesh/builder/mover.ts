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

export const isSameMover = (one: Mover, other: Mover): boolean =>
  one.of === other.of && one.index === other.index && one.builtAt === other.builtAt;

/** The turn and shift that take a part from where it was built to where it is. */
export function poseOfMover({ of, index, motion, builtAt }: Mover, shares: TrackShares, out: Frame): Frame {
  out.position.setScalar(0);
  out.orientation.identity();
  return carry(out, motion, (shares[of][index] ?? 0) - builtAt);
}

/** The things that move, in groups that each move as one. */
export function byMover<Thing extends { mover?: Mover }>(
  things: readonly Thing[],
): { mover: Mover; things: Thing[] }[] {
  const groups: { mover: Mover; things: Thing[] }[] = [];
  for (const thing of things) {
    const { mover } = thing;
    const group = mover && groups.find((each) => isSameMover(each.mover, mover));
    if (group) group.things.push(thing);
    else if (mover) groups.push({ mover, things: [thing] });
  }
  return groups;
}
