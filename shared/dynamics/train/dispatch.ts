// Stations that dispatch together, for racing and duelling.
import { numberField, type ValuesOf } from '../../core';

export const DISPATCH_FIELDS = {
  group: numberField({
    label: 'Group',
    hint: 'Coasters with the same number dispatch together.',
    unit: '',
    min: 1,
    max: 4,
    step: 1,
    initial: 1,
    isWhole: true,
  }),
  offsetS: numberField({
    label: 'Offset',
    hint: 'How long after the shared signal this train leaves its station.',
    unit: 's',
    min: 0,
    max: 120,
    step: 0.1,
    initial: 0,
  }),
};

export type Dispatch = ValuesOf<typeof DISPATCH_FIELDS>;

/** A coaster's operation. */
interface Dispatched {
  dispatch?: Dispatch;
}

export const dispatchTogether = (one: Dispatched, other: Dispatched): boolean =>
  one.dispatch !== undefined && one.dispatch.group === other.dispatch?.group;

/**
 * When a coaster's train leaves its station, on a clock that starts as another's does. It is negative if it leaves
 * first, and 0 if the two do not dispatch together.
 */
export function dispatchTimeS(operation: Dispatched, onClockOf: Dispatched): number {
  if (!dispatchTogether(operation, onClockOf)) return 0;
  return (operation.dispatch?.offsetS ?? 0) - (onClockOf.dispatch?.offsetS ?? 0);
}
