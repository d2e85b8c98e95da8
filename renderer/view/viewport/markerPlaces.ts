// Where markers go in the 3D view, and which have room for their labels.
import { type Box2, Vector2 } from 'three';
import { boxAt, freePlaceNear, type Room } from './freePlace';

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

/**
 * Every marker is placed as a dot first, and then the first few become labels, so that no label crowds one out.
 * Null for one that is out of sight, or has no room even as a dot.
 */
export function placeMarkers(markers: readonly Marker[], room: Room, mostLabels = MOST_LABELS): (MarkerPlace | null)[] {
  const places: (MarkerPlace | null)[] = markers.map(() => null);
  const claim = (index: number, wanted: Vector2, size: Vector2, hasLabel: boolean): void => {
    const others = places.flatMap((place, other) => (place && other !== index ? [place.box] : []));
    const centre = freePlaceNear(wanted, size, { ...room, taken: [...room.taken, ...others] }, REACH_PX);
    if (centre) places[index] = { box: boxAt(centre, size), hasLabel };
  };
  for (const [index, { anchor }] of markers.entries()) if (anchor) claim(index, anchor, DOT_PX, false);
  for (const [index, { anchor, labelWidthPx }] of markers.entries()) {
    if (places.filter((place) => place?.hasLabel).length === mostLabels) break;
    if (anchor) claim(index, anchor.clone().add(BELOW_PX), new Vector2(labelWidthPx, LABEL_HEIGHT_PX), true);
  }
  return places;
}
