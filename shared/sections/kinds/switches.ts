// The marks in a coaster's list of sections at which its track divides and joins. None has any length.
//
//     … switch, the branch's sections, branchEnd, the main line …
//
// A branch that ends in a connector comes back in at the next merge.
import { choiceField, flagField, numberField } from '../../core';
import type { Shape } from '../tracing/shape';
import { defineSection, type Entry } from './sectionKind';

const shape = (_values: unknown, { frame }: Entry): Shape => ({ lengthM: 0, orientAt: (_atM, out) => out.copy(frame) });

const moveS = numberField({
  label: 'Time to move',
  hint: 'From one way to the other, and locked. Fast switches take 2 to 3 s, and ordinary ones about 8.',
  unit: 's',
  min: 0.5,
  max: 60,
  step: 0.5,
  initial: 4,
});

const FIELDS = {
  layout: choiceField({
    label: 'Layout',
    hint: 'Which way the branch leaves. After a dead end, the main line itself goes back the way that it came.',
    options: { ahead: 'Branch ahead', behind: 'Branch behind', deadEnd: 'Dead end' },
    initial: 'ahead',
  }),
  visits: numberField({
    label: 'Times taken',
    hint: 'How often a train takes the branch in a lap. At 0 it is a siding.',
    unit: '',
    min: 0,
    max: 3,
    step: 1,
    initial: 1,
    isWhole: true,
  }),
  isInTurn: flagField({
    label: 'Every other train',
    hint: 'Trains take the main line and the branch in turn, as at two platforms.',
    initial: false,
  }),
  moveS,
};

export const trackSwitch = defineSection({
  label: 'Switch',
  isJunction: true,
  fields: FIELDS,
  fieldsFor: ({ layout }) => (layout === 'deadEnd' ? { layout: FIELDS.layout, moveS } : FIELDS),
  shape,
});

export const branchEnd = defineSection({ label: 'End of branch', isJunction: true, fields: {}, shape });

export const merge = defineSection({ label: 'Merge', isJunction: true, fields: { moveS }, shape });
