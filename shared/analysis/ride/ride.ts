// A train on its track, with the run that it made: what the checks read.
import type { Track } from '../../build';
import { extremesOf } from '../../core';
import type { SupportOverrides, TrackStyle } from '../../design';
import type { Course, Operation, RideSetup, Run, Train, Zone } from '../../dynamics';
import { noseM, type OperatedRun, stationsIn, tailM, zonesOf } from '../../dynamics';
import type { Ground, Plot, Scenery } from '../../site';
import type { Neighbours } from './surroundings';

export interface Ridden {
  track: Track;
  run: Run;
}

export interface SeatedRide extends Ridden {
  train: Train;
}

export interface Ride extends Ridden {
  course: Course;
  train: Train;
}

/** Whether the ride ends with the train running off the far end of the rails. */
export const leavesRails = ({ run, track }: Ridden): boolean =>
  run.outcome === 'completed' && !track.bones.isClosed && !run.arrival;

/** What is ridden, and how, once the options have been applied to the design. */
export interface Conditions {
  coasterId: string;
  track: Track;
  course: Course;
  ground: Ground;
  plot: Plot;
  scenery?: Scenery;
  neighbours: Neighbours;
  trackStyle: TrackStyle;
  overrides?: SupportOverrides;
  train: Train;
  operation: Operation;
  departure: Pick<RideSetup, 'startSpeedMps' | 'startsInStation'>;
}

/** Those of a report, without its other parts, some of which are worked out when they are read. */
export function conditionsIn(ride: Conditions): Conditions {
  const { coasterId, track, course, ground, plot, scenery, neighbours, trackStyle, overrides } = ride;
  const { train, operation, departure } = ride;
  return {
    coasterId,
    track,
    course,
    ground,
    plot,
    scenery,
    neighbours,
    trackStyle,
    overrides,
    train,
    operation,
    departure,
  };
}

/** Open track with no station. No train is meant to leave a spike. */
export function isBareTrack({ bones, sections }: Track, zones: readonly Zone[]): boolean {
  const endsInSpike = sections.at(-1)?.section.kind === 'spike';
  return !bones.isClosed && !endsInSpike && stationsIn(zones).length === 0;
}

/** Bare track is meant to be entered and left at speed. Beside a real coaster, though, it is one that is unfinished. */
export const isTestPiece = ({ track, neighbours }: Pick<Conditions, 'track' | 'neighbours'>): boolean =>
  isBareTrack(track, zonesOf(track)) && neighbours.coasters.every((other) => isBareTrack(other.track, other.zones));

/** Whether the train has been on all of a circuit. */
export function hasLapped({ run, track, train }: Ride): boolean {
  if (track.network) return track.bones.isClosed && run.outcome === 'completed';
  const { min, max } = extremesOf(run.frontM);
  return track.bones.isClosed && noseM(train, max) - tailM(train, min) >= track.bones.lengthM;
}

/** The ride among the circuit's other trains. */
export interface OperatedRide extends Conditions, OperatedRun {
  zones: Zone[];
}
