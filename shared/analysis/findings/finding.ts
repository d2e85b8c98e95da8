// A finding is a fault with a place on the ride.

import type { Track } from '../../build';
import type { Coupling } from '../../dynamics';
import { overlapM, STEP_S } from '../../dynamics';
import { type Bones, copiesOf, LEG_JUMP_M, placeOnTrack, type Span, sectionAt } from '../../geometry';
import type { Ridden } from '../ride/ride';
import type { Shortfall } from '../ride/shortfall';
import type { AtPlace } from '../rules/rule';
import type { Fault } from './fault';

export interface Place {
  timeS: number;
  distanceM: number;
  sectionId: string;
  /** From 1 at the front. */
  row: number;
  /** From 1 at the left of the car; null where it makes no difference. */
  seat: number | null;
  /** The train fails before it gets there, and the time is that of the ride's end. */
  isUnreached?: true;
}

/** A clash with another coaster, which has a finding of its own for it. The span is along this one. */
interface MutualClash extends Span {
  /** This coaster's part, and then the other's. */
  parts: [own: string, other: string];
  /** Where it is deepest, along the other. */
  otherM: number;
}

export interface Finding extends Fault, Place {
  /** What the train lacks, where it stalls. */
  shortfall?: Shortfall;
  /** Only if trains take two ways in turn, and it is of the one that the ridden train did not take. From 0. */
  lap?: number;
  mutual?: MutualClash;
  /** The support that it is about, and the index of its beam, or of its footer among its nodes. */
  support?: { id: string; beam?: number; node?: number };
}

/** From a ride, a review or a recording, which knows only the time. */
export interface AnyFinding extends Fault, Partial<Place> {
  timeS: number;
  caseLabel?: string;
  /** Only in a design that has several. */
  coasterName?: string;
}

/** Findings that share this are one fault, seen in different cases or after different edits. */
export const faultKeyOf = ({ rule, sectionId }: Finding): string => `${rule} ${sectionId}`;

export function sectionNameAt(track: Track, distanceM: number): string {
  return sectionAt(track.sections, placeOnTrack(track.bones, distanceM)).label;
}

export const namedPlace = (track: Track, distanceM: number): AtPlace => ({
  atM: placeOnTrack(track.bones, distanceM),
  section: sectionNameAt(track, distanceM),
});

export function placeOf(track: Track, alongM: number, timeS: number): Place {
  const distanceM = placeOnTrack(track.bones, alongM);
  return { timeS, distanceM, sectionId: sectionAt(track.sections, distanceM).section.id, row: 1, seat: null };
}

/** Where the front car is at a step. */
export const placeAtStep = ({ track, run }: Ridden, step: number): Place =>
  placeOf(track, run.frontM[step], step * STEP_S);

/** When the front car first passes a place on the track, or the end of the ride if it never does. */
export function timeReachingS(bones: Bones, frontM: Float64Array, distanceM: number): number {
  return (stepReaching(bones, frontM, distanceM) ?? frontM.length - 1) * STEP_S;
}

/** Whichever way the train goes over it, and on whichever leg. */
function stepReachingOnRoute(bones: Bones, frontM: Float64Array, distanceM: number): number | null {
  const place = { startM: distanceM, endM: distanceM };
  const marksM =
    bones.routing && distanceM <= bones.lengthM
      ? copiesOf(bones.routing, place).map(({ startM }) => startM)
      : [distanceM];
  for (let step = 1; step < frontM.length; step++) {
    const [fromM, toM] = [frontM[step - 1], frontM[step]];
    if (Math.abs(toM - fromM) < LEG_JUMP_M && marksM.some((markM) => (markM - fromM) * (markM - toM) <= 0)) return step;
  }
  return null;
}

function stepReaching(bones: Bones, frontM: Float64Array, distanceM: number): number | null {
  if (bones.routing) return stepReachingOnRoute(bones, frontM, distanceM);
  const isBehindStart = bones.isClosed && distanceM < frontM[0];
  const targetM = isBehindStart ? distanceM + bones.lengthM : distanceM;
  const direction = targetM >= frontM[0] ? 1 : -1;
  for (let step = 0; step < frontM.length; step++) if (direction * (frontM[step] - targetM) >= 0) return step;
  return null;
}

export function placeOnRide({ track, run, train }: Ridden & { train?: Coupling }, distanceM: number): Place {
  const { bones } = track;
  const step = stepReaching(bones, run.frontM, distanceM);
  const place = placeOf(track, distanceM, (step ?? run.frontM.length - 1) * STEP_S);
  if (step !== null) return place;
  const isUnderTrain = train && overlapM(bones, { startM: distanceM, endM: distanceM }, train, run.frontM[0]) >= 0;
  if (isUnderTrain) return { ...place, timeS: 0 };
  return run.outcome === 'completed' ? place : { ...place, isUnreached: true };
}

/** A fault at a place on the track, timed by when the train first gets there. */
export const findingAt = (ride: Ridden & { train?: Coupling }, distanceM: number, fault: Fault): Finding => ({
  ...fault,
  ...placeOnRide(ride, distanceM),
});
