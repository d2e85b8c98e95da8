import { type PointerEvent, type ReactNode, useRef } from 'react';
import { Plane, Vector2, Vector3 } from 'three';
import type { SplineSpace } from '../../../shared/geometry';
import { UP } from '../../../shared/geometry';
import { bankedPointOf } from '../../../shared/sections';
import { followDrag } from '../../kit/input/drag';
import { beginGesture } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { POINT_OFFSETS, placingPoint, type SplineSection } from '../../state/editing/splineActions';
import { giveWayToTrack } from '../../state/results/rightOfWay';
import { currentUnits } from '../../state/units';
import { boxAt } from '../../view/viewport/freePlace';
import { useLayer } from '../../view/viewport/layers';
import { placeAt, rayThrough, screen, toScreen } from '../../view/viewport/screen';
import { snapStepOf } from './handleLayout';
import { reachableIn } from './knobPlaces';
import './handles.css';

/** More than this would be a blur. A longer spline shows those round its selected point. */
const MAX_POINTS_SHOWN = 400;
/** Points closer than this on screen are drawn small, or they would hide the track. */
const CROWDED_PX = 22;
const POINT_PX = new Vector2(12, 12);
/** Near the horizon, a pixel on a level plane is a very long way. */
const MAX_DRAG_M = 500;

/** Points move level with the ground, unless the view is too flat for that; then they move across the view. */
function dragPlaneAt(point: Vector3, at: Vector2): Plane {
  const isLookingDown = Math.abs(rayThrough(at).direction.y) > 0.15;
  return new Plane().setFromNormalAndCoplanarPoint(
    isLookingDown ? UP : screen.camera.getWorldDirection(new Vector3()),
    point,
  );
}

export function PointHandles({ spline, space }: { spline: SplineSection; space: SplineSpace }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const selected = useSelection((state) => state.pointIndex);
  const first = MAX_POINTS_SHOWN * Math.floor((selected ?? 0) / MAX_POINTS_SHOWN);
  const positions = spline.points
    .slice(first, first + MAX_POINTS_SHOWN)
    .map((point) => space.toWorld(bankedPointOf(point)).position);
  useLayer('points', () => {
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

  const drag = (press: PointerEvent, index: number, position: Vector3): void => {
    const at = toScreen(position);
    if (!at) return;
    const plane = dragPlaneAt(position, at);
    const reachable = reachableIn(screen).expandByPoint(at);
    useSelection.setState({ pointIndex: index });
    followDrag(press, () => {
      const gesture = beginGesture('Move Point', giveWayToTrack);
      return {
        move(offsetX, offsetY, event) {
          const pointer = new Vector2(offsetX, offsetY).add(at);
          const hit = rayThrough(reachable.clampPoint(pointer, pointer)).intersectPlane(plane, new Vector3());
          if (!hit) return;
          const stepM = snapStepOf(POINT_OFFSETS.up.field, event) / currentUnits().of('m').factor;
          const shift = space
            .directionFromWorld(hit.sub(position).clampLength(0, MAX_DRAG_M))
            .divideScalar(stepM)
            .round()
            .multiplyScalar(stepM);
          gesture.update(placingPoint(spline.id, index, (from) => from.add(shift)));
        },
        end: gesture.finish,
      };
    });
  };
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
            onPointerDown={(press) => drag(press, index, position)}
          />
        );
      })}
    </div>
  );
}
