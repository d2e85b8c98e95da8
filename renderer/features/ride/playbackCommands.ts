import { ArrowRightFromLine, Play, Repeat, SkipBack, StepBack, StepForward, VolumeX } from 'lucide-react';
import {
  changeRate,
  isRiding,
  leaveRide,
  playFromSelection,
  RATES,
  seek,
  selectedSpan,
  setMode,
  stepFrames,
  togglePlaying,
  usePlayback,
} from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { hasTrack } from '../../state/results/rideStore';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { except, WITH_CHARTS } from '../../view/registry/keyModes';
import { nextRow, nextSeat } from '../../view/rideCameras/viewpoint';

const SKIP_S = 1;

const skip = (byS: number): void => seek(usePlayback.getState().timeS + byS);
const hasRiddenSelection = (): boolean => selectedSpan() !== null;

function rideFromSelection(): void {
  if (!isRiding()) setMode('ride');
  playFromSelection();
}

export const RIDE_COMMANDS = defineCommands({
  ride: {
    label: 'Ride',
    keys: ['R'],
    modes: WITH_CHARTS,
    isEnabled: hasTrack,
    isChecked: isRiding,
    run: () => (isRiding() ? leaveRide() : setMode('ride')),
  },
  rideSelection: {
    label: 'Ride from the Selection',
    keys: ['Shift+R'],
    modes: WITH_CHARTS,
    isEnabled: hasRiddenSelection,
    run: rideFromSelection,
  },
  play: {
    label: 'Play or Pause',
    icon: Play,
    keys: ['Space'],
    modes: WITH_CHARTS,
    isEnabled: hasTrack,
    run: togglePlaying,
  },
  playSelection: {
    label: 'Play from the Selection',
    icon: ArrowRightFromLine,
    keys: ['Shift+Space'],
    modes: WITH_CHARTS,
    isEnabled: hasRiddenSelection,
    run: playFromSelection,
  },
  loop: {
    label: 'Loop the Selection or Ride',
    icon: Repeat,
    keys: ['L'],
    modes: WITH_CHARTS,
    isEnabled: hasTrack,
    ...toggling(usePlayback, 'isLooping'),
  },
  rewind: {
    label: 'Back to the Start',
    icon: SkipBack,
    keys: ['Home'],
    modes: WITH_CHARTS,
    isEnabled: hasTrack,
    run: () => seek(0),
  },
  skipBack: {
    label: 'Back One Second',
    keys: ['Left'],
    modes: except(WITH_CHARTS, 'keyframes', 'support', 'node'),
    isEnabled: hasTrack,
    run: () => skip(-SKIP_S),
  },
  skipAhead: {
    label: 'Ahead One Second',
    keys: ['Right'],
    modes: except(WITH_CHARTS, 'keyframes', 'support', 'node'),
    isEnabled: hasTrack,
    run: () => skip(SKIP_S),
  },
  stepBack: {
    label: 'Back One Frame',
    icon: StepBack,
    keys: [','],
    modes: WITH_CHARTS,
    isEnabled: hasTrack,
    run: () => stepFrames(-1),
  },
  stepAhead: {
    label: 'Ahead One Frame',
    icon: StepForward,
    keys: ['.'],
    modes: WITH_CHARTS,
    isEnabled: hasTrack,
    run: () => stepFrames(1),
  },
  slower: { label: 'Play Slower', keys: ['['], modes: except(WITH_CHARTS, 'brush'), run: () => changeRate(-1) },
  faster: { label: 'Play Faster', keys: [']'], modes: except(WITH_CHARTS, 'brush'), run: () => changeRate(1) },
  nextRow: { label: 'Next Row', keys: ['C'], modes: WITH_CHARTS, isEnabled: hasTrack, run: nextRow },
  nextSeat: { label: 'Next Seat', keys: ['V'], modes: WITH_CHARTS, isEnabled: hasTrack, run: nextSeat },
  mute: {
    label: 'Mute',
    icon: VolumeX,
    keys: ['Shift+M'],
    modes: WITH_CHARTS,
    ...toggling(useRideSettings, 'isMuted'),
  },
});

export const RATE_COMMANDS: Record<string, Command> = Object.fromEntries(
  RATES.map((rate): [string, Command] => [
    `rate-${rate}`,
    {
      label: `Play at ${rate}×`,
      isChecked: () => usePlayback.getState().rate === rate,
      run: () => usePlayback.setState({ rate }),
    },
  ]),
);
