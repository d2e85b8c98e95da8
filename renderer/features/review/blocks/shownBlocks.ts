// Whether the blocks are drawn on the track, and who has each at the playhead.

import { create } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { TimedBlock } from '../../../../shared/analysis';
import { useIsDragging } from '../../../state/document/documentStore';
import { useReviewPane } from '../../../state/panes/reviewPaneStore';
import { usePlayback } from '../../../state/playback/playback';
import { useDetails } from '../../../state/results/detailsStore';

export const useBlockView = create(() => ({ showsBlocks: false }));

const NONE: TimedBlock[] = [];

/** Those that the user has asked for, or that the open Capacity tab charts. */
export function useShownBlocks(): TimedBlock[] {
  const isAsked = useBlockView(({ showsBlocks }) => showsBlocks);
  const isReviewing = usePlayback(({ mode }) => mode === 'review');
  const isListed = useReviewPane(({ tab }) => tab === 'capacity') && isReviewing;
  const isDragging = useIsDragging();
  const { details, isCurrent } = useDetails((isAsked || isListed) && !isDragging);
  if (!details || !isCurrent || isDragging) return NONE;
  const { played, charted } = details.signalling;
  return isAsked || (isListed && charted) ? played.blocks : NONE;
}

/** For each block, the train in it or null. */
export const useOccupants = (blocks: readonly TimedBlock[]): (number | null)[] =>
  usePlayback(
    useShallow(({ timeS }) =>
      blocks.map(({ visits }) => visits.find(({ startS, endS }) => timeS >= startS && timeS <= endS)?.train ?? null),
    ),
  );
