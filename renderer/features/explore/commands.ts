import type { Action } from '../../../shared/studies';
import { leaveRide } from '../../state/playback/playback';
import { hasTrack } from '../../state/results/rideStore';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { IN_EXPLORE, WITH_CHARTS } from '../../view/registry/keyModes';
import { useScene } from '../../view/sceneStore';
import {
  editSectionUnderfoot,
  enterExplore,
  isExploring,
  liveStatus,
  pendingActions,
  sectionIdUnderfoot,
  useExplore,
} from './exploreStore';
import { pinCamera, pinSensor } from './pinning';

const isLive = (): boolean => liveStatus() !== null;

const action = (label: string, key: string, name: Action): Command => ({
  label,
  keys: [key],
  modes: IN_EXPLORE,
  isEnabled: isLive,
  run: () => pendingActions.push(name),
});

export const EXPLORE_COMMANDS = defineCommands({
  explore: {
    label: 'Explore',
    keys: ['Shift+E'],
    modes: WITH_CHARTS,
    isEnabled: () => hasTrack() && useScene.getState().getRoot !== null,
    isChecked: isExploring,
    run: () => (isExploring() ? leaveRide() : enterExplore()),
  },
  exploreJump: action('Jump to What You Aim At', 'Space', 'jump'),
  editUnderfoot: {
    label: 'Edit the Section Underfoot',
    keys: ['Enter'],
    modes: IN_EXPLORE,
    isEnabled: () => sectionIdUnderfoot() !== null,
    run: editSectionUnderfoot,
  },
  pinCamera: {
    label: 'Pin a Camera',
    keys: ['C'],
    modes: IN_EXPLORE,
    isEnabled: isLive,
    run: () => pinCamera(liveStatus()?.aim ?? null),
  },
  pinSensor: {
    label: 'Pin a Sensor',
    keys: ['V'],
    modes: IN_EXPLORE,
    isEnabled: isLive,
    run: () => pinSensor(liveStatus()?.aim ?? null),
  },
  exploreTether: action('Tie or Untie the Tether', 'T', 'tether'),
  exploreThrow: action('Throw an Article', 'G', 'throw'),
  exploreDrive: action('Call the Hover Cart', 'H', 'drive'),
  exploreSail: action('Go to the Boat', 'B', 'sail'),
  exploreBoard: action('Get In or Out', 'E', 'board'),
  exploreDock: action('Dock or Cast Off', 'F', 'dock'),
  exploreView: {
    label: 'View from the Vehicle’s Seat',
    keys: ['K'],
    modes: IN_EXPLORE,
    isEnabled: isLive,
    ...toggling(useExplore, 'isInSeat'),
  },
  exploreRestart: action('Back to the Start', 'R', 'restart'),
});

export type ExploreCommandId = keyof typeof EXPLORE_COMMANDS;

/** The status changes at every step, but the commands depend on little of it. */
export const EXPLORE_COMMAND_STORE = {
  subscribe: (listener: () => void): (() => void) =>
    useExplore.subscribe((state, previous) => {
      const keyOf = ({ status, isInSeat }: typeof state): string => `${status?.underfoot?.kind} ${!status} ${isInSeat}`;
      if (keyOf(state) !== keyOf(previous)) listener();
    }),
};
