// What went wrong on a ride, where, and what might help.

import type { Train } from '../design/settings';
import { quoted } from '../errors';
import { FLAT_GROUND, type Ground } from '../park/ground';
import { STEP_S } from '../ride/clock';
import { isShuttleStation } from '../ride/devices/shuttling';
import { AXES, type Axis, type Forces } from '../ride/seatForces';
import { MAX_RIDE_S, type Run } from '../ride/simulate';
import type { Course } from '../ride/stepper';
import { trainSpanM } from '../ride/train';
import { boneCount, placeOnTrack, readBone } from '../track/bones';
import type { BuildProblem, Track } from '../track/buildTrack';
import { Frame } from '../track/frame';
import { sectionAt } from '../track/sectionAt';
import { describeSpeed, GRAVITY_MPS2 } from '../units';
import { strainOnAxis } from './ratings';
import { type Shortfall, shortfallAt } from './shortfall';

export interface Finding {
  rule: string;
  severity: 'error' | 'warning';
  message: string;
  timeS: number;
  distanceM: number;
  row: number;
  sectionId: string;
  /** What the train lacks, where it stalls. */
  shortfall?: Shortfall;
}

interface Ride {
  ground?: Ground;
  track: Track;
  course: Course;
  train: Train;
  run: Run;
  row: number;
  /** That row's place, and its filtered forces on the car's axes. */
  distanceM: Float64Array;
  forces: Forces;
}

/** EN 13814's design figure for an emergency stop, as publicly reported. */
const HARDEST_REAL_STOP_G = 0.7;
const UNDERGROUND_M = -0.05;

/** A finding at the front car's place. `describe` gets that place in words. */
function findingAt(
  { track, run }: Ride,
  step: number,
  verdict: Pick<Finding, 'rule' | 'severity'>,
  describe: (place: string) => string,
): Finding {
  const distanceM = placeOnTrack(track.bones, run.frontM[step]);
  const { section } = sectionAt(track.sections, distanceM);
  const message = describe(`${Math.round(distanceM)} m, in ${quoted(section.name)}`);
  return { ...verdict, message, timeS: step * STEP_S, distanceM, row: 1, sectionId: section.id };
}

const error = (rule: string): Pick<Finding, 'rule' | 'severity'> => ({ rule, severity: 'error' });
const warning = (rule: string): Pick<Finding, 'rule' | 'severity'> => ({ rule, severity: 'warning' });

function stallFinding(
  ride: Ride,
  step: number,
  rule: string,
  describe: (place: string, lack: string) => string,
): Finding {
  const shortfall = shortfallAt(ride.course, ride.train, ride.run.frontM[step]);
  const lack = `It is ${shortfall.heightM.toFixed(1)} m of height short, or ${describeSpeed(shortfall.speedMps)} at that spot.`;
  return { ...findingAt(ride, step, error(rule), (place) => describe(place, lack)), shortfall };
}

function outcomeFinding(ride: Ride): Finding | null {
  const { outcome, rollbackStep, frontM, speedMps } = ride.run;
  const end = frontM.length - 1;
  if (rollbackStep !== null && outcome === 'completed') {
    const finding = stallFinding(
      ride,
      rollbackStep,
      'shuttle',
      (place, lack) =>
        `The train turns back at ${place}, and returns to the station. ${lack} For a shuttle, set the station’s turn-backs.`,
    );
    return { ...finding, severity: 'warning' };
  }
  if (rollbackStep !== null && speedMps[rollbackStep] < 0) {
    return stallFinding(
      ride,
      rollbackStep,
      'rollback',
      (place, lack) => `The train stalls at ${place}, and rolls back. ${lack}`,
    );
  }
  switch (outcome) {
    case 'valleyed':
      return stallFinding(
        ride,
        end,
        'stall',
        (place, lack) => `The train comes to rest at ${place}. ${lack} Add a lift, a launch or a slope.`,
      );
    case 'stopped':
      return findingAt(ride, end, error('held'), (place) => `The train is held at ${place}, and is never released.`);
    case 'ran-off-end':
      return findingAt(
        ride,
        end,
        error('ran-off-end'),
        () => 'The train rolls backwards off the start of the track. If it is meant to swing, add a rear spike.',
      );
    case 'timed-out':
      return findingAt(ride, end, error('timed-out'), () => `The ride has not ended after ${MAX_RIDE_S / 60} minutes.`);
    case 'completed':
      return null;
  }
}

