import type { ValuesOf } from '../../core';
import { TRAIN_FIELDS, type Train } from '../../dynamics';

/** Design conditions: all that the shape of the track depends on, besides its sections. */
export const DESIGN_CONDITION_FIELDS = {
  heartlineM: {
    ...TRAIN_FIELDS.heartlineM,
    label: 'Roll axis',
    hint: 'The track banks about a line this far above the rails.',
  },
};

export type DesignConditions = ValuesOf<typeof DESIGN_CONDITION_FIELDS> & {
  /** The train that force and geometric sections are shaped for. Without it, that is the one that rides. */
  train?: Train;
};
