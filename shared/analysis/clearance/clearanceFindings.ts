import type { Finding } from '../findings/finding';
import { coasterFindings } from './coasters';
import { groundFindings } from './ground';
import type { SitedRide } from './intrusions';
import { boundaryFindings, heightCapFindings } from './plot';
import { sceneryFindings } from './scenery';
import { stationFindings } from './stations';
import { otherTrackFindings } from './structures';

const CHECKS = [
  otherTrackFindings,
  stationFindings,
  coasterFindings,
  groundFindings,
  boundaryFindings,
  heightCapFindings,
  sceneryFindings,
];

/** Against all that stands still, but for the supports, which have first to be laid out. */
export const clearanceFindingsOf = (ride: SitedRide): Finding[] => CHECKS.flatMap((check) => check(ride));
