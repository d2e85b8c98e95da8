// The automatic fix that is being searched for or previewed.
import { create } from 'zustand';
import type { Progress } from '../../../shared/core';
import type { Bones } from '../../../shared/geometry';
import type { FixPreview } from '../../../shared/tools';
import type { ListedFinding } from '../results/findingList';

export type FixVersion = 'before' | 'after';

export type FixOffer = { finding: ListedFinding } & (
  | { stage: 'searching'; progress: Progress | null }
  | { stage: 'failed'; message: string }
  | { stage: 'found'; preview: FixPreview; shown: FixVersion }
);

export const useFix = create<{ offer: FixOffer | null }>(() => ({ offer: null }));

/** The version that is not shown. */
export function ghostOfFix({ offer }: { offer: FixOffer | null }): Bones | null {
  if (offer?.stage !== 'found') return null;
  return offer.preview[offer.shown === 'after' ? 'before' : 'after'].bones;
}
