import { BookOpen, House } from 'lucide-react';
import { showDialog } from '../../kit/dialogs';
import { BUNDLED_COASTERS } from '../../state/files/bundled';
import { openExample } from '../../state/files/fileActions';
import { type Command, defineCommands } from '../../view/registry/command';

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
});