function arrivalFinding(ride: Ride): Finding | null {
  const { arrival } = ride.run;
  if (!arrival || arrival.decelerationMps2 <= HARDEST_REAL_STOP_G * GRAVITY_MPS2) return null;
  const speed = describeSpeed(Math.abs(arrival.speedMps));
  const stopG = (arrival.decelerationMps2 / GRAVITY_MPS2).toFixed(1);
  const message = `The train reaches the station at ${speed} and needs ${stopG} g to stop. Brake it harder, or sooner.`;
  return findingAt(ride, arrival.step, error('station-arrival'), () => message);
}

/** Only the worst instant of the reported row. How long a force lasts is not weighed. */
function highForceFinding({ track, row, distanceM, forces }: Ride): Finding | null {
  let worst: { axis: Axis; step: number; strain: number } | null = null;
  for (const axis of AXES) {
    for (let step = 0; step < distanceM.length; step++) {
      const strain = strainOnAxis(axis, forces[axis][step]);
      if (strain > (worst?.strain ?? 1)) worst = { axis, step, strain };
    }
  }
  if (!worst) return null;
  const { axis, step } = worst;
  const { section } = sectionAt(track.sections, distanceM[step]);
  const force = `${forces[axis][step].toFixed(1)} g ${axis}`;
  const message = `Row ${row} feels ${force} in ${quoted(section.name)}, which is past the rider limits as publicly reported.`;
  return {
    ...warning('high-force'),
    message,
    timeS: step * STEP_S,
    distanceM: distanceM[step],
    row,
    sectionId: section.id,
  };
}

function shortTrackFinding(ride: Ride): Finding | null {
  if (trainSpanM(ride.train) <= ride.track.bones.lengthM) return null;
  return findingAt(ride, 0, warning('short-track'), () => 'The track is shorter than the train.');
}

function undergroundFinding({ track, run, ground = FLAT_GROUND }: Ride): Finding | null {
  const frame = new Frame();
  let lowestM = UNDERGROUND_M;
  let distanceM = Number.NaN;
  for (let bone = 0; bone < boneCount(track.bones); bone++) {
    const heightM = ground.clearanceOf(readBone(track.bones.data, bone, frame).position);
    if (heightM < lowestM) [lowestM, distanceM] = [heightM, bone * track.bones.spacingM];
  }
  if (Number.isNaN(distanceM)) return null;
  const { section } = sectionAt(track.sections, distanceM);
  const step = run.frontM.findIndex((frontM) => frontM >= distanceM);
  return {
    ...warning('underground'),
    message: `${quoted(section.name)} runs ${(-lowestM).toFixed(1)} m below the ground.`,
    timeS: (step < 0 ? run.frontM.length - 1 : step) * STEP_S,
    distanceM,
    row: 1,
    sectionId: section.id,
  };
}

function geometryFinding({ track, run }: Ride, problem: BuildProblem | null): Finding | null {
  const timeS = (run.frontM.length - 1) * STEP_S;
  return problem && { ...error('geometry'), ...problem, timeS, distanceM: track.bones.lengthM, row: 1 };
}

/** On open track the ride counts as completed at the far end, but a shuttle is meant to turn back before it. */
function overrunFinding(ride: Ride): Finding | null {
  const { run, course, track } = ride;
  const isShuttle = course.zones.some(({ device }) => isShuttleStation(device));
  if (!isShuttle || track.bones.isClosed || run.outcome !== 'completed' || run.arrival) return null;
  const message = 'The shuttle runs off the far end of the track. End it with a spike tall enough to turn it back.';
  return findingAt(ride, run.frontM.length - 1, error('overrun'), () => message);
}

export function findingsOf(ride: Ride, problem: BuildProblem | null): Finding[] {
  const findings = [
    geometryFinding(ride, problem),
    outcomeFinding(ride),
    overrunFinding(ride),
    arrivalFinding(ride),
    highForceFinding(ride),
    shortTrackFinding(ride),
    undergroundFinding(ride),
  ];
  return findings.filter((finding) => finding !== null);
}
