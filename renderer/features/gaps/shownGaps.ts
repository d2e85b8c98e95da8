// Which gaps are worth a label, and what it says.

import type { GapKind, GapView } from '../../../shared/analysis';
import { AMPLE_GAP_M } from '../../../shared/analysis';
import { metres, type Phrase, phrase, quoted } from '../../../shared/core';

const MOST_SHOWN = { inDrag: 5, atRest: 3, inFix: 2, standIns: 10 };
/** A draft's gaps differ from the finished track's by less than this. */
const UNCHANGED_M = 0.03;

const WORDS: Record<GapKind, { clear: string; clash: string }> = {
  track: { clear: 'clear', clash: 'too close' },
  station: { clear: 'from the station', clash: 'into the station' },
  coaster: { clear: 'from', clash: 'too close to' },
  scenery: { clear: 'from scenery', clash: 'into scenery' },
  ground: { clear: 'above the ground', clash: 'too low' },
  boundary: { clear: 'inside the plot', clash: 'outside the plot' },
  heightCap: { clear: 'under the cap', clash: 'over the cap' },
};

export const toneOf = ({ gapM }: GapView): 'clash' | 'tight' | 'clear' =>
  gapM < 0 ? 'clash' : gapM < AMPLE_GAP_M ? 'tight' : 'clear';

export function describeGap({ kind, gapM, name = '' }: GapView): Phrase {
  const size = metres(Math.max(0.01, Math.abs(gapM)), Math.abs(gapM) < 0.1 ? 2 : 1);
  return phrase`${size} ${WORDS[kind][gapM < 0 ? 'clash' : 'clear']}${kind === 'coaster' ? ` ${quoted(name)}` : ''}`;
}

const isIn = ({ sectionIds }: GapView, ids: readonly string[]): boolean => sectionIds.some((id) => ids.includes(id));

/** Track runs along these, in many places at much the same gap, so the narrowest speaks for the rest. */
export const SURFACES: GapKind[] = ['ground', 'boundary', 'heightCap'];

/** `gaps` has the narrowest first. */
const withoutRepeats = (gaps: GapView[]): GapView[] =>
  gaps.filter((gap) => !SURFACES.includes(gap.kind) || gaps.find(({ kind }) => kind === gap.kind) === gap);

/** Those of the selection, and any other that the drag has changed. `before` are the gaps from when it began. */
export function gapsInDrag(gaps: GapView[], before: GapView[], selectedIds: readonly string[]): GapView[] {
  const isUnchanged = ({ kind, gapM, sectionIds }: GapView): boolean =>
    before.some((was) => was.kind === kind && isIn(was, sectionIds) && Math.abs(was.gapM - gapM) < UNCHANGED_M);
  const changed = gaps.filter((gap) => isIn(gap, selectedIds) || !isUnchanged(gap));
  const shown = withoutRepeats(changed).slice(0, MOST_SHOWN.inDrag);
  // These are labelled only if the narrowest of their kind is out of sight.
  const standIns = changed.filter(
    (gap) => SURFACES.includes(gap.kind) && shown.some((first) => first.kind === gap.kind && first !== gap),
  );
  return [...shown, ...standIns.slice(0, MOST_SHOWN.standIns)];
}

/** A clash has its finding's marker by then. */
export const gapsAtRest = (gaps: GapView[], selectedIds: readonly string[]): GapView[] =>
  withoutRepeats(gaps.filter((gap) => gap.gapM >= 0 && isIn(gap, selectedIds))).slice(0, MOST_SHOWN.atRest);

/** The section at fault is selected, and is shown before a fix and after it. */
export const gapsInFix = (gaps: GapView[], selectedIds: readonly string[]): GapView[] =>
  withoutRepeats(gaps.filter((gap) => isIn(gap, selectedIds))).slice(0, MOST_SHOWN.inFix);
