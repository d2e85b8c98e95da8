import { memo, type ReactNode } from 'react';
import { Hint } from '../../kit/widgets/Hint';
import { type Command, runCommand } from '../registry/command';
import { useCommandState } from '../registry/commandState';

interface Props {
  command: Command;
  /** With none, the button is its icon alone. */
  text?: string;
  className?: string;
}

export const CommandButton = memo(function CommandButton({
  command,
  text,
  className = text ? 'button' : 'icon-button',
}: Props): ReactNode {
  const { isEnabled, isChecked, key } = useCommandState(command);
  const Icon = command.icon;
  return (
    <Hint text={command.label} keys={key}>
      <button
        type="button"
        className={className}
        aria-label={text ? undefined : command.label}
        aria-pressed={isChecked}
        disabled={!isEnabled}
        data-acts-once={command.actsOnce}
        onClick={() => runCommand(command)}
      >
        {Icon && <Icon aria-hidden />}
        {text}
      </button>
    </Hint>
  );
});
