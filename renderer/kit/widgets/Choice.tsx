import { groups } from 'd3-array';
import { ToggleGroup } from 'radix-ui';
import { Fragment, type ReactNode, useId } from 'react';
import { Hint } from './Hint';

interface ChoiceProps<Value extends string> {
  label: string;
  /** The label of each value. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
  /** What a long list has a value under. */
  headingOf?(value: Value): string | undefined;
}

/** A few short options, side by side. */
export function Segments<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <ToggleGroup.Root
      className="segments"
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(next) => next && onChange(next as Value)}
    >
      {Object.entries<string>(options).map(([option, text]) => (
        <ToggleGroup.Item key={option} value={option}>
          {text}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

export function Select<Value extends string>({
  label,
  options,
  value,
  onChange,
  headingOf,
}: ChoiceProps<Value>): ReactNode {
  const listed = (values: Value[]): ReactNode =>
    values.map((option) => (
      <option key={option} value={option}>
        {options[option]}
      </option>
    ));
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
      {groups(Object.keys(options) as Value[], (option) => headingOf?.(option)).map(([heading, values]) =>
        heading ? (
          <optgroup key={heading} label={heading}>
            {listed(values)}
          </optgroup>
        ) : (
          <Fragment key="">{listed(values)}</Fragment>
        ),
      )}
    </select>
  );
}

const MAX_SEGMENT_LETTERS = 12;

export function ChoiceInput<Value extends string>({
  hint,
  ...props
}: ChoiceProps<Value> & { hint: string }): ReactNode {
  const Control = Object.values(props.options).join('').length <= MAX_SEGMENT_LETTERS ? Segments : Select;
  return (
    <div className="field">
      <Hint text={hint} side="left">
        <span>{props.label}</span>
      </Hint>
      <Control {...props} />
    </div>
  );
}

interface FlagProps {
  label: string;
  hint: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function FlagInput({ label, hint, value, onChange }: FlagProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <Hint text={hint} side="left">
        <label htmlFor={id}>{label}</label>
      </Hint>
      <input id={id} type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
    </div>
  );
}
