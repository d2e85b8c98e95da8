// The shell's own commands: those that list the others, and Quit.

import { Keyboard, Search } from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { IS_IN_BROWSER } from '../../kit/edition';
import { closeWindow } from '../../state/files/fileActions';
import { type Command, defineCommands } from '../../view/registry/command';
import type { Feature } from '../../view/registry/feature';
import { EVERYWHERE } from '../../view/registry/keyModes';
import { CommandPalette } from './CommandPalette';
import { ShortcutSheet } from './ShortcutSheet';

/** A page cannot close its tab. */
const WINDOW_COMMANDS: Record<string, Command> = IS_IN_BROWSER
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

const LISTING_COMMANDS = defineCommands({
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

export const shellFeature: Feature = {
  commands: { File: WINDOW_COMMANDS, Help: LISTING_COMMANDS },
  menus: { 'file.quit': Object.keys(WINDOW_COMMANDS), help: Object.keys(LISTING_COMMANDS) },
  keys: { Help: IS_IN_BROWSER ? [{ label: 'Go to the menu bar', keys: ['F10'], modes: EVERYWHERE }] : [] },
  dialogs: { commands: CommandPalette, shortcuts: ShortcutSheet },
};
