// Plays the ride through the speakers, wherever the playhead goes.
import { usePlayback } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { visibleNeighbours } from '../../state/results/neighbourRides';
import { useRide } from '../../state/results/rideStore';
import { currentViewpoint } from '../rideCameras/viewpoint';
import { useScene } from '../sceneStore';
import { mixed, type SoundLevels } from './levels';
import { rideSoundAt, soundFromAfar } from './soundLevels';
import { GLIDE_S, Synthesiser } from './synthesiser';

/** While building, the train is heard from across the site. */
const ONLOOKER_M = 25;
/** How long the sound lasts after the playhead's last move: briefly for a scrub, and past a slow frame in play. */
const HOLD_S = { scrubbing: 0.12, playing: 1 };
/** A running context keeps a thread and the sound card awake. */
const SLEEP_AFTER_MS = 2000;

class Speakers {
  private readonly context = new AudioContext({ latencyHint: 'balanced' });
  private readonly synthesiser = new Synthesiser(this.context);
  private sleepTimer: ReturnType<typeof setTimeout> | undefined;

  sound(levels: SoundLevels, gain: number, holdS: number): void {
    const { context, synthesiser } = this;
    clearTimeout(this.sleepTimer);
    this.sleepTimer = setTimeout(() => context.suspend().catch(ignore), SLEEP_AFTER_MS);
    if (context.state !== 'running') {
      context.resume().catch(ignore);
      return;
    }
    synthesiser.follow(levels, context.currentTime);
    this.fadeTo(gain).setTargetAtTime(0, context.currentTime + holdS, GLIDE_S);
  }

  fadeTo(gain: number): AudioParam {
    const { currentTime } = this.context;
    return this.synthesiser.output.gain.cancelScheduledValues(currentTime).setTargetAtTime(gain, currentTime, GLIDE_S);
  }
}

/** With no audio device a context cannot be started or stopped, and the ride is simply silent. */
function ignore(): void {}

let speakers: Speakers | undefined;

function followPlayhead(hasMoved: boolean): void {
  const { mode, timeS, isPlaying, rate } = usePlayback.getState();
  const { isMuted, volume } = useRideSettings.getState();
  const { view } = useRide.getState();
  const isRiding = mode === 'ride';
  const isAudible = (isPlaying || (isRiding && hasMoved)) && !isMuted && !useScene.getState().isCapturing;
  if (!view || !isAudible) {
    speakers?.fadeTo(0);
    return;
  }
  const levels = isRiding
    ? rideSoundAt(view, visibleNeighbours(), timeS, currentViewpoint(), rate)
    : soundFromAfar(view, timeS, ONLOOKER_M, rate);
  speakers ??= new Speakers();
  // Squared, so that equal steps of the slider sound about equal.
  speakers.sound(levels, volume * volume, isPlaying ? HOLD_S.playing : HOLD_S.scrubbing);
}

/** For Explore's moving trains and track. */
export function soundFrom([first, ...rest]: readonly SoundLevels[]): void {
  const { isMuted, volume } = useRideSettings.getState();
  if (!first || isMuted) {
    speakers?.fadeTo(0);
    return;
  }
  speakers ??= new Speakers();
  speakers.sound(mixed(first, ...rest), volume * volume, HOLD_S.playing);
}

export function startPlayingSound(): void {
  usePlayback.subscribe((state, previous) => followPlayhead(state.timeS !== previous.timeS));
  useRideSettings.subscribe(() => followPlayhead(false));
}
