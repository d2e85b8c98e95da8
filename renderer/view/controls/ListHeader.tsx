import type { ReactNode } from 'react';
import type { Command } from '../registry/command';
import { CommandButton } from './CommandButton';

interface Props {
  title: string;
  commands: readonly Command[];
  /** Shown in the place of the title. */
  children?: ReactNode;
}

/** The title of a list, with the commands that act on it. */
export function ListHeader({ title, commands, children }: Props): ReactNode {
  return (
    <header className="pane-header">
      {children || <h2 className="caption grow">{title}</h2>}
      {commands.map((command) => (
        <CommandButton key={command.label} command={command} className="icon-button small" />
      ))}
    </header>
  );
}
