// How a track is run through the day.
import { initialValues, numberField, type ValuesOf } from '../../core';
import type { Dispatch } from './dispatch';

export const OPERATION_FIELDS = {
  trains: numberField({
    label: 'Trains',
    hint: 'A circuit needs one more block than it has trains. The station, lifts and block brakes each end a block.',
    unit: '',
    min: 1,
    max: 8,
    step: 1,
    initial: 1,
    isWhole: true,
  }),
  dwellS: numberField({
    label: 'Station dwell',
    hint: 'How long a train stands in the station to unload and load.',
    unit: 's',
    min: 0,
    max: 180,
    step: 5,
    initial: 45,
  }),
};

export type Operation = ValuesOf<typeof OPERATION_FIELDS> & {
  /** Left out for a coaster that dispatches on its own. */
  dispatch?: Dispatch;
};

export const createOperation = (): Operation => initialValues(OPERATION_FIELDS);
