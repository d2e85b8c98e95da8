// Which automatic supports make way for placed ones, and where a placed one runs into a support that does not.

import { Line3, Vector3 } from 'three';
import { apartM, type Bones, type Rod } from '../../../geometry';
import { obstructionOfRods, rodOfFooter } from '../obstructions';
import type { Support } from '../support';
import { holdsOf } from '../support';
import { boundsOf, isSameRod, linksOf, SAME_PLACE_M } from './hosts';

/** An automatic support is not needed this near to where a placed one holds the track. */
export const CROWDED_M = 1.4;
/** On the plan. Automatic supports do not make way for a longer beam, so that no design can make their layout slow. */
const LONGEST_OBSTACLE_M = 50;
/** Beams that pass this near to a joint between two supports are part of it. */
const JOINT_M = 0.5;

export const isLocal = ({ from, to }: Rod): boolean => Math.hypot(to.x - from.x, to.z - from.z) < LONGEST_OBSTACLE_M;

/** Its footers, and the legs that are no part of a joint with another support. */
function ownRodsOf(support: Support): Rod[] {
  const links = linksOf(support);
  const legs = support.beams.filter((beam) => beam.role === 'leg' && !links.has(beam));
  return [...legs, ...support.footers.map(rodOfFooter)];
}

/**
 * An automatic support that is crowded is left out, and one that is displaced is laid again. Only what is new in a
 * placed support can be in the way: the rest stood among them when it was automatic.
 */
export function roomFor(
  bones: Bones,
  placed: readonly Support[],
): Record<'isCrowded' | 'isDisplaced', (automatic: Support) => boolean> {
  const newParts = <Part>(partsOf: (support: Support) => Part[], isSame: (one: Part, other: Part) => boolean) =>
    placed.flatMap((support) => {
      const old = support.replaced ? partsOf(support.replaced) : [];
      return partsOf(support).filter((part) => !old.some((other) => isSame(part, other)));
    });
  const heldM = [...new Set(newParts(holdsOf, (oneM, otherM) => Math.abs(oneM - otherM) < SAME_PLACE_M))];
  const isInTheWay = obstructionOfRods(newParts(ownRodsOf, isSameRod).filter(isLocal));
  return {
    isCrowded: ({ distanceM }) => heldM.some((atM) => apartM(bones, atM, distanceM) < CROWDED_M),
    isDisplaced: (support) => ownRodsOf(support).some((rod) => isInTheWay(rod)),
  };
}

const [line, otherLine, nearest] = [new Line3(), new Line3(), new Vector3()];

const touch = (one: Rod, other: Rod): boolean =>
  line.set(one.from, one.to).distanceSqToLine3(otherLine.set(other.from, other.to)) <
  (one.radiusM + other.radiusM) ** 2;

const passes = ({ from, to, radiusM }: Rod, joint: Vector3): boolean =>
  line.set(from, to).closestPointToPoint(joint, true, nearest).distanceTo(joint) < radiusM + JOINT_M;

/** Timber braces are cut to fit round whatever passes through them. */
const solidRodsOf = ({ beams, footers }: Support): Rod[] => [
  ...beams.filter(({ role, size }) => role === 'leg' || size.material === 'steel'),
  ...footers.map(rodOfFooter),
];

/** Where it ends on other supports. */
function jointsOf({ nodes, beams }: Support): Vector3[] {
  const own = new Set(beams);
  return nodes.flatMap((node) => (node.kind === 'onBeam' && !own.has(node.beam) ? node.place : []));
}

const isAsLaid = ({ isPlaced, replaced }: Support, rod: Rod): boolean =>
  !isPlaced || (replaced !== undefined && solidRodsOf(replaced).some((other) => isSameRod(rod, other)));

/**
 * Whether a part of a placed support runs into another of `supports`. Parts may touch at a joint, or where both stand
 * as the automatic layout has them. A draft is not among `supports`, and those that will make way for it do not count.
 */
export function obstructionAround(bones: Bones, given: Support, supports: readonly Support[]): (rod: Rod) => boolean {
  const was = supports.find(({ id }) => id === given.id);
  const support = { ...given, replaced: was?.isPlaced ? was.replaced : was };
  const room = was === given ? null : roomFor(bones, [support]);
  const makesWay = (other: Support): boolean =>
    room !== null && !other.isPlaced && (room.isCrowded(other) || room.isDisplaced(other));
  const [bounds, ownJoints] = [boundsOf(given), jointsOf(support)];
  const near = supports
    .filter((other) => other !== was && boundsOf(other).intersectsBox(bounds) && !makesWay(other))
    .map((other) => ({ other, rods: solidRodsOf(other), joints: [...ownJoints, ...jointsOf(other)] }));
  return (rod) =>
    near.some(({ other, rods, joints }) =>
      rods.some(
        (each) =>
          touch(rod, each) &&
          !joints.some((joint) => passes(rod, joint) && passes(each, joint)) &&
          !(isAsLaid(support, rod) && isAsLaid(other, each)),
      ),
    );
}
