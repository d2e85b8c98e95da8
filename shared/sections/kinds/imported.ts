import { choiceField } from '../../core';
import { pathThrough, pointsField } from '../tracing/controlPoint';
import { defineSection } from './sectionKind';

export const imported = defineSection({
  label: 'Imported track',
  fields: {
    line: choiceField({
      label: 'Points lie on',
      hint: 'NoLimits 2 can export either line, and its files do not say which.',
      options: { rails: 'The rails', heartline: 'The heartline' },
      initial: 'rails',
    }),
    points: pointsField(
      [
        [0, 0, 0, 0, 1, 0],
        [0, 0, -20, 0, 1, 0],
      ],
      2,
    ),
  },
  line: (values) => values.line,
  /** The points give only the shape. It is carried, whole, to wherever the previous section ends. */
  shape(values, entry) {
    const path = pathThrough(values.points);
    const placement = entry.frame.orientation.clone().multiply(path.frameAt(0).orientation.conjugate());
    return {
      lengthM: path.lengthM,
      orientAt: (distanceM, out) => path.frameAt(distanceM, out).orientation.premultiply(placement),
    };
  },
});
