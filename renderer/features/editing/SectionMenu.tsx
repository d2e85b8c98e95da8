import { ContextMenu } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { Keys } from '../../kit/widgets/Hint';
import { type Command, runCommand } from '../../view/registry/command';
import { useCommandState } from '../../view/registry/commandState';
import { commandOf } from '../../view/registry/features';

export const SECTION_MENU = [
  ['rename', 'frame'],
  ['cut', 'copy', 'paste', 'duplicate', 'delete'],
  ['mirror', 'autoBank', 'flow', 'smooth', 'toSpline', 'toForceCurves', 'split'],
  ['solve', 'fix', 'pin', 'slack', 'replace', 'toConnector', 'saveElement'],
  ['addSwitch', 'rejoin'],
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
          {SECTION_MENU.map((ids, index) => (
            <Fragment key={ids[0]}>
              {index > 0 && <ContextMenu.Separator />}
              {ids.map((id) => (
                <Item key={id} command={commandOf(id)} />
              ))}
            </Fragment>
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
