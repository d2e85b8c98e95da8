import { leaveRide, usePlayback } from '../../state/playback/playback';
import type { Binding } from '../../view/registry/command';
import { IN_RIDE } from '../../view/registry/keyModes';

function leaveFullScreenOrRide(): void {
  if (usePlayback.getState().isFullScreen) usePlayback.setState({ isFullScreen: false });
  else leaveRide();
}

export const RIDE_KEYS: Binding[] = [
  { label: 'Leave full screen, then the ride', keys: ['Escape'], modes: IN_RIDE, press: leaveFullScreenOrRide },
];
