import { range } from 'd3-array';
import { type ReactNode, useRef } from 'react';
import { Vector2 } from 'three';
import type { SplineSpace } from '../../../shared/geometry';
import { bankedPointOf } from '../../../shared/sections';
import { useSelection } from '../../state/document/selection';
import type { SplineSection } from '../../state/editing/splineActions';
import { boxAt } from '../../view/viewport/freePlace';
import { usePlacement } from '../../view/viewport/placement';
import { placeAt, toScreen } from '../../view/viewport/screen';
import { dragPoint, usePointBox } from './pointGestures';
import '../../view/handles/handles.css';
import './points.css';

/** More than this would be a blur. A longer spline shows those round its selected point, and a sample of the rest. */
const MAX_POINTS_SHOWN = 400;
/** Points closer than this on screen are drawn small, or they would hide the track. */
const CROWDED_PX = 22;
const POINT_PX = new Vector2(12, 12);

function shownOf(count: number, selected: number): number[] {
  const pageOf = (index: number): number => Math.floor(index / MAX_POINTS_SHOWN);
  const stride = Math.ceil((2 * count) / MAX_POINTS_SHOWN);
  return range(count).filter((index) => pageOf(index) === pageOf(selected) || index % stride === 0);
}

export function PointBox(): ReactNode {
  const box = usePointBox((state) => state.box);
  const isBoxing = useSelection((state) => state.isBoxing);
  const { x: width, y: height } = box?.getSize(new Vector2()) ?? {};
  return (
    <div className={isBoxing ? 'is-boxing' : undefined}>
      {box && <div className="point-box" style={{ left: box.min.x, top: box.min.y, width, height }} />}
    </div>
  );
}

export function PointHandles({ spline, space }: { spline: SplineSection; space: SplineSpace }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const selected = new Set(useSelection((state) => state.pointIndices));
  const shown = shownOf(spline.points.length, useSelection((state) => state.pointIndex) ?? 0);
  const positions = shown.map((index) => space.toWorld(bankedPointOf(spline.points[index])).position);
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
        const index = shown[offset];
        return (
          <button
            type="button"
            key={index}
            className={selected.size > 1 && selected.has(index) ? 'point is-one-of-several' : 'point'}
            tabIndex={-1}
            aria-label={`Point ${index + 1}`}
            aria-pressed={selected.has(index)}
            onPointerDown={(press) => dragPoint(press, { spline, space, index, position })}
          />
        );
      })}
    </div>
  );
}
