// Why a ride cannot pass, though it may have no error: part of it, or of its track, was never tried.

import { trainSpanM } from '../ride/train';
import { hasStation } from '../ride/zones';
import { describeSpeed } from '../units';
import { nameAt } from './finding';
import { leavesRails, type Ride } from './findings';

/** Track with no station is a test piece, which is meant to be entered and left at speed. */
export function unjudgedRideOf(ride: Ride): string[] {
  const { run, track, course, train } = ride;
  if (!track.bones.isClosed && track.bones.lengthM < trainSpanM(train)) {
    return ['The train does not fit on the track, so there is no ride to judge.'];
  }
  if (leavesRails(ride) && hasStation(course.zones)) {
    const speed = describeSpeed(Math.abs(run.speedMps[run.speedMps.length - 1]));
    return [`The track has an open end, where the train leaves the rails at ${speed}.`];
  }
  if (run.outcome === 'completed' && run.rollbackStep !== null) {
    const name = nameAt(ride, run.frontM[run.rollbackStep]);
    return [`The train turns back unplanned in ${name}, so the track beyond is not ridden.`];
  }
  return [];
}
