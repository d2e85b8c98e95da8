// Track that the builder adds by itself, to reach a pin or to close a circuit when a section fails to.
import { createSection, type SectionDraft } from '../../design';
import type { Joint } from '../../sections';
import { unlessUnbuildable } from '../../sections';
import { type BuildContext, type LaidSection, laySection } from '../laying/laySection';

const RUN_OUT_M = 6;

function extended(laid: LaidSection, draft: SectionDraft, context: BuildContext): LaidSection | null {
  const added = unlessUnbuildable(() => laySection({ ...draft, id: '' }, { ...context, entry: laid.exit }));
  return added && { ...laid, pieces: [...laid.pieces, ...added.pieces], exit: added.exit };
}

/** A section that runs out of speed ends in a tightening bend, from which no connector could set off. */
export function runOut(laid: LaidSection, context: BuildContext): LaidSection {
  return extended(laid, createSection('straight', { lengthM: RUN_OUT_M }), context) ?? laid;
}

/** The run with a connector to `target` added to its last section; null if there is no way there. */
export function bridged(run: readonly LaidSection[], target: Joint, context: BuildContext): LaidSection[] | null {
  const last = extended(run[run.length - 1], createSection('connector'), { ...context, trackStart: target });
  return last && [...run.slice(0, -1), last];
}
