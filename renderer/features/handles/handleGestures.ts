// Dragging a handle. It is one undo step, and is measured from where it began.

import type { PointerEvent } from 'react';
import { followDrag } from '../../kit/input/drag';
import { ShownNumber } from '../../kit/widgets/shownNumber';
import { beginGesture } from '../../state/document/documentStore';
import { currentUnits } from '../../state/units';
import { type HandlePlace, snapStepOf } from '../../view/handles/handleLayout';
import type { HandleSpec } from './handleSpecs';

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
