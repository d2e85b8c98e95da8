// A design as the editing aids see it: built, and ridden as far as the train gets.

import type { Track, TrainPath } from '../../build';
import { buildTrack, energyHeightAt, middlePassing } from '../../build';
import { toDegrees } from '../../core';
import type { TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import {
  climbFromSpeed,
  courseOf,
  driveSpeedOf,
  isSwingLaunch,
  type Run,
  seatLeftM,
  simulate,
  speedForClimb,
  zonesOf,
} from '../../dynamics';
import { FORWARD, Frame, frameAt } from '../../geometry';
import type { Approach } from '../../sections';
import { CRAWL_MPS, FORCE_LEVELS } from '../../sections';
import { FLAT_GROUND, type Ground } from '../../site';

/** Where the train never arrives, pieces are sized for a typical mid-course speed. */
const TYPICAL_SPEED_MPS = 20;
/** How far an inverted train's riders reach below their heartline. */
const LEG_ROOM_M = 1.2;
/** How far ahead a drop runs low, for each metre of its height. */
const DROP_REACHES = [1.5, 2, 2.5, 3];

/** The speed that the train's energy is worth at a place; null if its middle never gets there. */
export function speedPassing(ride: TrainPath, distanceM: number): number | null {
  const step = middlePassing(ride, distanceM)?.step ?? null;
  const energyHeightM = energyHeightAt(ride, distanceM);
  if (step === null || energyHeightM === null) return null;
  const coastingMps = speedForClimb(energyHeightM - frameAt(ride.track.bones, distanceM, new Frame()).position.y);
  return Math.max(coastingMps, Math.min(CRAWL_MPS, Math.abs(ride.run.speedMps[step])));
}

export class RiddenTrack {
  readonly train: Train;
  readonly run: Run;
  private readonly frame = new Frame();

  constructor(
    readonly design: TrackDesign,
    readonly track: Track,
    ground?: Ground,
  ) {
    this.train = design.train;
    const setup = {
      train: design.train,
      startSpeedMps: design.start.speedMps,
      startsInStation: true,
      endsAtRollback: true,
    };
    this.run = simulate(courseOf(track, ground), setup);
  }

  static of(design: TrackDesign, ground?: Ground): RiddenTrack | null {
    const { track } = buildTrack(design);
    return track && new RiddenTrack(design, track, ground);
  }

  heightAt(distanceM: number): number {
    return frameAt(this.track.bones, distanceM, this.frame).position.y;
  }

  energyHeightAt(distanceM: number): number | null {
    return energyHeightAt(this, distanceM);
  }

  speedAt(distanceM: number): number | null {
    return speedPassing(this, distanceM);
  }
}

/** Until there is track to turn it back, a train makes only the first pass of a swing launch. This is its last. */
function speedAfterSwings(ridden: RiddenTrack): number {
  const { track, run } = ridden;
  const swing = zonesOf(track).findLast(({ device }) => isSwingLaunch(device));
  const launchMps = swing ? driveSpeedOf(swing.device) : null;
  if (!swing || launchMps === null || run.speedMps.some((speedMps) => speedMps < 0)) return 0;
  const climbM = ridden.heightAt(track.bones.lengthM) - ridden.heightAt(swing.endM);
  return speedForClimb(climbFromSpeed(launchMps) - climbM);
}

/** Over the stretch in which a drop from the end of the track would bottom out. */
function highestGroundAhead({ bones }: Track, ground: Ground): number {
  const end = frameAt(bones, bones.lengthM, new Frame());
  const heading = end.axis(FORWARD).setY(0).normalize();
  const reachM = Math.max(0, ground.clearanceOf(end.position));
  const places = DROP_REACHES.map((share) => end.position.clone().addScaledVector(heading, share * reachM));
  return Math.max(...places.map(({ x, z }) => ground.topAt(x, z)));
}

/** The state in which the train leaves the given sections. */
export function approachAfter(design: TrackDesign, sectionCount: number, ground = FLAT_GROUND): Approach {
  const { train, start } = design;
  // A wide train's outer seats swing down in a banked valley.
  const bankedM = seatLeftM(train, 0) - train.heartlineM;
  const hangingM = Math.max(0, bankedM, train.heartlineM < 0 ? LEG_ROOM_M - train.heartlineM : 0);
  const ridden = RiddenTrack.of({ ...design, sections: design.sections.slice(0, sectionCount) });
  if (!ridden) {
    return {
      speedMps: start.speedMps,
      heightM: start.yM,
      clearanceM: start.yM - ground.heightAt(start.xM, start.zM) - hangingM,
      pitchDeg: start.pitchDeg,
      bankDeg: start.bankDeg,
      home: { distanceM: 0, heightM: start.yM },
      train,
      pullG: FORCE_LEVELS.classic,
    };
  }
  const { endM, exitAttitude, exitFrame } = ridden.track.sections[ridden.track.sections.length - 1];
  return {
    speedMps: Math.max(ridden.speedAt(endM) ?? TYPICAL_SPEED_MPS, speedAfterSwings(ridden)),
    heightM: ridden.heightAt(endM),
    clearanceM: ridden.heightAt(endM) - highestGroundAhead(ridden.track, ground) - hangingM,
    pitchDeg: toDegrees(exitAttitude.pitchRad),
    bankDeg: toDegrees(exitAttitude.bankRad),
    home: {
      distanceM: Math.hypot(exitFrame.position.x - start.xM, exitFrame.position.z - start.zM),
      heightM: start.yM,
    },
    train,
    pullG: FORCE_LEVELS.classic,
  };
}
