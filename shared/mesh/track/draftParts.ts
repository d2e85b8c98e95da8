// What is drawn of a coaster while it is dragged: bare rails where it has moved, and all the rest as it was.
import { Frame, frameAt, UP } from '../../geometry';
import type { Part } from '../builder/part';
import { bareRailParts, type CoasterPlan, type DrawnTrack, type PlacedPart } from './coasterParts';

/** A draft's bones are further apart, and stray by a few millimetres between them. */
const SAME_M = 0.01;
const SHARES_COMPARED = [0.3, 0.7, 0.99];

/** Where the first section that differs begins. */
export function firstMovedM(before: DrawnTrack, after: DrawnTrack): number {
  const isSameAt = (distanceM: number): boolean => {
    const [one, other] = [before, after].map(({ bones }) => frameAt(bones, distanceM, new Frame()));
    return one.position.distanceTo(other.position) < SAME_M && one.axis(UP).distanceTo(other.axis(UP)) < SAME_M;
  };
  const moved = after.sections.find(
    ({ startM, endM }, index) =>
      !(Math.abs(endM - before.sections[index]?.endM) < SAME_M) ||
      !SHARES_COMPARED.every((share) => isSameAt(startM + share * (endM - startM))),
  );
  if (!moved) return after.bones.lengthM;
  // Storage tracks come before their table, and move with it.
  const storage = after.network?.carriages.find(({ sectionId }) => sectionId === moved.id)?.storage[0];
  return (storage ?? moved).startM - SAME_M;
}

/** `settledParts` are those of the track as it was before it moved. */
export function draftParts(
  plan: CoasterPlan,
  settled: DrawnTrack,
  settledParts: PlacedPart[],
  fromM = firstMovedM(settled, plan.view),
): Part[] {
  return [...settledParts.filter(({ atM }) => atM < fromM), ...bareRailParts(plan, fromM)];
}
