import { type ReactNode, useId } from 'react';
import type { ColourField } from '../../../shared/core';
import { DraftInput } from './DraftInput';
import { FieldError } from './FieldError';
import { useValidation } from './Form';
import { Hint } from './Hint';

interface Props {
  field: ColourField;
  value: string;
  /** Dragging in the picker is a run of nudges. */
  onChange(value: string, isNudge: boolean): void;
}

/** Takes three or six hex digits, with or without their "#". */
function parseColour(text: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1].toLowerCase();
  if (!digits) return null;
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** A swatch that opens a picker, and the same colour as text. */
export function ColourInput({ field, value, onChange }: Props): ReactNode {
  const id = useId();
  const { complaint, refuse, input } = useValidation(value, value);
  const commit = (text: string): void => {
    const colour = parseColour(text);
    if (colour) onChange(colour, false);
    else refuse(text, `A colour is six hex digits, such as ${field.initial}.`);
  };
  return (
    <div className="field">
      <Hint text={field.hint} side="left">
        <label htmlFor={id}>{field.label}</label>
      </Hint>
      <span className="colour-box">
        <input
          type="color"
          aria-label={`Pick a colour: ${field.label}`}
          value={value}
          onChange={(event) => onChange(event.target.value, true)}
        />
        <DraftInput id={id} {...input} onCommit={commit} />
      </span>
      {complaint && <FieldError>{complaint}</FieldError>}
    </div>
  );
}
