// The speeds that a pin saves.

import type { BuiltSection, Track, TrialRide } from '../../build';
import { designStrides, lineThrough, passOver } from '../../build';
import { betweenSorted } from '../../core';
import { designTrainOf, type TrackDesign } from '../../design';
import { courseOf, type Train, trainSpanM } from '../../dynamics';
import { createBones } from '../../geometry';
import { PIN_STEP_M } from '../../sections';
import { rideAlone } from '../checks/rideAlone';

/**
 * The design train's ride on plain track, from before the section at `index` until its front car passes `untilM`.
 * `fromIndex` is the pinned section that it sets off from, or −1 for the start of the ride.
 */
export function designRideOver(
  design: TrackDesign,
  track: Track,
  index: number,
  fromIndex: number,
  untilM: number,
): TrialRide {
  const train = designTrainOf(design);
  const { data, spacingM, lengthM } = track.bones;
  const course = courseOf({ ...track, bones: createBones(data, spacingM, lengthM) });
  const origin = track.sections[fromIndex];
  const pin = origin?.section.pin && { ...origin.section.pin, atM: origin.startM };
  const plan = { pin, startSpeedMps: design.start.speedMps, finalM: track.sections[index].startM, untilM };
  return { incline: course.incline, train, trialSteps: designStrides(course, train, plan) };
}

/** Where the leading car is for each of the speeds. */
function frontsOver(train: Train, pinM: number): number[] {
  const count = Math.ceil((train.carLengthM + trainSpanM(train)) / PIN_STEP_M) + 1;
  return Array.from({ length: count }, (_, step) => pinM - train.carLengthM + step * PIN_STEP_M);
}

function speedsAt(frontsM: number[], placesM: number[], speedsMps: number[]): number[] {
  const squares = speedsMps.map((speedMps) => speedMps ** 2);
  return frontsM.map((frontM) => Math.sqrt(betweenSorted(placesM, squares, frontM)));
}

function speedsOnTrial(design: TrackDesign, track: Track, index: number, fromIndex: number): number[] {
  const frontsM = frontsOver(designTrainOf(design), track.sections[index].startM);
  const untilM = frontsM[frontsM.length - 1];
  const strides = designRideOver(design, track, index, fromIndex, untilM).trialSteps;
  if ((strides.at(-1)?.frontM ?? 0) < untilM) return [];
  return speedsAt(
    frontsM,
    strides.map(({ frontM }) => frontM),
    strides.map(({ speedMps }) => speedMps),
  );
}

/** A trial ride cannot follow a route, so this rides it. Where the rails end too soon, the last speed holds. */
function speedsOnRoute(design: TrackDesign, track: Track, { startM }: BuiltSection): number[] {
  const train = designTrainOf(design);
  const span = { startM, endM: startM };
  const pass = passOver({ track, train, run: rideAlone({ ...design, train }, track, undefined, span) }, span);
  const frontsM = frontsOver(train, startM);
  const isThrough = (pass?.frontM.at(-1) ?? 0) >= frontsM[frontsM.length - 1];
  const isCutOff = pass && pass.speedMps[pass.speedMps.length - 1] > 1;
  return pass && (isThrough || isCutOff) ? speedsAt(frontsM, [...pass.frontM], [...pass.speedMps]) : [];
}

/** As the design's train passes the start of a section, having set off from its station. */
export const presentSpeedsAt = (design: TrackDesign, track: Track, index: number): number[] =>
  track.network ? speedsOnRoute(design, track, track.sections[index]) : speedsOnTrial(design, track, index, -1);

/** The speeds that the track after that place is shaped for, which an earlier pin may have saved. */
export function shapingSpeedsAt(design: TrackDesign, track: Track, index: number): number[] {
  const line = track.network ? lineThrough(design, index) : { track, index };
  if (!line) return presentSpeedsAt(design, track, index);
  const lastPinned = line.track.sections.slice(0, line.index).findLastIndex(({ section }) => section.pin);
  return speedsOnTrial(design, line.track, line.index, lastPinned);
}
