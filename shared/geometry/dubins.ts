// Routes on the ground plan made of a turn, a straight and a turn (Dubins, 1957).
import { wrap } from '../core';

export interface PlanPose {
  x: number;
  z: number;
  /** Clockwise from −Z, seen from above. */
  headingRad: number;
}

export interface PlanRoute {
  lengthM: number;
  poseAt(distanceM: number): PlanPose;
}

/** +1 turns right and −1 left. */
export type Side = 1 | -1;

function advance(pose: PlanPose, distanceM: number): PlanPose {
  const { x, z, headingRad } = pose;
  return { x: x + distanceM * Math.sin(headingRad), z: z - distanceM * Math.cos(headingRad), headingRad };
}

function toTheRight({ x, z, headingRad }: PlanPose, distanceM: number): PlanPose {
  return { x: x + distanceM * Math.cos(headingRad), z: z + distanceM * Math.sin(headingRad), headingRad };
}

function turn(pose: PlanPose, side: Side, radiusM: number, distanceM: number): PlanPose {
  const { x, z } = toTheRight(pose, side * radiusM);
  return toTheRight({ x, z, headingRad: pose.headingRad + (side * distanceM) / radiusM }, -side * radiusM);
}

function route(from: PlanPose, to: PlanPose, radiusM: number, first: Side, last: Side): PlanRoute[] {
  const firstCentre = toTheRight(from, first * radiusM);
  const lastCentre = toTheRight(to, last * radiusM);
  const east = lastCentre.x - firstCentre.x;
  const north = firstCentre.z - lastCentre.z;
  // Seen along the straight, the last centre is `straightM` ahead of the first and `acrossM` to its right.
  const acrossM = (last - first) * radiusM;
  const straightSquared = east * east + north * north - acrossM * acrossM;
  if (straightSquared < 0) return [];
  const straightM = Math.sqrt(straightSquared);
  const headingRad = Math.atan2(east, north) - Math.atan2(acrossM, straightM);

  // The allowance keeps a turn of nothing from rounding up to a full circle.
  const arcM = (angleRad: number): number => radiusM * wrap(angleRad + 1e-9, 2 * Math.PI);
  const firstM = arcM(first * (headingRad - from.headingRad));
  const lengthM = firstM + straightM + arcM(last * (to.headingRad - headingRad));
  const poseAt = (distanceM: number): PlanPose => {
    if (distanceM > firstM + straightM) return turn(to, last, radiusM, distanceM - lengthM);
    return advance(turn(from, first, radiusM, Math.min(distanceM, firstM)), Math.max(0, distanceM - firstM));
  };
  return [{ lengthM, poseAt }];
}

/** At least one route: those that turn the same way twice always exist. */
export function dubinsRoutes(from: PlanPose, to: PlanPose, radiusM: number, firstSide: Side | null): PlanRoute[] {
  const sides: Side[] = [1, -1];
  const firstSides = firstSide ? [firstSide] : sides;
  return firstSides.flatMap((first) => sides.flatMap((last) => route(from, to, radiusM, first, last)));
}
