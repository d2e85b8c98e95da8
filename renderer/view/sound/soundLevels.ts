// How loud and how high each sound of the ride is, at any time.
import { PerspectiveCamera, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { clamp } from '../../../shared/core';
import { carOfRow } from '../../../shared/dynamics';
import { sampleAt } from '../../state/results/sampling';
import { poseCamera, type Viewpoint } from '../rideCameras/poseCamera';
import { subjectAt } from '../rideCameras/subject';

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

const camera = new PerspectiveCamera();
const subject = new Vector3();

/** Sound is heard from where the camera is. */
export function listenerAt(view: RideView, timeS: number, viewpoint: Viewpoint): Listener {
  if (viewpoint.camera === 'rider') return ON_BOARD;
  poseCamera(view, timeS, viewpoint, camera);
  const rangeM = camera.position.distanceTo(subjectAt(view, timeS, subject));
  return { isCarried: viewpoint.camera === 'chase', rangeM };
}
