// Where a stride ends: a ray ahead finds walls, and a ray from the feet finds the surface and its normal.
import type { Vector3 } from 'three';
import { toRadians } from '../../core';
import { Frame, frameAt, LEFT, UP } from '../../geometry';
import { type Holder, isSameHolder } from './anchor';
import type { LivePark, RayHit } from './LivePark';

const STEP_UP_M = 0.5;
/** On the track a walker keeps to it, and elsewhere may step down from a platform. */
const STEP_DOWN_M = { track: 0.3, other: 1.6 };
const BODY_RADIUS_M = 0.25;
export const WADING_M = 0.5;
/** A surface that turns by more than this within a stride is a wall or an edge. */
const WALKABLE_COSINE = Math.cos(toRadians(50));
/** A stride that is blocked is tried again turned aside, so that a walker slides along what is in the way. */
const SWERVES_RAD = [0, 25, -25, 50, -50, 75, -75].map(toRadians);
const FACET_COSINE = Math.cos(toRadians(25));

export interface Stance {
  feet: Vector3;
  normal: Vector3;
  holder: Holder;
  isOnTrack: boolean;
}

/** The beam's facets would make the view tremble, so its normal is taken from the track itself, unless that moves. */
export function withSmoothNormal(park: LivePark, hit: RayHit): RayHit {
  if (hit.surface.kind !== 'track' || hit.anchor.holder.kind === 'movingTrack') return hit;
  const frame = frameAt(park.bonesOf(hit.surface), hit.surface.distanceM, new Frame());
  const faces = [UP, LEFT].flatMap((axis) => [frame.axis(axis), frame.axis(axis).negate()]);
  const normal = faces.find((face) => face.dot(hit.normal) > FACET_COSINE) ?? hit.normal;
  return { ...hit, normal, anchor: { ...hit.anchor, normal: normal.toArray() } };
}

function landingOf(park: LivePark, { feet, normal, holder, isOnTrack }: Stance, strideM: Vector3): RayHit | null {
  // A passing train neither stops a walker nor sweeps one away, and nobody trips on a phone.
  const counts = (other: Holder): boolean =>
    other.kind !== 'article' && (other.kind !== 'car' || isSameHolder(other, holder));
  const knee = feet.clone().addScaledVector(normal, STEP_UP_M);
  const wall = park.cast(knee, strideM.clone().normalize(), strideM.length() + BODY_RADIUS_M, counts);
  if (wall && wall.normal.dot(normal) < WALKABLE_COSINE) return null;
  const reachM = STEP_UP_M + (isOnTrack ? STEP_DOWN_M.track : STEP_DOWN_M.other);
  const floor = park.cast(knee.add(strideM), normal.clone().negate(), reachM, counts);
  if (!floor || floor.normal.dot(normal) < WALKABLE_COSINE) return null;
  const isTooDeep = floor.surface.kind === 'ground' && park.depthM(floor.point) > WADING_M;
  return isTooDeep ? null : withSmoothNormal(park, floor);
}

/** Null if there is nowhere to put a foot. The stride lies along the surface. */
export function strideFrom(park: LivePark, stance: Stance, strideM: Vector3): RayHit | null {
  for (const swerveRad of SWERVES_RAD) {
    const turned = strideM.clone().applyAxisAngle(stance.normal, swerveRad).multiplyScalar(Math.cos(swerveRad));
    const landing = landingOf(park, stance, turned);
    if (landing) return landing;
  }
  return null;
}
