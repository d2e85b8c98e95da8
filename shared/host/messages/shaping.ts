// Messages about solving for goals, and fixing findings.

import { z } from 'zod';
import { RULE_NAMES } from '../../analysis';
import type { Phrase } from '../../core';
import type { Section } from '../../design';
import type { Start } from '../../sections';
import type { FixPreview, Solution } from '../../tools';
import { MAX_GOALS, MAX_PARAMETERS, MEASURES, type Measurements, type MeasureName } from '../../tools';
import { design, label, row } from './parts';

const parameter = z.object({ sectionId: label, key: label });
const goal = z.object({
  sectionId: label,
  measure: z.literal(Object.keys(MEASURES) as MeasureName[]),
  target: z.number(),
});

export const SHAPING_REQUESTS = {
  /** `before` is the design that was edited to give this one. */
  finishEdit: z.object({ design, before: design }),
  measure: z.object({ design, row }),
  solve: z.object({
    design,
    row,
    parameters: z.array(parameter).min(1).max(MAX_PARAMETERS),
    goals: z.array(goal).min(1).max(MAX_GOALS),
  }),
  fix: z.object({ design, sectionId: label, rule: z.literal(RULE_NAMES) }),
  /** Stops the search that is running, whose own request then fails as cancelled. */
  cancelFix: z.null(),
};

export interface FinishedEdit {
  /** Null if it stays as it is. */
  start: Start | null;
  /** All of them. An id stands for a section that stays as it is. */
  sections: (Section | string)[];
  /** Track that was added, and what for. */
  aid: { kept: 'circuit' | 'station'; note: string; newFault: Phrase | null } | null;
  /** The track was a circuit before the edit, and is not now. */
  isOpened: boolean;
}

export interface ShapingReplies {
  finishEdit: FinishedEdit;
  measure: Record<string, Measurements>;
  solve: Solution;
  fix: FixPreview;
  cancelFix: null;
}
