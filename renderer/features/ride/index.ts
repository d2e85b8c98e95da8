// Playback, and riding with its cameras, head-up display and sound.
import { usePlayback } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import type { Feature } from '../../view/registry/feature';
import { IN_RIDE } from '../../view/registry/keyModes';
import { separated } from '../../view/registry/menuPlaces';
import { useLook } from '../../view/rideCameras/viewpoint';
import { startPlayingSound } from '../../view/sound/liveSound';
import { startFollowingFullScreen } from './fullScreen';
import { RIDE_KEYS } from './keys';
import { RATE_COMMANDS, RIDE_COMMANDS } from './playbackCommands';
import { RideLayer } from './RideCamera';
import { RideOverlay } from './RideOverlay';
import { CAMERA_COMMANDS, RIDE_VIEW_COMMANDS } from './viewCommands';

export const rideFeature: Feature = {
  commands: {
    Ride: { ...RIDE_COMMANDS, ...RATE_COMMANDS },
    'Ride view': { ...CAMERA_COMMANDS, ...RIDE_VIEW_COMMANDS },
  },
  watches: [useRideSettings, useLook],
  menus: {
    ride: separated(
      ['ride', 'rideSelection', 'fullScreen'],
      ['play', 'playSelection', 'loop'],
      [
        { label: 'Go', items: ['rewind', 'skipBack', 'skipAhead', 'stepBack', 'stepAhead'] },
        { label: 'Speed', items: ['slower', 'faster', ...Object.keys(RATE_COMMANDS)] },
      ],
      [
        { label: 'Camera', items: ['nextCamera', ...Object.keys(CAMERA_COMMANDS)] },
        {
          label: 'Look',
          items: ['lookAhead', 'lookLeft', 'lookRight', 'lookUp', 'lookDown', 'narrowView', 'widenView'],
        },
        'nextRow',
        'nextSeat',
        'levelHorizon',
      ],
      ['hud', 'forceArrows', 'energyBars', 'mute'],
    ),
  },
  keys: { 'Ride view': RIDE_KEYS },
  pointerHelp: [
    {
      title: 'Riding',
      modes: IN_RIDE,
      rows: [
        ['Look around', 'Drag'],
        ['Look ahead', 'Double-click'],
        ['Closer or wider', 'Wheel or pinch'],
      ],
    },
  ],
  sceneLayer: RideLayer,
  viewportLayers: { ride: RideOverlay },
  start() {
    startFollowingFullScreen();
    startPlayingSound();
  },
  onHostEvent(event) {
    if (event.type === 'leftFullScreen') usePlayback.setState({ isFullScreen: false });
  },
};
