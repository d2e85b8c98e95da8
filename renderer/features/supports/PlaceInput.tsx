import { type ReactNode, useId } from 'react';
import { roundTo } from '../../../shared/core';
import type { Scrub } from '../../kit/input/drag';
import { NumberInput } from '../../view/controls/NumberInput';
import { beginSupportDrag, reshapeSelected } from './editing';
import type { PlaceNumber } from './places';

/** A number of the selected support. Scrubbing it is a drag like any other. */
export function PlaceInput({ undoLabel, field, value, reshapeTo }: PlaceNumber & { undoLabel: string }): ReactNode {
  const foldKey = useId();
  const beginScrub = (): Scrub => {
    const drag = beginSupportDrag(undoLabel);
    return { update: (next) => drag?.update(reshapeTo(next)), finish: () => drag?.finish() };
  };
  return (
    <NumberInput
      {...{ field, beginScrub }}
      value={roundTo(value, 2)}
      onChange={(next, isNudge) => reshapeSelected(undoLabel, reshapeTo(next), isNudge ? foldKey : undefined)}
    />
  );
}
