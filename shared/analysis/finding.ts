// What every finding is made of.
import { quoted } from '../errors';
import { STEP_S } from '../ride/clock';
import type { Run } from '../ride/simulate';
import { overlapM } from '../ride/stepper';
import type { Coupling } from '../ride/train';
import { type Bones, placeOnTrack } from '../track/bones';
import type { Track } from '../track/buildTrack';
import { sectionAt } from '../track/sectionAt';
import type { Shortfall } from './shortfall';

export interface Fault {
  rule: string;
  severity: 'error' | 'warning';
  /** What happens. Lengths read "12 m" and speeds "43 km/h", so that the app can restate them in other units. */
  message: string;
  /** What was found, and the most or the least that it may be. */
  value: number;
  limit: number;
  unit: 'g' | 'g/s' | '%' | 's' | 'm' | 'm/s' | '°' | '°/s' | 'J' | 'sections' | 'trains';
  /** What might help. */
  hint: string;
  /** The guess that it rests on, as a sentence. */
  assumed?: string;
}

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

export interface Finding extends Fault, Place {
  /** What the train lacks, where it stalls. */
  shortfall?: Shortfall;
  /** The inferred device that it rests on, by its kind and a place on it. */
  guessedDevice?: { kind: string; atM: number };
}

/** From a ride, a review or a recording, which knows only the time. */
export type AnyFinding = Fault & Partial<Place> & { timeS: number; caseLabel?: string };

export interface Ridden {
  track: Track;
  run: Run;
}

export const error = (rule: string): Pick<Fault, 'rule' | 'severity'> => ({ rule, severity: 'error' });
export const warning = (rule: string): Pick<Fault, 'rule' | 'severity'> => ({ rule, severity: 'warning' });

export const isError = ({ severity }: Fault): boolean => severity === 'error';

export function sectionNameAt(track: Track, distanceM: number): string {
  return sectionAt(track.sections, placeOnTrack(track.bones, distanceM)).label;
}

/** Such as "120 m, in “Loop”". */
export function describePlace(track: Track, distanceM: number): string {
  return `${Math.round(placeOnTrack(track.bones, distanceM))} m, in ${quoted(sectionNameAt(track, distanceM))}`;
}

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

function stepReaching(bones: Bones, frontM: Float64Array, distanceM: number): number | null {
  const isBehindStart = bones.isClosed && distanceM < frontM[0];
  const targetM = isBehindStart ? distanceM + bones.lengthM : distanceM;
  const step = frontM.findIndex((atM) => (targetM >= frontM[0] ? atM >= targetM : atM <= targetM));
  return step < 0 ? null : step;
}

export function placeOnRide({ track, run, train }: Ridden & { train?: Coupling }, distanceM: number): Place {
  const { bones } = track;
  const place = placeOf(track, distanceM, timeReachingS(bones, run.frontM, distanceM));
  if (stepReaching(bones, run.frontM, distanceM) !== null) return place;
  const isUnderTrain = train && overlapM(bones, { startM: distanceM, endM: distanceM }, train, run.frontM[0]) >= 0;
  if (isUnderTrain) return { ...place, timeS: 0 };
  return run.outcome === 'completed' ? place : { ...place, isUnreached: true };
}

/** In quotes, for a message. */
export const nameAt = ({ track }: { track: Track }, distanceM: number): string =>
  quoted(sectionNameAt(track, distanceM));
