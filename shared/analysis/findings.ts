// What went wrong on a ride, where, and what might help.
import type { Train } from '../design/settings';
import { quoted } from '../errors';
import { MAX_RIDE_S, type Run, trainSpanM } from '../ride/simulate';
import { STEP_S } from '../ride/stepper';
import { boneCount, placeOnTrack, readBone } from '../track/bones';
import { type BuildProblem, sectionAt, type Track } from '../track/buildTrack';
import { Frame } from '../track/frame';
import { describeSpeed, GRAVITY_MPS2 } from '../units';

export interface Finding {
  rule: string;
  severity: 'error' | 'warning';
  message: string;
  timeS: number;
  distanceM: number;
  row: number;
  sectionId: string;
}

interface Ride {
  track: Track;
  train: Train;
  run: Run;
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

function outcomeFinding(ride: Ride): Finding | null {
  const { outcome, rollbackStep, frontM } = ride.run;
  const end = frontM.length - 1;
  if (rollbackStep !== null && outcome === 'completed') {
    return findingAt(
      ride,
      rollbackStep,
      warning('shuttle'),
      (place) => `The train turns back at ${place}, and ends its ride as a shuttle.`,
    );
  }
  if (rollbackStep !== null) {
    const hint = 'Lower that part, or give the train more speed before it.';
    return findingAt(
      ride,
      rollbackStep,
      error('rollback'),
      (place) => `The train stalls at ${place}, and rolls back. ${hint}`,
    );
  }
  switch (outcome) {
    case 'valleyed':
      return findingAt(
        ride,
        end,
        error('stall'),
        (place) => `The train runs out of speed at ${place}. It needs a lift, a launch or a slope.`,
      );
    case 'stopped':
      return findingAt(ride, end, error('held'), (place) => `The train is held at ${place}, and is never released.`);
    case 'ran-off-end':
      return findingAt(ride, end, error('ran-off-end'), () => 'The train rolls backwards off the start of the track.');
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

function shortTrackFinding(ride: Ride): Finding | null {
  if (trainSpanM(ride.train) <= ride.track.bones.lengthM) return null;
  return findingAt(ride, 0, warning('short-track'), () => 'The track is shorter than the train.');
}

function undergroundFinding({ track, run }: Ride): Finding | null {
  const frame = new Frame();
  let lowestM = UNDERGROUND_M;
  let distanceM = Number.NaN;
  for (let bone = 0; bone < boneCount(track.bones); bone++) {
    const heightM = readBone(track.bones.data, bone, frame).position.y;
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

export function findingsOf(ride: Ride, problem: BuildProblem | null): Finding[] {
  const findings = [
    geometryFinding(ride, problem),
    outcomeFinding(ride),
    arrivalFinding(ride),
    shortTrackFinding(ride),
    undergroundFinding(ride),
  ];
  return findings.filter((finding) => finding !== null);
}
