// Where the findings' markers go in the 3D view, and which have room for their labels.
import { type Box2, Vector2 } from 'three';
import { boxAt, freePlaceNear, type Room } from '../viewport/freePlace';

const MOST_LABELS = 4;
const LABEL_HEIGHT_PX = 24;
const BELOW_PX = new Vector2(0, 46);
const DOT_PX = new Vector2(18, 18);
/** Any further from its place on the track, and a marker would seem to be about another. */
const REACH_PX = 54;

export interface Marker {
  /** Null if it is out of sight. */
  anchor: Vector2 | null;
  labelWidthPx: number;
}

export interface MarkerPlace {
  box: Box2;
  hasLabel: boolean;
}

/** Earlier markers have the first claim. Null for one that is out of sight, or has no room even as a dot. */
export function placeMarkers(markers: readonly Marker[], room: Room): (MarkerPlace | null)[] {
  const taken = [...room.taken];
  const claim = (wanted: Vector2, size: Vector2): Box2 | null => {
    const centre = freePlaceNear(wanted, size, { ...room, taken }, REACH_PX);
    const box = centre && boxAt(centre, size);
    if (box) taken.push(box);
    return box;
  };
  let labels = 0;
  return markers.map(({ anchor, labelWidthPx }) => {
    if (!anchor) return null;
    const label =
      labels < MOST_LABELS && claim(anchor.clone().add(BELOW_PX), new Vector2(labelWidthPx, LABEL_HEIGHT_PX));
    if (label) labels++;
    const box = label || claim(anchor, DOT_PX);
    return box && { box, hasLabel: Boolean(label) };
  });
}
