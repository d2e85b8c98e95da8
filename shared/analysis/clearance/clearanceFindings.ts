import type { Finding } from '../findings/finding';
import { coasterFindings } from './coasters';
import { groundFindings } from './ground';
import type { SitedRide } from './intrusions';
import { movingTrackFindings } from './movingTrack';
import { pathFindings } from './paths';
import { boundaryFindings, heightCapFindings, stationOutsideFindings } from './plot';
import { sceneryFindings } from './scenery';
import { stationFindings } from './stations';
import { otherTrackFindings } from './structures';
import { switchFindings } from './switches';

const CHECKS = [
  otherTrackFindings,
  movingTrackFindings,
  switchFindings,
  stationFindings,
  coasterFindings,
  groundFindings,
  boundaryFindings,
  stationOutsideFindings,
  heightCapFindings,
  pathFindings,
  sceneryFindings,
];

/** Against all but other trains, and the supports, which have first to be laid out. */
export const clearanceFindingsOf = (ride: SitedRide): Finding[] => CHECKS.flatMap((check) => check(ride));
