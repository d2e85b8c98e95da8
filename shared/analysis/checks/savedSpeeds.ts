// Track that is shaped for a speed which the design saves, and which has gone out of date.

import type { TrainRun } from '../../build';
import type { TrackDesign } from '../../design';
import { simulate } from '../../dynamics';
import { type Finding, placeOnRide } from '../findings/finding';
import type { Ride } from '../ride/ride';
import { autoBankFindingsOf } from './autoBank';
import { pinSpeedFindingsOf } from './pinSpeed';

export function savedSpeedFindingsOf(design: TrackDesign, ride: Ride): Finding[] {
  const findingsOn = (ridden: TrainRun): Finding[] => [
    ...autoBankFindingsOf(design, ridden),
    ...pinSpeedFindingsOf(ridden),
  ];
  if (findingsOn(ride).length === 0) return [];
  // This ride may use another train, or wait for one. The saved speeds are for the design's own train running alone, so
  // that is checked.
  const { train, start } = design;
  const run = simulate(ride.course, {
    train,
    startSpeedMps: start.speedMps,
    startsInStation: true,
    endsAtRollback: true,
  });
  return findingsOn({ track: ride.track, train, run }).map((finding) => ({
    ...finding,
    timeS: placeOnRide(ride, finding.distanceM).timeS,
  }));
}
