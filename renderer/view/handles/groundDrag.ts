// Moving a place over the ground, by pointer or by key.

import { Plane, Vector2, Vector3 } from 'three';
import { UP } from '../../../shared/geometry';
import { rayThrough, screen } from '../viewport/screen';
import { reachableIn } from './knobPlaces';

/** Near the horizon, a pixel on a level plane is a very long way. */
const MAX_DRAG_M = 500;

/**
 * Gives how far a place, which is `at` on the screen, moves with the pointer. It moves level with the ground, unless
 * the view is too flat for that; then it moves across the view.
 */
export function dragOverGround(position: Vector3, at: Vector2): (offsetX: number, offsetY: number) => Vector3 | null {
  const isLookingDown = Math.abs(rayThrough(at).direction.y) > 0.15;
  const normal = isLookingDown ? UP : screen.camera.getWorldDirection(new Vector3());
  const plane = new Plane().setFromNormalAndCoplanarPoint(normal, position);
  const reachable = reachableIn(screen).expandByPoint(at);
  return (offsetX, offsetY) => {
    const pointer = new Vector2(offsetX, offsetY).add(at);
    const hit = rayThrough(reachable.clampPoint(pointer, pointer)).intersectPlane(plane, new Vector3());
    return hit?.sub(position).clampLength(0, MAX_DRAG_M) ?? null;
  };
}

/** Arrows move a place over the ground, along whichever of east and south looks most like their direction. */
export function directionOfKey(key: string): Vector3 | undefined {
  const { x, z } = new Vector3().setFromMatrixColumn(screen.camera.matrixWorld, 0);
  const right = Math.abs(x) > Math.abs(z) ? new Vector3(Math.sign(x), 0, 0) : new Vector3(0, 0, Math.sign(z));
  const away = new Vector3().crossVectors(UP, right);
  const directions: Record<string, Vector3> = {
    ArrowRight: right,
    ArrowLeft: right.clone().negate(),
    ArrowUp: away,
    ArrowDown: away.clone().negate(),
    PageUp: UP.clone(),
    PageDown: UP.clone().negate(),
  };
  return directions[key];
}
