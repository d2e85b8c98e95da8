// Messages about solving for goals, and curing findings.
import { z } from 'zod';
import type { Section } from '../design/design';
import { TRAIN_FIELDS } from '../design/settings';
import type { CurePreview } from '../solve/curePreview';
import { MAX_GOALS, MEASURES, type Measurements, type MeasureName } from '../solve/goals';
import { MAX_PARAMETERS } from '../solve/parameters';
import type { Solution } from '../solve/solve';
import { design, label, row, seat } from './parts';

const parameter = z.object({ sectionId: label, key: label });
const goal = z.object({
  sectionId: label,
  measure: z.literal(Object.keys(MEASURES) as MeasureName[]),
  target: z.number(),
});
const running = z.object({ loadPercent: TRAIN_FIELDS.loadPercent.schema, friction: z.number().min(0).max(2) });

export const SHAPING_REQUESTS = {
  /** `before` is the design that was edited to give this one. */
  followSpeed: z.object({ design, before: design }),
  measure: z.object({ design, row }),
  solve: z.object({
    design,
    row,
    parameters: z.array(parameter).min(1).max(MAX_PARAMETERS),
    goals: z.array(goal).min(1).max(MAX_GOALS),
  }),
  /** The preview is for the given seat. */
  cure: z.object({ design, row, seat, sectionId: label, train: running.optional() }),
};

export interface ShapingReplies {
  /** The sections that have been banked afresh. */
  followSpeed: Section[];
  measure: Record<string, Measurements>;
  solve: Solution;
  cure: CurePreview;
}
