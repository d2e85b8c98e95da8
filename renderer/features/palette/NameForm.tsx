import { type KeyboardEvent, type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../shared/core';

interface Props {
  title: string;
  initial: string;
  action: string;
  onName(name: string): void;
  onCancel(): void;
}

/** Asks for an element's name, in place. */
export function NameForm({ title, initial, action, onName, onCancel }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(initial);
  const name = text.trim();
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (name) onName(name);
  };
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onCancel();
  };
  return (
    <form className="element-form" aria-label={title} onSubmit={submit} onKeyDown={cancelOnEscape}>
      <strong>{title}</strong>
      <input
        ref={input}
        type="text"
        aria-label="Element name"
        maxLength={MAX_NAME_LENGTH}
        value={text}
        data-is-typing={text !== initial}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="button-grid">
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="submit" className="button primary" disabled={!name}>
          {action}
        </button>
      </div>
    </form>
  );
}
