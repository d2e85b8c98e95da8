// Things that free bodies can strike, described apart from any Rapier world, so that many worlds can share them.
import type { ColliderDesc } from '@dimforge/rapier3d-compat';
import type { Box3, Quaternion, Vector3 } from 'three';
import type { SweptBall } from './broadPhase';
import type { Surface } from './surface';

export interface Shape {
  surface: Exclude<Surface, { kind: 'body' }>;
  /** On the axes that it is described on. */
  bounds: Box3;
  /** Null if it has no volume. */
  describe(): ColliderDesc | null;
}

/** Its shape is in the world's coordinates. */
export interface FixedSolid extends Shape {
  /** A closer test than its bounds give. It may err only towards true. */
  isMetBy?(path: SweptBall): boolean;
}

/** A pose at the start of a step, and the steady rates in the world that take it to the next. */
export interface Motion {
  position: Vector3;
  orientation: Quaternion;
  velocityMps: Vector3;
  spinRadPerS: Vector3;
}

/** It pushes free bodies, and they do not push back. Its shapes are on its own axes. */
export interface MovingSolid {
  /** From its origin to its farthest point. */
  radiusM: number;
  shapes: Shape[];
  motionAt(step: number): Motion;
  /** Whether its origin is sure to keep that far from a point all through a step. It is quicker than `motionAt`. */
  isFarFrom?(point: Vector3, distanceM: number, step: number): boolean;
}

/** All that a world needs to know of its surroundings. */
export interface Surroundings {
  /** The same objects each time, so that a world can tell which it has already. */
  fixedIn(box: Box3): Iterable<FixedSolid>;
  moving: readonly MovingSolid[];
}
