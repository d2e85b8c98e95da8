import { type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactNode, useId, useRef } from 'react';
import type { NumberField } from '../../../shared/core';
import { parseTypedNumber } from '../../../shared/core';
import { followDrag, type Scrub, stepScaleOf } from '../../kit/input/drag';
import { DraftInput } from '../../kit/widgets/DraftInput';
import { FieldError } from '../../kit/widgets/FieldError';
import { useValidation } from '../../kit/widgets/Form';
import { Hint } from '../../kit/widgets/Hint';
import { ShownNumber } from '../../kit/widgets/shownNumber';
import { useUnits } from '../../state/units';

const PIXELS_PER_STEP = 4;
const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface Props {
  field: NumberField;
  value: number;
  /** It stands for several values that differ. There is then none to step or scrub from. */
  isMixed?: boolean;
  onChange(value: number, isNudge: boolean): void;
  /** By default, scrubbing is a run of nudges. */
  beginScrub?(): Scrub;
}

/** A labelled number that can be typed, stepped with the arrow keys, or scrubbed by dragging its label. */
export function NumberInput({ field, value, isMixed, onChange, beginScrub }: Props): ReactNode {
  const id = useId();
  const number = new ShownNumber(field, useUnits());
  const { complaint, refuse, input } = useValidation(value, isMixed ? '' : number.text(value));

  const commit = (text: string): void => {
    const parsed = number.parse(text);
    if (typeof parsed === 'number') onChange(parsed, false);
    else refuse(text, parsed);
  };
  const nudge = (event: KeyboardEvent<HTMLInputElement>): void => {
    const steps = ARROW_STEPS[event.key];
    if (!steps) return;
    event.preventDefault();
    const typed = parseTypedNumber(event.currentTarget.value);
    if (isMixed && Number.isNaN(typed)) return;
    input.onRetype();
    onChange(number.stepped(Number.isNaN(typed) ? value : number.stored(typed), steps * stepScaleOf(event)), true);
  };
  const hasScrubbed = useRef(false);
  const scrub = (press: PointerEvent): void => {
    hasScrubbed.current = false;
    if (isMixed) return;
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
          {...input}
          placeholder={isMixed ? 'Mixed' : undefined}
          aria-description={`${number.symbol} ${field.hint}`}
          onCommit={commit}
          onKeyDown={nudge}
        />
        <span className="unit" aria-hidden>
          {number.symbol}
        </span>
      </span>
      {complaint && <FieldError>{complaint}</FieldError>}
    </div>
  );
}
