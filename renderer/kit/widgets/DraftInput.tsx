import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { useTyping } from '../input/typing';

interface Props extends Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'onBlur'> {
  value: string;
  /** Called on Enter, or on leaving the field, if the text was changed. */
  onCommit(text: string): void;
  /** Called when the text is typed over, or put back by Escape. */
  onRetype?(): void;
}

/** A text field that holds what is typed until it is committed. Escape puts the value back. */
export function DraftInput({ value, onCommit, onRetype, onKeyDown, ...rest }: Props): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const isTyping = draft !== null;
  useEffect(() => {
    if (!isTyping) return;
    useTyping.setState({ isTyping: true });
    return () => useTyping.setState({ isTyping: false });
  }, [isTyping]);
  const type = (text: string): void => {
    setDraft(text);
    onRetype?.();
  };
  const commit = (): void => {
    setDraft(null);
    if (draft !== null && draft !== value) onCommit(draft);
  };
  const handleKey = (event: KeyboardEvent<HTMLInputElement>): void => {
    onKeyDown?.(event);
    if (event.defaultPrevented) setDraft(null);
    // Leaving the field commits it, and gives the letter keys back to the commands.
    if (event.key === 'Enter') event.currentTarget.blur();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onRetype?.();
    if (draft === null) event.currentTarget.blur();
    else setDraft(null);
  };
  return (
    <input
      type="text"
      {...rest}
      value={draft ?? value}
      data-is-typing={isTyping}
      onChange={(event) => type(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={commit}
      onKeyDown={handleKey}
    />
  );
}
