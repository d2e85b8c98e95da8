// Where a handle's knob and its reading go, so that both are in the view and cover nothing.
import { Box2, Vector2 } from 'three';
import { boxAt, freePlaceNear, isFree, type Room } from '../viewport/freePlace';

export const KNOB_PX = new Vector2(26, 26);
const STEM_PX = { least: 46, most: 150, step: 8 };
/** They lie along the top of the view. */
const TOOLBARS_PX = 44;
/** A dragged point stays this far from them, and from the other edges. */
const INSET_PX = 18;
/** From the middle of a knob to the edge of its reading. */
const READING_GAP_PX = 17;
const READING_REACH_PX = 120;

/** The part of the view in which a point can be seen and grabbed. */
export function reachableIn({ width, height }: Pick<Room, 'width' | 'height'>): Box2 {
  return new Box2(new Vector2(0, TOOLBARS_PX), new Vector2(width, height)).expandByScalar(-INSET_PX);
}

/** The stem shows the way to drag, so it grows longer before it turns aside. Null only if the view is full. */
export function placeKnob(anchor: Vector2, direction: Vector2, room: Room): Vector2 | null {
  const along = (stemPx: number): Vector2 => anchor.clone().addScaledVector(direction, stemPx);
  for (let stemPx = STEM_PX.least; stemPx <= STEM_PX.most; stemPx += STEM_PX.step) {
    if (isFree(along(stemPx), KNOB_PX, room)) return along(stemPx);
  }
  return freePlaceNear(along(STEM_PX.least), KNOB_PX, room, Math.hypot(room.width, room.height));
}

/** Its middle: above the knob, or else right, left or below, or else wherever is near and free. */
export function placeReading(knob: Vector2, size: Vector2, room: Room): Vector2 {
  const [acrossPx, upPx] = [READING_GAP_PX + size.x / 2, READING_GAP_PX + size.y / 2];
  const sides = [
    [0, -upPx],
    [acrossPx, 0],
    [-acrossPx, 0],
    [0, upPx],
  ].map(([x, y]) => new Vector2(x, y).add(knob));
  return (
    sides.find((side) => isFree(side, size, room)) ?? freePlaceNear(knob, size, room, READING_REACH_PX) ?? sides[0]
  );
}

/** The knob, and points along the part of its stem that is near, so that no label lies under that. */
export function boxesOfHandle(anchor: Vector2, knob: Vector2): Box2[] {
  const stem = anchor.clone().sub(knob);
  const count = Math.floor((Math.min(stem.length(), STEM_PX.most) / KNOB_PX.x) * 2);
  const alongStem = Array.from({ length: count }, (_, at) =>
    stem
      .clone()
      .setLength(((at + 1) * KNOB_PX.x) / 2)
      .add(knob),
  );
  return [boxAt(knob, KNOB_PX), ...alongStem.map((place) => new Box2(place, place))];
}
