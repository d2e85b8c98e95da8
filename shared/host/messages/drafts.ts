// The messages that get a drag its track and its ride sooner.
import { z } from 'zod';
import type { DraftView, RideView, SectionView } from '../../analysis';
import type { RideResult } from '../protocol';
import { design, row, seat, sensor } from './parts';

/** Track that has been built, but not yet ridden. */
export interface Draft extends Pick<RideView, 'bones' | 'zones'> {
  sections: Pick<SectionView, 'id' | 'startM' | 'endM' | 'entryHeadingRad'>[];
}

/** The design as it was when the drag began, if the drag may move its station. */
const before = design.optional();

export const DRAFT_REQUESTS = {
  draft: z.object({ design, before }),
  draftRide: z.object({ design, before, row, seat, sensor }),
};

export interface DraftReplies {
  /** Null when there is no track. */
  draft: Draft | null;
  /** It has no findings, and no other trains. */
  draftRide: Pick<RideResult, 'problem'> & { view: DraftView | null };
}
