import { Command as Finder } from 'cmdk';
import type { ReactNode } from 'react';
import { closeDialog } from '../shell/dialogs';
import { Keys } from '../widgets/Hint';
import { Modal } from '../widgets/Modal';
import { type Command, isEnabled, runCommand } from './command';
import { currentKeyOf } from './currentMode';
import { COMMAND_GROUPS } from './registry';
import { SETTING_COMMANDS } from './settingCommands';
import './commands.css';

/** Every word typed must appear. A match at the start of a word ranks higher. */
function score(label: string, search: string, otherWords: string[] = []): number {
  const text = ` ${[label, ...otherWords].join(' ').toLowerCase()}`;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (!words.every((word) => text.includes(word))) return 0;
  return (words.every((word) => text.includes(` ${word}`)) ? 1 : 0.5) - label.length / 1000;
}

function choose(command: Command): void {
  closeDialog();
  // After the dialog has handed the focus back, which a command may want to move.
  setTimeout(() => runCommand(command));
}

export function CommandPalette(): ReactNode {
  const commands = Object.entries({ ...COMMAND_GROUPS, Settings: SETTING_COMMANDS }).flatMap(([group, members]) =>
    Object.values<Command>(members).map((command) => ({ group, command, key: currentKeyOf(command) })),
  );
  return (
    <Modal title="Find a command" className="command-palette" hasHiddenTitle>
      <Finder label="Find a command" filter={score} loop>
        <Finder.Input placeholder="Type a command, a piece or a setting…" />
        <Finder.List>
          <Finder.Empty>No command matches.</Finder.Empty>
          {commands.map(({ group, command, key }) => (
            <Finder.Item
              key={command.label}
              value={command.label}
              keywords={command.otherWords?.split(' ')}
              disabled={!isEnabled(command)}
              onSelect={() => choose(command)}
            >
              <span className="command-group">{group}</span>
              <span className="grow">{command.label}</span>
              {key && <Keys keys={key} />}
            </Finder.Item>
          ))}
        </Finder.List>
      </Finder>
    </Modal>
  );
}
