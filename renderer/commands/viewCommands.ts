import { Box, Maximize, Play, SkipBack } from 'lucide-react';
import type { Channel } from '../../shared/protocol';
import { rowCount } from '../../shared/ride/train';
import { CHANNEL_NAMES, CHANNELS } from '../display/channels';
import { type Theme, type UnitSystem, usePreferences } from '../display/preferences';
import { selectedIds } from '../editing/selection';
import { seek, setMode, togglePlaying, usePlayback } from '../ride/playback';
import { chooseRow, useRide } from '../ride/rideStore';
import { frameSections, nudgeCamera, showView, toggleProjection } from '../viewport/cameraCommands';
import { useCamera, type ViewName } from '../viewport/cameraStore';
import { type Command, defineCommands } from './command';
import { hasTrack } from './fileCommands';

const SKIP_S = 1;
const ORBIT_STEP_DEG = 15;
const ZOOM_STEP = 1.3;

const viewCommand = (label: string, name: ViewName, key: string): Command => ({
  label,
  keys: [key],
  isChecked: () => useCamera.getState().viewName === name,
  run: () => showView(name),
});

const themeCommand = (label: string, theme: Theme): Command => ({
  label,
  isChecked: () => usePreferences.getState().theme === theme,
  run: () => usePreferences.setState({ theme }),
});

const unitsCommand = (label: string, units: UnitSystem): Command => ({
  label,
  isChecked: () => usePreferences.getState().units === units,
  run: () => usePreferences.setState({ units }),
});

export const VIEW_COMMANDS = defineCommands({
  frame: { label: 'Frame Selection', icon: Maximize, keys: ['F'], run: () => frameSections(selectedIds()) },
  frameAll: { label: 'Frame Whole Track', keys: ['Shift+F'], run: () => frameSections([]) },
  orbitLeft: { label: 'Orbit Left', keys: ['4'], run: () => nudgeCamera({ roundDeg: -ORBIT_STEP_DEG }) },
  orbitRight: { label: 'Orbit Right', keys: ['6'], run: () => nudgeCamera({ roundDeg: ORBIT_STEP_DEG }) },
  orbitUp: { label: 'Orbit Up', keys: ['8'], run: () => nudgeCamera({ downDeg: -ORBIT_STEP_DEG }) },
  orbitDown: { label: 'Orbit Down', keys: ['2'], run: () => nudgeCamera({ downDeg: ORBIT_STEP_DEG }) },
  zoomIn: { label: 'Zoom In', keys: ['Plus', '='], run: () => nudgeCamera({ distanceFactor: 1 / ZOOM_STEP }) },
  zoomOut: { label: 'Zoom Out', keys: ['-'], run: () => nudgeCamera({ distanceFactor: ZOOM_STEP }) },
  viewFree: viewCommand('3D View', 'free', '0'),
  viewFront: viewCommand('Front View', 'front', '1'),
  viewSide: viewCommand('Side View', 'side', '3'),
  viewTop: viewCommand('Top View', 'top', '7'),
  orthographic: {
    label: 'Orthographic',
    icon: Box,
    keys: ['5'],
    isChecked: () => useCamera.getState().isOrthographic,
    run: toggleProjection,
  },
});

export const PREFERENCE_COMMANDS = defineCommands({
  metric: unitsCommand('Metric Units', 'metric'),
  imperial: unitsCommand('Imperial Units', 'imperial'),
  darkTheme: themeCommand('Dark Theme', 'dark'),
  lightTheme: themeCommand('Light Theme', 'light'),
  systemTheme: themeCommand('System Theme', 'system'),
});

const heatMapCommand = (heatMap: Channel | null, index: number): [string, Command] => [
  `heat-${heatMap ?? 'off'}`,
  {
    label: `Heat Map: ${heatMap ? CHANNELS[heatMap].label : 'Off'}`,
    keys: [`CmdOrCtrl+${index + 1}`],
    isChecked: () => usePreferences.getState().heatMap === heatMap,
    run: () => usePreferences.setState({ heatMap }),
  },
];

export const HEAT_MAP_COMMANDS: Record<string, Command> = Object.fromEntries(
  [null, ...CHANNEL_NAMES].map(heatMapCommand),
);

function nextRow(): void {
  const { view, row } = useRide.getState();
  if (view) chooseRow(((row ?? view.row) % rowCount(view.train)) + 1);
}

function nextSeat(): void {
  const seats = useRide.getState().view?.train.seatsPerRow ?? 1;
  usePlayback.setState(({ seat }) => ({ seat: (seat ?? -1) + 1 < seats ? (seat ?? -1) + 1 : null }));
}

const isRiding = (): boolean => usePlayback.getState().mode === 'ride';
const skip = (byS: number): void => seek(usePlayback.getState().timeS + byS);

export const RIDE_COMMANDS = defineCommands({
  ride: {
    label: 'Ride in First Person',
    keys: ['R'],
    isEnabled: hasTrack,
    isChecked: isRiding,
    run: () => setMode(isRiding() ? 'build' : 'ride'),
  },
  play: { label: 'Play or Pause', icon: Play, keys: ['Space'], isEnabled: hasTrack, run: togglePlaying },
  rewind: { label: 'Back to the Start', icon: SkipBack, keys: ['Home'], isEnabled: hasTrack, run: () => seek(0) },
  skipBack: { label: 'Back One Second', keys: ['Left'], isEnabled: hasTrack, run: () => skip(-SKIP_S) },
  skipAhead: { label: 'Ahead One Second', keys: ['Right'], isEnabled: hasTrack, run: () => skip(SKIP_S) },
  nextRow: { label: 'Next Row', keys: ['C'], isEnabled: hasTrack, run: nextRow },
  nextSeat: { label: 'Next Seat', keys: ['V'], isEnabled: isRiding, run: nextSeat },
});
