// Keeps labelled markers over their places in the 3D view.
import { type RefCallback, useRef } from 'react';
import { Vector2, type Vector3 } from 'three';
import { placeMarkers } from './markerPlaces';
import { type OverlayKind, usePlacement } from './placement';
import { isOnScreen, placeOnStem, toScreen } from './screen';
import { textWidthPx } from './textWidth';

/** A label's icon and padding. */
const BESIDE_TEXT_PX = 36;

/** Returns the ref for each marker's element. */
export function useMarkers(
  kind: OverlayKind,
  marks: readonly { position: Vector3; label: string }[],
  mostLabels?: number,
): (index: number) => RefCallback<HTMLDivElement> {
  const elements = useRef<(HTMLDivElement | null)[]>([]);
  const widthsPx = marks.map(({ label }) => textWidthPx(label) + BESIDE_TEXT_PX);
  usePlacement(kind, (room) => {
    const markers = marks.map(({ position }, index) => ({
      anchor: isOnScreen(position) ? toScreen(position) : null,
      labelWidthPx: widthsPx[index],
    }));
    return placeMarkers(markers, room, mostLabels).flatMap((place, index) => {
      placeOnStem(elements.current[index], markers[index].anchor, place?.box.getCenter(new Vector2()) ?? null);
      elements.current[index]?.toggleAttribute('data-folded', !place?.hasLabel);
      return place ? [place.box] : [];
    });
  });
  return (index) => (element) => {
    elements.current[index] = element;
  };
}
