import { ChartBar, Fullscreen, Gauge, LocateFixed, Move3d, Sunset } from 'lucide-react';
import { isRiding, setMode, usePlayback } from '../../state/playback/playback';
import { CAMERA_LABELS, CAMERA_NAMES, useRideSettings } from '../../state/playback/rideSettings';
import { hasTrack } from '../../state/results/rideStore';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { EVERYWHERE, IN_RIDE } from '../../view/registry/keyModes';
import {
  chooseCamera,
  isLookingAhead,
  lookAhead,
  nextCamera,
  turnLook,
  useLook,
  widenView,
} from '../../view/rideCameras/viewpoint';
import { toggleFullScreen } from './fullScreen';

const LOOK_STEP_DEG = 10;
const WIDENING_STEP = 1.06;

const lookCommand = (label: string, key: string, right: number, up: number): Command => ({
  label,
  keys: [key],
  modes: IN_RIDE,
  isEnabled: isRiding,
  run: () => turnLook(useLook.getState(), right * LOOK_STEP_DEG, up * LOOK_STEP_DEG),
});

const displayCommand = (
  setting: 'showsHud' | 'showsForces' | 'showsEnergy',
): Pick<Command, 'isEnabled' | 'isChecked' | 'run'> => ({
  isEnabled: isRiding,
  ...toggling(useRideSettings, setting),
});

export const CAMERA_COMMANDS: Record<string, Command> = Object.fromEntries(
  CAMERA_NAMES.map((camera): [string, Command] => [
    `camera-${camera}`,
    {
      label: `${CAMERA_LABELS[camera]} Camera`,
      isEnabled: hasTrack,
      isChecked: () => useRideSettings.getState().camera === camera,
      run() {
        chooseCamera(camera);
        if (!isRiding()) setMode('ride');
      },
    },
  ]),
);

export const RIDE_VIEW_COMMANDS = defineCommands({
  nextCamera: { label: 'Next Camera', keys: ['K'], modes: IN_RIDE, isEnabled: isRiding, run: nextCamera },
  lookLeft: lookCommand('Look Left', 'A', -1, 0),
  lookRight: lookCommand('Look Right', 'D', 1, 0),
  lookUp: lookCommand('Look Up', 'W', 0, 1),
  lookDown: lookCommand('Look Down', 'S', 0, -1),
  lookAhead: {
    label: 'Look Ahead',
    icon: LocateFixed,
    keys: ['Z'],
    modes: IN_RIDE,
    isEnabled: () => isRiding() && !isLookingAhead(useLook.getState()),
    run: lookAhead,
  },
  narrowView: {
    label: 'Closer View',
    keys: ['Plus', '='],
    modes: IN_RIDE,
    isEnabled: isRiding,
    run: () => widenView(1 / WIDENING_STEP),
  },
  widenView: {
    label: 'Wider View',
    keys: ['-'],
    modes: IN_RIDE,
    isEnabled: isRiding,
    run: () => widenView(WIDENING_STEP),
  },
  levelHorizon: {
    label: 'Level Horizon',
    icon: Sunset,
    keys: ['T'],
    modes: IN_RIDE,
    isEnabled: () => isRiding() && useRideSettings.getState().camera === 'rider',
    ...toggling(useRideSettings, 'hasLevelHorizon'),
  },
  hud: { label: 'Head-Up Display', icon: Gauge, keys: ['H'], modes: IN_RIDE, ...displayCommand('showsHud') },
  forceArrows: { label: 'Force Arrows', icon: Move3d, keys: ['G'], modes: IN_RIDE, ...displayCommand('showsForces') },
  energyBars: { label: 'Energy Bars', icon: ChartBar, keys: ['E'], modes: IN_RIDE, ...displayCommand('showsEnergy') },
  fullScreen: {
    label: 'Ride in Full Screen',
    icon: Fullscreen,
    keys: ['F11'],
    modes: EVERYWHERE,
    isEnabled: hasTrack,
    isChecked: () => usePlayback.getState().isFullScreen,
    run: toggleFullScreen,
  },
});
