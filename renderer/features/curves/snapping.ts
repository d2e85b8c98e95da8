// Where a dragged keyframe may land.
import type { NumberField } from '../../../shared/core';
import { ShownNumber } from '../../kit/widgets/shownNumber';
import { usePreferences } from '../../state/preferences';
import { currentUnits } from '../../state/units';

type Modifiers = Pick<MouseEvent, 'ctrlKey' | 'metaKey'>;

/** Unsnapped values still stop at this share of a step, to keep them short. */
const FREE_STEP_SHARE = 0.1;

/** Ctrl or Cmd inverts the preference for as long as it is held. */
export const isSnappingWith = ({ ctrlKey, metaKey }: Modifiers): boolean =>
  usePreferences.getState().isSnapping !== (ctrlKey || metaKey);

/** To the field's step, in the user's units. */
export function snapped(field: NumberField, value: number, event: Modifiers): number {
  const number = new ShownNumber(field, currentUnits());
  const step = number.step * (isSnappingWith(event) ? 1 : FREE_STEP_SHARE);
  return number.stored(step * Math.round(number.shown(value) / step));
}

/** A step that is round in the user's units, in the field's own. */
export const stepOf = (field: NumberField): number =>
  new ShownNumber(field, currentUnits()).step / currentUnits().of(field.unit).factor;
