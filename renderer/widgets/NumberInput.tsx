import { type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactNode, useId, useRef, useState } from 'react';
import type { NumberField } from '../../shared/design/fields';
import { parseTypedNumber } from '../../shared/formats/numbers';
import { useUnits } from '../display/units';
import { Complaint } from './Complaint';
import { DraftInput } from './DraftInput';
import { followDrag, stepScaleOf } from './drag';
import { Hint } from './Hint';
import { ShownNumber } from './shownNumber';

const PIXELS_PER_STEP = 4;
const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export interface Scrub {
  update(value: number): void;
  finish(): void;
}

interface Props {
  field: NumberField;
  value: number;
  onChange(value: number, isNudge: boolean): void;
  /** By default, scrubbing is a run of nudges. */
  beginScrub?(): Scrub;
}

/** A labelled number that can be typed, stepped with the arrow keys, or scrubbed by dragging its label. */
export function NumberInput({ field, value, onChange, beginScrub }: Props): ReactNode {
  const id = useId();
  const number = new ShownNumber(field, useUnits());
  const [complaint, setComplaint] = useState<{ text: string; aboutValue: number } | null>(null);
  if (complaint && complaint.aboutValue !== value) setComplaint(null);
  const shownComplaint = complaint?.text ?? null;

  const commit = (text: string): void => {
    const parsed = number.parse(text);
    setComplaint(typeof parsed === 'string' ? { text: `${parsed} It is unchanged.`, aboutValue: value } : null);
    if (typeof parsed === 'number') onChange(parsed, false);
  };
  const nudge = (event: KeyboardEvent<HTMLInputElement>): void => {
    const steps = ARROW_STEPS[event.key];
    if (!steps) return;
    event.preventDefault();
    const typed = parseTypedNumber(event.currentTarget.value);
    onChange(number.stepped(Number.isNaN(typed) ? value : number.stored(typed), steps * stepScaleOf(event)), true);
  };
  const hasScrubbed = useRef(false);
  const scrub = (press: PointerEvent): void => {
    hasScrubbed.current = false;
    followDrag(press, () => {
      hasScrubbed.current = true;
      const scrubbing = beginScrub?.() ?? { update: (next: number) => onChange(next, true), finish: () => undefined };
      return {
        move: (offsetX, _offsetY, event) =>
          scrubbing.update(number.stepped(value, Math.round(offsetX / PIXELS_PER_STEP) * stepScaleOf(event))),
        end: scrubbing.finish,
      };
    });
  };
  /** A label's click focuses its field, which after a scrub would take the next shortcut for a number. */
  const keepFocusOut = (click: MouseEvent): void => {
    if (hasScrubbed.current) click.preventDefault();
  };

  return (
    <div className="field">
      <Hint text={field.hint} side="left">
        <label className="scrubbable" htmlFor={id} onPointerDown={scrub} onClickCapture={keepFocusOut}>
          {field.label}
        </label>
      </Hint>
      <span className="number-box">
        <DraftInput
          id={id}
          inputMode="decimal"
          value={number.text(value)}
          aria-invalid={shownComplaint !== null}
          aria-description={`${number.symbol} ${field.hint}`}
          onCommit={commit}
          onKeyDown={nudge}
        />
        <span className="unit" aria-hidden>
          {number.symbol}
        </span>
      </span>
      {shownComplaint && <Complaint>{shownComplaint}</Complaint>}
    </div>
  );
}
