import type { ReactNode } from 'react';
import { closeDialog } from '../../kit/dialogs';
import { FinderDialog } from '../../kit/widgets/FinderDialog';
import { type Command, isEnabled, runCommand } from '../../view/registry/command';
import { currentKeyOf } from '../../view/registry/currentKeyMode';
import { commandGroups, declared } from '../../view/registry/features';

function choose(command: Command): void {
  closeDialog();
  // After the dialog has handed the focus back, which a command may want to move.
  setTimeout(() => runCommand(command));
}

export function CommandPalette(): ReactNode {
  const items = Object.entries({
    ...Object.fromEntries(commandGroups()),
    Settings: declared('settings').flat(),
  }).flatMap(([group, members]) =>
    Object.values<Command>(members).map((command) => ({
      group,
      label: command.label,
      otherWords: command.otherWords,
      keys: currentKeyOf(command),
      isDisabled: !isEnabled(command),
      choose: () => choose(command),
    })),
  );
  return (
    <FinderDialog
      title="Find a command"
      placeholder="Type a command, a piece or a setting…"
      emptyText="No command matches."
      items={items}
    />
  );
}
