// How loud and how high each sound of the ride is, at any time.
import { PerspectiveCamera, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { carOfRow, STEPS_PER_SECOND } from '../../../shared/dynamics';
import { carriedSpeedAt, sampleAt, stepAt } from '../../state/results/sampling';
import { poseCamera, type Viewpoint } from '../rideCameras/poseCamera';
import { subjectAt } from '../rideCameras/subject';
import { runTimesAt } from '../scene/train/trainPoses';
import { mixed, nearnessAt, pitchAt, SILENCE, type SoundLevels, share } from './levels';
import { machineSoundsAt } from './machineSounds';

interface Listener {
  /** Whether it travels with the train, and so has the wind in its ears. */
  isCarried: boolean;
  rangeM: number;
}

export const ON_BOARD: Listener = { isCarried: true, rangeM: 0 };

/** Wind and wheels are at their loudest from these on. A drop's rush has no wheels to mask it. */
const FULL = { speedMps: 35, carriedMps: 14, wheelG: 4, launchG: 0.8, brakeG: 0.5, splashMps: 14, immersionM: 0.1 };
/** Between the teeth of the anti-rollback rack. */
const RACK_PITCH_M = 0.45;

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
  const nearness = nearnessAt(listener.rangeM);
  const pitch = pitchAt(rate);
  const rush = Math.max(pace, share(carriedSpeedAt(view, timeS) ?? 0, FULL.carriedMps));
  return {
    ...SILENCE,
    // The pressure of the air on the ears goes as the square of the speed.
    wind: { gain: listener.isCarried ? rush * rush : 0, frequencyHz: pitch * (350 + 1100 * rush) },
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

/** A train as it is heard from a place. `timeS` is when its coaster's own run does what it is doing. */
export function heardFrom(place: Vector3, view: RideView, timeS: number, rate = 1): SoundLevels {
  const rangeM = place.distanceTo(subjectAt(view, timeS, subject));
  return soundLevelsAt(view, timeS, { isCarried: false, rangeM }, rate);
}

/** The ridden train, and its switches and moving track, all from one range. */
export const soundFromAfar = (view: RideView, timeS: number, rangeM: number, rate: number): SoundLevels =>
  mixed(
    soundLevelsAt(view, timeS, { isCarried: false, rangeM }, rate),
    ...machineSoundsAt(view, view.moves, stepAt(view, timeS), () => rangeM, rate),
  );

/** The ridden train, those of the other coasters, and all track that moves, heard from where the camera is. */
export function rideSoundAt(
  view: RideView,
  others: readonly { view: RideView; dispatchS: number }[],
  timeS: number,
  viewpoint: Viewpoint,
  rate = 1,
): SoundLevels {
  const isAboard = viewpoint.camera === 'rider';
  if (!isAboard || others.length > 0 || view.network) poseCamera(view, timeS, viewpoint, camera);
  const rangeM = camera.position.distanceTo(subjectAt(view, timeS, subject));
  const listener = isAboard ? ON_BOARD : { isCarried: viewpoint.camera === 'chase', rangeM };
  const passing = others.flatMap((other) =>
    runTimesAt(other.view, timeS - other.dispatchS).map((runS) => heardFrom(camera.position, other.view, runS, rate)),
  );
  const machines = [{ view, dispatchS: 0 }, ...others].flatMap((each) => {
    const step = (timeS - each.dispatchS) * STEPS_PER_SECOND;
    const rangeToM = (place: Vector3): number => place.distanceTo(camera.position);
    return machineSoundsAt(each.view, each.view.moves, step, rangeToM, rate);
  });
  return mixed(soundLevelsAt(view, timeS, listener, rate), ...passing, ...machines);
}
