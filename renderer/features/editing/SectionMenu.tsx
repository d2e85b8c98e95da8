import { ContextMenu } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { Keys } from '../../kit/widgets/Hint';
import { type Command, runCommand } from '../../view/registry/command';
import { useCommandState } from '../../view/registry/commands';
import { VIEW_COMMANDS } from '../camera/commands';
import { ELEMENT_COMMANDS } from '../curves/commands';
import { SHAPING_COMMANDS } from '../solving/commands';
import { EDIT_COMMANDS, TRACK_COMMANDS } from './commands';

const GROUPS = [
  [EDIT_COMMANDS.rename, VIEW_COMMANDS.frame],
  [EDIT_COMMANDS.cut, EDIT_COMMANDS.copy, EDIT_COMMANDS.paste, EDIT_COMMANDS.duplicate, EDIT_COMMANDS.delete],
  [
    TRACK_COMMANDS.mirror,
    TRACK_COMMANDS.autoBank,
    TRACK_COMMANDS.smooth,
    TRACK_COMMANDS.toSpline,
    TRACK_COMMANDS.split,
  ],
  [...Object.values<Command>(SHAPING_COMMANDS), ...Object.values<Command>(ELEMENT_COMMANDS)],
];

function Item({ command }: { command: Command }): ReactNode {
  const { isEnabled, key } = useCommandState(command);
  // After the menu has handed the focus back, which a command may want to move.
  const choose = (): void => void setTimeout(() => runCommand(command));
  return (
    <ContextMenu.Item className="row" disabled={!isEnabled} onSelect={choose}>
      <span className="grow">{command.label}</span>
      {key && <Keys keys={key} />}
    </ContextMenu.Item>
  );
}

/** The right-click menu of the section list. */
export function SectionMenu({ children }: { children: ReactNode }): ReactNode {
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" collisionPadding={8} onCloseAutoFocus={(event) => event.preventDefault()}>
          {GROUPS.map((commands, index) => (
            <Fragment key={commands[0].label}>
              {index > 0 && <ContextMenu.Separator />}
              {commands.map((command) => (
                <Item key={command.label} command={command} />
              ))}
            </Fragment>
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
