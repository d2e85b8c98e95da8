import {
  BookOpen,
  Camera,
  Clapperboard,
  Download,
  FilePlus2,
  FolderOpen,
  House,
  Keyboard,
  LifeBuoy,
  Save,
  Search,
} from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { IS_IN_BROWSER } from '../../kit/edition';
import { BUNDLED_COASTERS } from '../../state/files/bundled';
import { closeWindow, newDesign, open, openExample } from '../../state/files/fileActions';
import { offerRecoveries } from '../../state/files/recovery';
import { exportReport } from '../../state/files/reportExport';
import { save } from '../../state/files/saving';
import { useRide } from '../../state/results/rideStore';
import { type Command, defineCommands } from '../../view/registry/command';
import { EVERYWHERE } from '../../view/registry/keyModes';
import { askAboutStill, askAboutVideo } from '../capture/exports';

export const hasTrack = (): boolean => useRide.getState().view !== null;

export const FILE_COMMANDS = defineCommands({
  new: { label: 'New', icon: FilePlus2, keys: ['CmdOrCtrl+N'], modes: EVERYWHERE, isGlobal: true, run: newDesign },
  open: {
    label: 'Open…',
    icon: FolderOpen,
    keys: ['CmdOrCtrl+O'],
    modes: EVERYWHERE,
    isGlobal: true,
    run: () => open(),
  },
  recover: {
    label: 'Recover Unsaved Work…',
    otherWords: 'autosave crash restore lost',
    icon: LifeBuoy,
    run: offerRecoveries,
  },
  save: { label: 'Save', icon: Save, keys: ['CmdOrCtrl+S'], modes: EVERYWHERE, isGlobal: true, run: () => save() },
  saveAs: {
    label: 'Save As…',
    keys: ['CmdOrCtrl+Shift+S'],
    modes: EVERYWHERE,
    isGlobal: true,
    run: () => save({ asNewFile: true }),
  },
  export: {
    label: 'Export G-Force CSV…',
    icon: Download,
    keys: ['CmdOrCtrl+E'],
    modes: EVERYWHERE,
    isGlobal: true,
    isEnabled: hasTrack,
    run: () => exportReport('seat'),
  },
});

/** A page cannot close its tab. */
export const WINDOW_COMMANDS: Record<string, Command> = IS_IN_BROWSER
  ? {}
  : {
      quit: {
        label: 'Quit',
        keys: ['CmdOrCtrl+Q', 'CmdOrCtrl+W'],
        modes: EVERYWHERE,
        isGlobal: true,
        run: closeWindow,
      },
    };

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

export const EXAMPLE_COMMANDS: Record<string, Command> = Object.fromEntries(
  BUNDLED_COASTERS.map(({ stem, name, kind }) => [
    `example-${stem}`,
    { label: `${name} (${kind})`, run: () => openExample(stem) },
  ]),
);

export const HELP_COMMANDS = defineCommands({
  manual: {
    label: 'Manual',
    otherWords: 'help about version docs',
    icon: BookOpen,
    run: () => showDialog({ kind: 'manual' }),
  },
  welcome: { label: 'Welcome and Examples', icon: House, run: () => showDialog({ kind: 'welcome' }) },
  commands: {
    label: 'Find a Command…',
    icon: Search,
    keys: ['CmdOrCtrl+K', 'CmdOrCtrl+Shift+P'],
    modes: EVERYWHERE,
    isGlobal: true,
    run: () => showDialog({ kind: 'commands' }),
  },
  shortcuts: {
    label: 'Keyboard Shortcuts',
    icon: Keyboard,
    keys: ['F1', '?'],
    modes: EVERYWHERE,
    run: () => showDialog({ kind: 'shortcuts' }),
  },
});
