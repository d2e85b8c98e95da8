// The job that rides a coaster other than the chosen one, for the views alone.

import { type RideView, rideTrack, rideViewOf } from '../../analysis';
import { buildOnce } from '../../build';
import { validateDesign } from '../../design';
import type { Work } from '../jobs/table';

export const NEIGHBOUR_WORK = {
  /** The design holds that coaster alone. Null if it has no track. */
  neighbourRide(request): RideView | null {
    const { site, tracks } = validateDesign(request.design);
    const [coaster] = tracks;
    const { track, problem } = buildOnce(coaster);
    if (!track || problem?.isTooLong) return null;
    return rideViewOf(coaster, rideTrack(coaster, track, problem, { site, checks: 'none' }), false);
  },
} satisfies Partial<Work>;
