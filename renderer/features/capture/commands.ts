import { Camera, Clapperboard } from 'lucide-react';
import { hasTrack } from '../../state/results/rideStore';
import { defineCommands } from '../../view/registry/command';
import { EVERYWHERE } from '../../view/registry/keyModes';
import { askAboutStill, askAboutVideo } from './exports';

/** With no working 3D view these still open their dialogs, which say why they cannot go on. */
export const CAPTURE_COMMANDS = defineCommands({
  exportStill: {
    label: 'Export Still…',
    otherWords: 'photo picture screenshot image',
    icon: Camera,
    keys: ['F12'],
    modes: EVERYWHERE,
    isEnabled: hasTrack,
    run: askAboutStill,
  },
  exportVideo: {
    label: 'Export Video…',
    icon: Clapperboard,
    keys: ['CmdOrCtrl+Shift+E'],
    modes: EVERYWHERE,
    isEnabled: hasTrack,
    run: askAboutVideo,
  },
});
