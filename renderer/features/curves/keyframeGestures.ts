// Selecting, adding and dragging keyframes by pointer. A drag is measured on the plot as it was at the press.
import type { MouseEvent, PointerEvent as ReactPointerEvent } from 'react';
import { roundTo } from '../../../shared/core';
import {
  curveExtentOf,
  extentFieldOf,
  includesKey,
  type KeyRef,
  keyframesAt,
  keyframesOf,
  keyRefsOf,
  moveKeyframes,
  shiftedBy,
  stretchCurves,
  valueFieldOf,
} from '../../../shared/design';
import { keyframe, PLACE_FIELDS } from '../../../shared/sections';
import { CLICK_SLOP_PX, followDrag } from '../../kit/input/drag';
import { beginGesture } from '../../state/document/documentStore';
import { changingCurves } from '../../state/editing/fieldChanges';
import {
  activeCurveOf,
  type EditedSection,
  editedSection,
  selectedKeyframes,
  selectKeyframes,
  shownCurvesOf,
  useCurveEditor,
} from '../../state/panes/curveStore';
import { addToCurves } from './curveActions';
import type { Lane, Plot } from './plot';
import { isSnappingWith, snapped } from './snapping';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How near the pointer must be to a curve to mean it, and a keyframe to another's place to line up with it. */
const NEAR_PX = 7;

