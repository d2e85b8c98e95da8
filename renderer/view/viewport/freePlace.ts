// Room for a label or a knob among the others that lie over the 3D view. All is in pixels from its top left corner.
import { Box2, Vector2 } from 'three';

const STEP_PX = 6;
const GAP_PX = 3;

export interface Room {
  width: number;
  height: number;
  taken: readonly Box2[];
}

export const boxAt = (centre: Vector2, size: Vector2): Box2 => new Box2().setFromCenterAndSize(centre, size);

/** Whether a box there is whole in the view, and clear of all that is taken. */
export function isFree({ x, y }: Vector2, size: Vector2, { width, height, taken }: Room): boolean {
  const [reachX, reachY] = [size.x / 2 + GAP_PX, size.y / 2 + GAP_PX];
  const [left, right, top, bottom] = [x - reachX, x + reachX, y - reachY, y + reachY];
  if (left < 0 || top < 0 || right > width || bottom > height) return false;
  return taken.every(({ min, max }) => right <= min.x || left >= max.x || bottom <= min.y || top >= max.y);
}

/**
 * Searches outwards in rings, from `wanted` or the view's edge nearest to it. Null if there is no room within reach.
 */
export function freePlaceNear(wanted: Vector2, size: Vector2, room: Room, reachPx: number): Vector2 | null {
  const inset = size
    .clone()
    .divideScalar(2)
    .addScalar(GAP_PX + 1);
  const start = wanted.clone().clamp(inset, new Vector2(room.width, room.height).sub(inset));
  const place = new Vector2();
  for (let radiusPx = 0; radiusPx <= reachPx; radiusPx += STEP_PX) {
    // A multiple of four, so that straight down, up and across are among those tried.
    const count = 4 * Math.max(1, Math.min(8, radiusPx / STEP_PX));
    for (let turn = 0; turn < count; turn++) {
      const angleRad = (2 * Math.PI * turn) / count;
      place.set(start.x + radiusPx * Math.sin(angleRad), start.y + radiusPx * Math.cos(angleRad));
      if (isFree(place, size, room)) return place;
    }
  }
  return null;
}
