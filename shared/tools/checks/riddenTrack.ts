// A design as the editing aids see it: built, and ridden as far as the train gets.

import { trainRunning } from '../../analysis';
import type { Track, TrainPath } from '../../build';
import { buildTrack, energyHeightAt, middlePassing } from '../../build';
import { extremesOf, memoizeLast, toDegrees } from '../../core';
import { createSection, isJunction, type TrackDesign } from '../../design';
import type { Train } from '../../dynamics';
import {
  climbFromSpeed,
  driveSpeedOf,
  isSwingLaunch,
  type Run,
  seatLeftM,
  speedForClimb,
  zonesOf,
} from '../../dynamics';
import { FORWARD, Frame, frameAt, isOnSpan, placeOnTrack, type Span } from '../../geometry';
import type { Approach } from '../../sections';
import { CRAWL_MPS, FORCE_LEVELS } from '../../sections';
import { FLAT_GROUND, type Ground } from '../../site';
import { lapOver, rideAlone } from './rideAlone';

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
  private otherLap?: RiddenTrack;

  constructor(
    readonly design: TrackDesign,
    readonly track: Track,
    private readonly ground?: Ground,
    span?: Span,
  ) {
    this.train = design.train;
    this.run = rideAlone(design, track, ground, span);
  }

  static of(design: TrackDesign, ground?: Ground): RiddenTrack | null {
    const { track } = buildTrack(design);
    return track && new RiddenTrack(design, track, ground);
  }

  /** The ride of the trains that go over a span, where only every other one does. */
  over(span: Span): RiddenTrack {
    if (lapOver(this.track, span) === 0) return this;
    this.otherLap ??= new RiddenTrack(this.design, this.track, this.ground, span);
    return this.otherLap;
  }

  heightAt(distanceM: number): number {
    return frameAt(this.track.bones, distanceM, this.frame).position.y;
  }

  energyHeightAt(distanceM: number): number | null {
    return energyHeightAt(this.over({ startM: distanceM, endM: distanceM }), distanceM);
  }

  speedAt(distanceM: number): number | null {
    return speedPassing(this.over({ startM: distanceM, endM: distanceM }), distanceM);
  }
}

/** Until there is track to turn it back, a train makes only the first pass of a swing launch. This is its last. */
function speedAfterSwings(ridden: RiddenTrack, atM: number): number {
  const { track, run } = ridden;
  const swing = zonesOf(track).findLast(({ device }) => isSwingLaunch(device));
  const launchMps = swing ? driveSpeedOf(swing.device) : null;
  if (!swing || launchMps === null) return 0;
  // It may come to the launch backwards, so what counts is a change of direction from there on.
  const first = track.network
    ? run.frontM.findIndex((frontM) => isOnSpan(track.bones, swing, placeOnTrack(track.bones, frontM)))
    : 0;
  const { min, max } = extremesOf(run.speedMps.subarray(Math.max(0, first)));
  if (min < 0 && max > 0) return 0;
  const climbM = ridden.heightAt(atM) - ridden.heightAt(swing.endM);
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

/** A junction's exit has no place in the table of bones until some track starts from it. */
function trackUpTo(design: TrackDesign, sectionCount: number): Track | null {
  const sections = design.sections.slice(0, sectionCount);
  const last = sections.at(-1);
  if (last && isJunction(last)) sections.push({ ...createSection('straight', { lengthM: 1 }), id: '' });
  return buildTrack({ ...design, sections }).track;
}

function riddenOn(track: Track | null, design: TrackDesign): RiddenTrack | null {
  return track && new RiddenTrack(design, track);
}

/** The last is kept, since adding a piece asks for it more than once. */
const riddenToEnd = memoizeLast((design: TrackDesign) => riddenOn(trackUpTo(design, design.sections.length), design));

export const riddenUpTo = (design: TrackDesign, sectionCount: number): RiddenTrack | null =>
  riddenToEnd({ ...design, sections: design.sections.slice(0, sectionCount) });

/** A branch behind its switch is reached only by way of track that comes later in the list. */
function speedOnWholeRoute(design: TrackDesign, sectionCount: number): number | null {
  const isNeeded = design.sections.slice(0, sectionCount).some(isJunction) && sectionCount < design.sections.length;
  const ridden = isNeeded ? RiddenTrack.of(design) : null;
  const before = ridden?.track.sections.at(sectionCount - 1);
  return ridden && before ? ridden.speedAt(before.endM) : null;
}

/** The state in which the train leaves the given sections. */
export const approachAfter = (design: TrackDesign, sectionCount: number, ground = FLAT_GROUND): Approach =>
  approachOn(riddenUpTo(design, sectionCount), design, sectionCount, ground);

/** The same, at the speed of the fastest train that the review tries. */
export function fastestApproachAfter(design: TrackDesign, sectionCount: number, ground = FLAT_GROUND): Approach {
  const track = trackUpTo(design, sectionCount);
  const [empty, full] = (['empty', 'full'] as const).map((load) => {
    const varied = { ...design, train: { ...design.train, ...trainRunning(design.train, { load, friction: 'low' }) } };
    return approachOn(riddenOn(track, varied), varied, sectionCount, ground);
  });
  return { ...full, train: design.train, speedMps: Math.max(empty.speedMps, full.speedMps) };
}

function approachOn(ridden: RiddenTrack | null, design: TrackDesign, sectionCount: number, ground: Ground): Approach {
  const { train, start } = design;
  // A wide train's outer seats swing down in a banked valley.
  const bankedM = seatLeftM(train, 0) - train.heartlineM;
  const hangingM = Math.max(0, bankedM, train.heartlineM < 0 ? LEG_ROOM_M - train.heartlineM : 0);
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
  const { sections } = ridden.track;
  const { exitAttitude, exitFrame, ...last } = sections[Math.min(sectionCount, sections.length) - 1];
  const endM = sections[sectionCount]?.startM ?? last.endM;
  const speedMps = ridden.speedAt(endM) ?? speedOnWholeRoute(design, sectionCount) ?? TYPICAL_SPEED_MPS;
  return {
    speedMps: Math.max(speedMps, speedAfterSwings(ridden, endM)),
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
