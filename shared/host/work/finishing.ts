// The job after every edit of the track: what has to follow from it, within the same undo step.

import { BuildCache } from '../../build';
import type { Phrase } from '../../core';
import { overridesOf, type Section, type SupportOverrides, sectionsOf, validateDesign } from '../../design';
import type { Start } from '../../sections';
import { finishedEdit, newFaultIn } from '../../tools';
import type { JobInput } from '../jobs/table';

export interface FinishedEdit {
  /** Null if it stays as it is. */
  start: Start | null;
  /** All of them. An id stands for a section that stays as it is. */
  sections: (Section | string)[];
  /** Null if they stay as they are. */
  supports: SupportOverrides | null;
  /** Track that was added, and what for. */
  aid: { kept: 'circuit' | 'station'; note: string; newFault: Phrase | null } | null;
  /** The track was a circuit before the edit, and is not now. */
  isOpened: boolean;
}

const LEVELLED = 'A curve before it levels the track out.';

const lastBefore = new BuildCache();

/** `cache` is the one that the result will be ridden from. */
export function finishEdit(request: JobInput<'finishEdit'>, cache: BuildCache): FinishedEdit {
  const [before, edited] = [request.before, request.design].map(validateDesign);
  const { design, note, isOpened, isLevelled } = finishedEdit(before, edited, { before: lastBefore, edited: cache });
  const untouched = new Set(sectionsOf(edited));
  const { start, sections } = design.tracks[0];
  const levelling = isLevelled ? ({ kept: 'station', note: LEVELLED } as const) : null;
  const aid = note ? ({ kept: 'circuit', note } as const) : levelling;
  return {
    start: start === edited.tracks[0].start ? null : start,
    sections: sections.map((section) => (untouched.has(section) ? section.id : section)),
    supports: overridesOf(design) === overridesOf(edited) ? null : overridesOf(design),
    aid: aid && { ...aid, newFault: newFaultIn(design, before) },
    isOpened,
  };
}
