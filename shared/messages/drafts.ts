// The message that gets a drag its track ahead of the ride.
import { z } from 'zod';
import type { RideView, SectionView } from '../views';
import { design } from './parts';

/** Track that has been built, but not yet ridden. */
export interface Draft extends Pick<RideView, 'bones' | 'zones'> {
  sections: Pick<SectionView, 'id' | 'startM' | 'endM' | 'entryHeadingRad'>[];
}

export const DRAFT_REQUESTS = {
  draft: z.object({ design }),
};

export interface DraftReplies {
  /** Null when there is no track. */
  draft: Draft | null;
}
