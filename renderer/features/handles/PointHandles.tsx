import { type ReactNode, useRef } from 'react';
import { Vector2 } from 'three';
import type { SplineSpace } from '../../../shared/geometry';
import { bankedPointOf } from '../../../shared/sections';
import { useSelection } from '../../state/document/selection';
import type { SplineSection } from '../../state/editing/splineActions';
import { boxAt } from '../../view/viewport/freePlace';
import { usePlacement } from '../../view/viewport/placement';
import { placeAt, toScreen } from '../../view/viewport/screen';
import { dragPoint } from './handleGestures';
import './handles.css';

/** More than this would be a blur. A longer spline shows those round its selected point. */
const MAX_POINTS_SHOWN = 400;
/** Points closer than this on screen are drawn small, or they would hide the track. */
const CROWDED_PX = 22;
const POINT_PX = new Vector2(12, 12);

export function PointHandles({ spline, space }: { spline: SplineSection; space: SplineSpace }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const selected = useSelection((state) => state.pointIndex);
  const first = MAX_POINTS_SHOWN * Math.floor((selected ?? 0) / MAX_POINTS_SHOWN);
  const positions = spline.points
    .slice(first, first + MAX_POINTS_SHOWN)
    .map((point) => space.toWorld(bankedPointOf(point)).position);
  usePlacement('points', () => {
    const places = positions.map((position) => toScreen(position));
    for (const [offset, place] of places.entries()) {
      const dot = layer.current?.children[offset] as HTMLElement | undefined;
      if (!dot) continue;
      const neighbour = places[offset + 1] ?? places[offset - 1];
      placeAt(dot, place);
      dot.classList.toggle('crowded', !!place && !!neighbour && place.distanceTo(neighbour) < CROWDED_PX);
    }
    return places.flatMap((place) => (place ? [boxAt(place, POINT_PX)] : []));
  });

  return (
    <div ref={layer}>
      {positions.map((position, offset) => {
        const index = first + offset;
        return (
          <button
            type="button"
            key={index}
            className="point"
            tabIndex={-1}
            aria-label={`Point ${index + 1}`}
            aria-pressed={index === selected}
            onPointerDown={(press) => dragPoint(press, { spline, space, index, position })}
          />
        );
      })}
    </div>
  );
}
