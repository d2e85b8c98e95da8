// Selecting and dragging the points of a spline. A drag is one undo step, and is measured from where it began.

import type { PointerEvent } from 'react';
import { Box2, Vector2, type Vector3 } from 'three';
import { create } from 'zustand';
import type { SplineSpace } from '../../../shared/geometry';
import { bankedPointOf } from '../../../shared/sections';
import { followDrag, onEscape } from '../../kit/input/drag';
import { beginGesture } from '../../state/document/documentStore';
import { boxPoints, pickPoint, selectedPoints, selectPoints, useSelection } from '../../state/document/selection';
import {
  movingPoints,
  POINT_OFFSETS,
  type SplineSection,
  selectedSpline,
  spaceOf,
} from '../../state/editing/splineActions';
import { drawnView } from '../../state/results/draftStore';
import { sectionViewOf } from '../../state/results/rideStore';
import { currentUnits } from '../../state/units';
import { dragOverGround } from '../../view/handles/groundDrag';
import { snapStepOf } from '../../view/handles/handleLayout';
import { toScreen } from '../../view/viewport/screen';

/** The box that is being drawn round points, in the view's pixels. */
export const usePointBox = create<{ box: Box2 | null }>(() => ({ box: null }));

interface PressedPoint {
  spline: SplineSection;
  space: SplineSpace;
  index: number;
  /** In the world. */
  position: Vector3;
}

/** Selects the point, and moves every selected point in whole steps along the spline's own axes. */
export function dragPoint(press: PointerEvent, { spline, space, index, position }: PressedPoint): void {
  const at = toScreen(position);
  if (!at || press.button !== 0) return;
  const shiftFor = dragOverGround(position, at);
  // A press on one of several may be the start of a drag of them all, so only a click picks it.
  const wasSelected = selectedPoints().includes(index);
  if (!wasSelected) pickPoint(index, press);
  const indices = selectedPoints();
  const begin: Parameters<typeof followDrag>[1] = () => {
    const gesture = beginGesture(indices.length > 1 ? 'Move Points' : 'Move Point');
    return {
      move(offsetX, offsetY, event) {
        const inWorld = shiftFor(offsetX, offsetY);
        if (!inWorld) return;
        const stepM = snapStepOf(POINT_OFFSETS.up.field, event) / currentUnits().of('m').factor;
        const shift = space.directionFromWorld(inWorld).divideScalar(stepM).round().multiplyScalar(stepM);
        gesture.update(movingPoints(spline.id, indices, { shift }));
      },
      end: gesture.finish,
    };
  };
  followDrag(press, begin, () => wasSelected && pickPoint(index, press));
}

/** Escape puts the selection back as it was. */
export function dragBox(press: PointerEvent, spline: SplineSection, space: SplineSpace): void {
  const { left, top } = press.currentTarget.getBoundingClientRect();
  const from = new Vector2(press.clientX - left, press.clientY - top);
  const before = selectedPoints();
  followDrag(press, () => {
    const positions = spline.points.map((point) => space.toWorld(bankedPointOf(point)).position);
    const dragging = onEscape(() => selectPoints(before));
    dragging.signal.addEventListener('abort', () => usePointBox.setState({ box: null }));
    return {
      move(offsetX, offsetY) {
        if (dragging.signal.aborted) return;
        const box = new Box2().setFromPoints([from, new Vector2(offsetX, offsetY).add(from)]);
        const inside = positions.flatMap((position, index) => {
          const at = toScreen(position);
          return at && box.containsPoint(at) ? [index] : [];
        });
        usePointBox.setState({ box });
        boxPoints(inside, before, press);
      },
      end: () => dragging.abort(),
    };
  });
}

/** While a spline is selected, a drag with Shift or Ctrl is a box. With Alt, every drag is the camera's. */
export function pressOnStage(press: PointerEvent): void {
  const isBox = press.shiftKey || press.ctrlKey || press.metaKey || useSelection.getState().isBoxing;
  const [spline, view] = [selectedSpline(), drawnView()];
  const placed = spline && sectionViewOf(view, spline.id);
  if (!isBox || press.altKey || press.button !== 0 || !spline || !view || !placed) return;
  press.stopPropagation();
  dragBox(press, spline, spaceOf(view, placed, spline));
}
