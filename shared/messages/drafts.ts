// The messages that get a drag its track and its ride sooner.
import { z } from 'zod';
import type { RideResult } from '../protocol';
import type { DraftView, RideView, SectionView } from '../views';
import { design, row, seat, sensor } from './parts';

/** Track that has been built, but not yet ridden. */
export interface Draft extends Pick<RideView, 'bones' | 'zones'> {
  sections: Pick<SectionView, 'id' | 'startM' | 'endM' | 'entryHeadingRad'>[];
}

export const DRAFT_REQUESTS = {
  draft: z.object({ design }),
  draftRide: z.object({ design, row, seat, sensor }),
};

export interface DraftReplies {
  /** Null when there is no track. */
  draft: Draft | null;
  /** It has no findings, and no other trains. */
  draftRide: Pick<RideResult, 'problem'> & { view: DraftView | null };
}
