// Why a ride cannot pass, though it may have no error: part of it, or of its track, was never tried.

import { extremesOf, type Phrase, phrase, quoted, speed } from '../../core';
import { legAt, trainSpanM } from '../../dynamics';
import { type Bones, Frame, frameAt, type Span } from '../../geometry';
import { sectionNameAt } from '../findings/finding';
import { hasLapped, isBareTrack, isTestPiece, leavesRails, type OperatedRide, type Ride } from '../ride/ride';

const SAMPLE_M = 2;
/** A run-out may sag by this much, and still be one. */
const SAG_M = 0.5;

/** Whether the track only climbs or stays level from a place to one of its ends, as the rest of a spike does. */
function isRunOut(
  bones: Bones,
  fromM: number,
  direction: 1 | -1,
  rails: Span = { startM: 0, endM: bones.lengthM },
): boolean {
  const frame = new Frame();
  let highestM = -Infinity;
  for (let atM = fromM; atM >= rails.startM && atM <= rails.endM; atM += direction * SAMPLE_M) {
    const heightM = frameAt(bones, atM, frame).position.y;
    if (heightM < highestM - SAG_M) return false;
    highestM = Math.max(highestM, heightM);
  }
  return true;
}

/** Where a train that returns to its station turned back before the end of the real track; null if it never did. */
function shortTurnM(ride: Ride): number | null {
  const { run, track, train } = ride;
  const { min, max } = extremesOf(run.frontM);
  if (run.rollbackStep !== null) return run.frontM[run.rollbackStep];
  if (track.bones.isClosed) return hasLapped(ride) ? null : max;
  const leg = legAt(ride.course, max);
  if (leg) return isRunOut(track.bones, max, 1, leg) ? null : max;
  if (!isRunOut(track.bones, max, 1)) return max;
  return isRunOut(track.bones, min - trainSpanM(train), -1) ? null : min - trainSpanM(train);
}

/** Whether the train rides all of the track, and ends on it. */
export const getsRound = (ride: Ride): boolean =>
  ride.run.outcome === 'completed' && !leavesRails(ride) && shortTurnM(ride) === null;

function unriddenOf(ride: OperatedRide): Phrase[] {
  const { run, track, course, train } = ride;
  if (!track.bones.isClosed && track.bones.lengthM < trainSpanM(train)) {
    return ['The train does not fit on the track, so there is no ride to judge.'];
  }
  if (isBareTrack(track, course.zones) && !isTestPiece(ride)) {
    return ['The track has open ends and no station, so it is not yet a whole ride.'];
  }
  if (leavesRails(ride)) {
    const exit = speed(Math.abs(run.speedMps[run.speedMps.length - 1]));
    return isTestPiece(ride) ? [] : [phrase`The track has an open end, where the train leaves the rails at ${exit}.`];
  }
  const turnM = run.outcome === 'completed' ? shortTurnM(ride) : null;
  return turnM === null
    ? []
    : [`The train turns back in ${quoted(sectionNameAt(track, turnM))}, so the track beyond is not ridden.`];
}

export const unjudgedRideOf = (ride: OperatedRide): Phrase[] => [
  ...unriddenOf(ride),
  ...ride.neighbours.unbuiltNames.map(
    (name) => `${quoted(name)} cannot be built as it is designed, so the clearance to it is not known.`,
  ),
];