const isAdding = ({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean => shiftKey || ctrlKey || metaKey;

function pointIn({ currentTarget, clientX, clientY }: MouseEvent): [x: number, y: number] {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

function draggedPlace(section: EditedSection, plot: Plot, x: number, event: PointerEvent): number {
  const moving = shiftedBy(section, selectedKeyframes(), useCurveEditor.getState().ripples);
  const staying = keyRefsOf(section, shownCurvesOf(section)).filter((ref) => !includesKey(moving, ref));
  const neighbour = keyframesAt(section, staying).find(({ at }) => Math.abs(plot.xOf(at) - x) < NEAR_PX);
  return neighbour && isSnappingWith(event)
    ? neighbour.at
    : snapped(PLACE_FIELDS[section.over], plot.placeAt(x), event);
}

/** The keyframe that is held snaps, and the rest keep their distance from it. Shift keeps to one axis. */
export function pressKeyframe(press: ReactPointerEvent, plot: Plot, lane: Lane, held: KeyRef): void {
  const section = editedSection();
  if (press.button !== 0 || !section) return;
  press.stopPropagation();
  const before = selectedKeyframes();
  const wasSelected = includesKey(before, held);
  useCurveEditor.setState({ active: held.curve });
  if (!wasSelected) selectKeyframes(isAdding(press) ? [...before, held] : [held]);
  const { at, value } = keyframesOf(section, held.curve)[held.index];

  const click = (): void => {
    if (wasSelected) selectKeyframes(isAdding(press) ? before.filter((ref) => !includesKey([held], ref)) : [held]);
  };
  const begin = () => {
    const gesture = beginGesture('Move Keyframes');
    const move = (offsetX: number, offsetY: number, event: PointerEvent): void => {
      const isMostlyAcross = Math.abs(offsetX) > Math.abs(offsetY);
      // A small movement along the other axis is ignored, so that it does not snap to a new value.
      const movesPlace = event.shiftKey ? isMostlyAcross : Math.abs(offsetX) > CLICK_SLOP_PX;
      const movesValue = event.shiftKey ? !isMostlyAcross : Math.abs(offsetY) > CLICK_SLOP_PX;
      const byPlace = movesPlace ? draggedPlace(section, plot, plot.xOf(at) + offsetX, event) - at : 0;
      const dragged = snapped(valueFieldOf(section, held.curve), lane.valueAt(lane.yOf(value) + offsetY), event);
      // Curves in other lanes have other units, and keep their values.
      const byValue = Object.fromEntries(lane.lines.map(({ name }) => [name, movesValue ? dragged - value : 0]));
      const { ripples } = useCurveEditor.getState();
      gesture.update(
        changingCurves(section, moveKeyframes(section, selectedKeyframes(), { byPlace, byValue, ripples })),
      );
    };
    return { move, end: gesture.finish };
  };
  followDrag(press, begin, click);
}

/** Dragging the end of the section stretches all of its curves. */
export function pressEnd(press: ReactPointerEvent, plot: Plot): void {
  const section = editedSection();
  if (!section) return;
  press.stopPropagation();
  followDrag(press, () => {
    const gesture = beginGesture('Stretch Curves');
    return {
      move(offsetX, _offsetY, event) {
        const extent = snapped(extentFieldOf(section), plot.placeAt(plot.xOf(curveExtentOf(section)) + offsetX), event);
        gesture.update(changingCurves(section, stretchCurves(section, extent)));
      },
      end: gesture.finish,
    };
  });
}

/** The curve under the pointer if there is one, and otherwise the lane's active or nearest curve. */
function intendedCurve(section: EditedSection, plot: Plot, lane: Lane, [x, y]: number[]) {
  const candidates = lane.lines.flatMap(({ name, curve }) => {
    if (!curve) return [];
    const { value } = curve.pointAt(Math.max(0, plot.placeAt(x)));
    const gapPx = Math.abs(lane.yOf(value) - y);
    return [{ name, value, gapPx, isUnder: gapPx < NEAR_PX, isActive: name === activeCurveOf(section) }];
  });
  const best = candidates.toSorted(
    (a, b) => Number(b.isUnder) - Number(a.isUnder) || Number(b.isActive) - Number(a.isActive) || a.gapPx - b.gapPx,
  );
  return best.at(0);
}

export function addAtPointer(event: MouseEvent, plot: Plot): void {
  const [section, [x, y]] = [editedSection(), pointIn(event)];
  const lane = plot.laneAt(y);
  const meant = section && lane && intendedCurve(section, plot, lane, [x, y]);
  if (!meant) return;
  const at = snapped(PLACE_FIELDS[section.over], plot.placeAt(x), event);
  const value = meant.isUnder
    ? roundTo(meant.value, 2)
    : snapped(valueFieldOf(section, meant.name), lane.valueAt(y), event);
  addToCurves(section, [{ curve: meant.name, ...keyframe(at, value) }]);
}

function keyframesInside(section: EditedSection, plot: Plot, { left, top, width, height }: Box): KeyRef[] {
  return keyRefsOf(section, shownCurvesOf(section)).filter(({ curve, index }) => {
    const { at, value } = keyframesOf(section, curve)[index];
    const [x, y] = [plot.xOf(at), plot.laneOf(curve)?.yOf(value) ?? Number.NaN];
    return x >= left && x <= left + width && y >= top && y <= top + height;
  });
}

/** A drag selects by a box. A click clears the selection, and makes a curve under it the active one. */
export function pressPlot(press: ReactPointerEvent, plot: Plot, showBox: (box: Box | null) => void): void {
  const section = editedSection();
  if (press.button !== 0 || !section) return;
  const [x, y] = pointIn(press);
  const kept = isAdding(press) ? selectedKeyframes() : [];
  const lane = plot.laneAt(y);
  const meant = lane && intendedCurve(section, plot, lane, [x, y]);
  selectKeyframes(kept);
  if (meant?.isUnder) useCurveEditor.setState({ active: meant.name });
  followDrag(press, () => ({
    move(offsetX, offsetY) {
      const [left, top] = [Math.min(x, x + offsetX), Math.min(y, y + offsetY)];
      const box = { left, top, width: Math.abs(offsetX), height: Math.abs(offsetY) };
      showBox(box);
      selectKeyframes([...kept, ...keyframesInside(section, plot, box).filter((ref) => !includesKey(kept, ref))]);
    },
    end: () => showBox(null),
  }));
}
