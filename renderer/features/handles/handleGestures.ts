// Dragging a handle or a spline's point. Each is one undo step, and is measured from where it began.

import type { PointerEvent } from 'react';
import { Plane, Vector2, Vector3 } from 'three';
import { type SplineSpace, UP } from '../../../shared/geometry';
import { followDrag } from '../../kit/input/drag';
import { ShownNumber } from '../../kit/widgets/shownNumber';
import { beginGesture } from '../../state/document/documentStore';
import { useSelection } from '../../state/document/selection';
import { POINT_OFFSETS, placingPoint, type SplineSection } from '../../state/editing/splineActions';
import { currentUnits } from '../../state/units';
import { rayThrough, screen, toScreen } from '../../view/viewport/screen';
import { type HandlePlace, snapStepOf } from './handleLayout';
import type { HandleSpec } from './handleSpecs';
import { reachableIn } from './knobPlaces';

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

export const editLabelOf = ({ field }: HandleSpec): string => `Change ${field.label}`;

export function dragHandle(
  press: PointerEvent,
  spec: HandleSpec,
  { direction, valuePerPx }: HandlePlace,
  showDragging: (isDragging: boolean) => void,
): void {
  const { field, value, changeTo } = spec;
  const number = new ShownNumber(field, currentUnits());
  followDrag(press, () => {
    const gesture = beginGesture(editLabelOf(spec));
    showDragging(true);
    let latest = value;
    return {
      // Its value snaps, so most moves cost nothing.
      isEager: true,
      move(offsetX, offsetY, event) {
        // The panes' dividers would measure the page on every move.
        event.stopPropagation();
        const shown = number.shown(value + (offsetX * direction.x + offsetY * direction.y) * valuePerPx);
        const step = snapStepOf(field, event);
        const snapped = number.stored(step * Math.round(shown / step));
        if (snapped !== latest) gesture.update(changeTo(snapped));
        latest = snapped;
      },
      end() {
        gesture.finish();
        showDragging(false);
      },
    };
  });
}

interface PressedPoint {
  spline: SplineSection;
  space: SplineSpace;
  index: number;
  /** In the world. */
  position: Vector3;
}

/** Selects the point, and moves it in whole steps along the spline's own axes. */
export function dragPoint(press: PointerEvent, { spline, space, index, position }: PressedPoint): void {
  const at = toScreen(position);
  if (!at) return;
  const plane = dragPlaneAt(position, at);
  const reachable = reachableIn(screen).expandByPoint(at);
  useSelection.setState({ pointIndex: index });
  followDrag(press, () => {
    const gesture = beginGesture('Move Point');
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
}
