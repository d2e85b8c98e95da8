// The options for writing a track for other programs, declared once for the dialog and the command line.
import { choiceField, numberField, type ValuesOf } from '../../core';

export const EXPORT_FIELDS = {
  line: choiceField({
    label: 'Points lie on',
    hint: 'The file cannot say which, so set the coaster’s spline position in NoLimits 2 to match.',
    options: { rails: 'The rails', heartline: 'The heartline' },
    initial: 'rails',
  }),
  spacingM: numberField({
    label: 'Row spacing',
    hint: 'The distance along the track from one row to the next.',
    unit: 'm',
    min: 0.05,
    max: 5,
    step: 0.05,
    initial: 0.25,
  }),
};

export interface ExportOptions extends Partial<ValuesOf<typeof EXPORT_FIELDS>> {
  /** Of the heartline, if not the design's own. */
  heartlineM?: number;
  /** Only the track from the first of these sections to the last. A model is always whole. */
  sectionIds?: string[];
}
