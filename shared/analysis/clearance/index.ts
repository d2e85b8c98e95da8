import type { Finding } from '../finding';
import type { SitedRide } from './intrusions';
import { sceneryFindings } from './scenery';
import { boundaryFindings, groundFindings, heightCapFindings } from './site';
import { otherTrackFindings } from './structures';

/** All but the supports, which take too long to lay out on every edit and are left to the review. */
export function clearanceFindingsOf(ride: SitedRide): Finding[] {
  return [otherTrackFindings, groundFindings, boundaryFindings, heightCapFindings, sceneryFindings].flatMap((check) =>
    check(ride),
  );
}
