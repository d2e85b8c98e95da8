// How loud and how high each sound of the ride is, at any time.
import { sum } from 'd3-array';
import { PerspectiveCamera, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { clamp } from '../../../shared/core';
import { carOfRow } from '../../../shared/dynamics';
import { sampleAt } from '../../state/results/sampling';
import { poseCamera, type Viewpoint } from '../rideCameras/poseCamera';
import { subjectAt } from '../rideCameras/subject';
import { runTimesAt } from '../scene/train/trainPoses';

export type VoiceName = 'wind' | 'wheels' | 'lift' | 'launch' | 'brakes' | 'water';

interface Level {
  /** From 0 to 1. */
  gain: number;
  /** The voice's pitch or, for the lift, its clicks a second. */
  frequencyHz: number;
}

export type SoundLevels = Record<VoiceName, Level>;

export interface Listener {
  /** Whether it travels with the train, and so has the wind in its ears. */
  isCarried: boolean;
  rangeM: number;
}

export const ON_BOARD: Listener = { isCarried: true, rangeM: 0 };

/** Wind and wheels are at their loudest from these on. */
const FULL = { speedMps: 35, wheelG: 4, launchG: 0.8, brakeG: 0.5, splashMps: 14, immersionM: 0.1 };
/** Between the teeth of the anti-rollback rack. */
const RACK_PITCH_M = 0.45;
/** Within this range the train is all round the listener. Beyond it, sound pressure falls as 1/r. */
const NEAR_M = 14;

const share = (value: number, full: number): number => clamp(value / full, 0, 1);

/** `rate` is the playback rate. Clicks follow it exactly, and pitches only in part. */
export function soundLevelsAt(view: RideView, timeS: number, listener: Listener, rate = 1): SoundLevels {
  const { wheelG, deviceG, onLift, onLaunch } = view.loads;
  const speedMps = Math.abs(sampleAt(view.channels.speed, timeS));
  const pace = share(speedMps, FULL.speedMps);
  const load = share(sampleAt(wheelG, timeS), FULL.wheelG);
  const pushG = sampleAt(deviceG, timeS);
  const immersionM = view.cars?.[0][carOfRow(view.train, view.row)].immersionM;
  const wetness = immersionM ? share(sampleAt(immersionM, timeS), FULL.immersionM) : 0;
  const splash = share(speedMps, FULL.splashMps);
  const nearness = NEAR_M / Math.max(NEAR_M, listener.rangeM);
  const pitch = rate ** 0.3;
  return {
    // The pressure of the air on the ears goes as the square of the speed.
    wind: { gain: listener.isCarried ? pace * pace : 0, frequencyHz: pitch * (350 + 1100 * pace) },
    wheels: {
      gain: nearness * (1 - wetness) * pace ** 0.8 * (0.3 + 0.7 * load),
      frequencyHz: pitch * (130 + 300 * pace + 100 * load),
    },
    lift: {
      gain: nearness * sampleAt(onLift, timeS) * share(speedMps, 1),
      frequencyHz: (rate * speedMps) / RACK_PITCH_M,
    },
    launch: {
      gain: nearness * sampleAt(onLaunch, timeS) * share(pushG, FULL.launchG),
      frequencyHz: pitch * (70 + 16 * speedMps),
    },
    brakes: {
      gain: nearness * (1 - wetness) * share(-pushG, FULL.brakeG) * share(speedMps, 4),
      frequencyHz: pitch * (2200 + 2400 * pace),
    },
    water: { gain: nearness * wetness * splash, frequencyHz: pitch * (500 + 1900 * splash) },
  };
}

/** Sounds from different trains are unrelated, so their powers add. A voice takes its pitch mostly from the loudest. */
export function mixed(first: SoundLevels, ...rest: SoundLevels[]): SoundLevels {
  const voices = (Object.keys(first) as VoiceName[]).map((name) => {
    const levels = [first, ...rest].map((each) => each[name]);
    const power = sum(levels, ({ gain }) => gain * gain);
    if (rest.length === 0 || power === 0) return [name, first[name]];
    const frequencyHz = sum(levels, (level) => level.gain * level.gain * level.frequencyHz) / power;
    return [name, { gain: Math.min(1, Math.sqrt(power)), frequencyHz }];
  });
  return Object.fromEntries(voices);
}

const camera = new PerspectiveCamera();
const subject = new Vector3();

/** A train as it is heard from a place. `timeS` is when its coaster's own run does what it is doing. */
export function heardFrom(place: Vector3, view: RideView, timeS: number, rate = 1): SoundLevels {
  const rangeM = place.distanceTo(subjectAt(view, timeS, subject));
  return soundLevelsAt(view, timeS, { isCarried: false, rangeM }, rate);
}

/** The ridden train and those of the other coasters, heard from where the camera is. */
export function rideSoundAt(
  view: RideView,
  others: readonly { view: RideView; dispatchS: number }[],
  timeS: number,
  viewpoint: Viewpoint,
  rate = 1,
): SoundLevels {
  const isAboard = viewpoint.camera === 'rider';
  if (!isAboard || others.length > 0) poseCamera(view, timeS, viewpoint, camera);
  const rangeM = camera.position.distanceTo(subjectAt(view, timeS, subject));
  const listener = isAboard ? ON_BOARD : { isCarried: viewpoint.camera === 'chase', rangeM };
  const passing = others.flatMap((other) =>
    runTimesAt(other.view, timeS - other.dispatchS).map((runS) => heardFrom(camera.position, other.view, runS, rate)),
  );
  return mixed(soundLevelsAt(view, timeS, listener, rate), ...passing);
}
