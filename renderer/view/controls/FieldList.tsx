import { memo, type ReactNode, type RefObject, useId, useLayoutEffect, useRef } from 'react';
import type { Field, Fields } from '../../../shared/core';
import { changeSettings, type SettingsGroup } from '../../../shared/design';
import type { Scrub } from '../../kit/input/drag';
import { ChoiceInput, FlagInput } from '../../kit/widgets/Choice';
import { ColourInput } from '../../kit/widgets/ColourInput';
import { beginGesture, type Change, edit, useDesign } from '../../state/document/documentStore';
import { NumberInput } from './NumberInput';

interface FieldProps {
  field: Field;
  value: unknown;
  /** For a number that stands for several that differ. */
  isMixed?: boolean;
  changeTo(value: unknown): Change;
}

interface WiredProps extends Omit<FieldProps, 'changeTo'> {
  latestChangeTo: RefObject<FieldProps['changeTo']>;
}

const WiredInput = memo(function WiredInput({ field, value, isMixed, latestChangeTo }: WiredProps): ReactNode {
  const foldKey = useId();
  const label = `Change ${field.label}`;
  const set = (next: unknown, isNudge = false): void =>
    edit(label, latestChangeTo.current(next), isNudge ? foldKey : undefined);
  const beginScrub = (): Scrub => {
    const gesture = beginGesture(label);
    const changeTo = latestChangeTo.current;
    return { update: (next) => gesture.update(changeTo(next)), finish: gesture.finish };
  };
  switch (field.type) {
    case 'number':
      return (
        <NumberInput field={field} value={value as number} isMixed={isMixed} onChange={set} beginScrub={beginScrub} />
      );
    case 'choice':
      return (
        <ChoiceInput
          label={field.label}
          hint={field.hint}
          options={field.options}
          value={value as string}
          onChange={set}
        />
      );
    case 'flag':
      return <FlagInput label={field.label} hint={field.hint} value={value as boolean} onChange={set} />;
    case 'colour':
      return <ColourInput field={field} value={value as string} onChange={set} />;
    case 'data':
      return null;
  }
});

/** One declared field, wired to the design and its history. A drag renders only the field whose value it changes. */
export function FieldInput({ field, value, isMixed, changeTo }: FieldProps): ReactNode {
  const latestChangeTo = useRef(changeTo);
  useLayoutEffect(() => {
    latestChangeTo.current = changeTo;
  });
  return <WiredInput field={field} value={value} isMixed={isMixed} latestChangeTo={latestChangeTo} />;
}

interface ListProps {
  fields: Fields;
  values: Record<string, unknown>;
  changeTo(key: string, value: unknown): Change;
}

export function FieldList({ fields, values, changeTo }: ListProps): ReactNode {
  return Object.entries(fields).map(([key, field]) => (
    <FieldInput key={key} field={field} value={values[key]} changeTo={(value) => changeTo(key, value)} />
  ));
}

export function Settings({ group, fields }: { group: Exclude<SettingsGroup, 'plot'>; fields: Fields }): ReactNode {
  const values = useDesign().tracks[0][group];
  return (
    <FieldList
      fields={fields}
      values={values}
      changeTo={(key, value) => (design) => changeSettings(design, group, { [key]: value })}
    />
  );
}
