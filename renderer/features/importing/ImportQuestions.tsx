import type { ReactNode } from 'react';
import { initialValues } from '../../../shared/core';
import { type Answers, formatOf, IMPORT_FIELDS, type TrackFormat } from '../../../shared/formats';
import { ChoiceInput, FlagInput } from '../../kit/widgets/Choice';
import { useUnits } from '../../state/units';
import { NumberInput } from '../../view/controls/NumberInput';
import { answer, useImport } from './importStore';

type Name = keyof Answers;

const ONLY_WHEN_NEW: Name[] = ['heartlineM', 'closesGap', 'isRaised'];

/** The side is the heartline's sign, which few would think to type. */
function HeartlineQuestion({ heartlineM }: { heartlineM: number }): ReactNode {
  const field = IMPORT_FIELDS.heartlineM;
  const sizeM = Math.abs(heartlineM) || field.initial;
  return (
    <>
      <ChoiceInput
        label="Riders"
        hint="On an inverted coaster they hang below the rails, and feel other forces than they would above."
        options={{ above: 'Sit above', below: 'Hang below' }}
        value={heartlineM < 0 ? 'below' : 'above'}
        onChange={(side) => answer({ heartlineM: side === 'below' ? -sizeM : sizeM })}
      />
      <NumberInput field={field} value={heartlineM} onChange={(next) => answer({ heartlineM: next })} />
    </>
  );
}

function Question({ name, value }: { name: Name; value: Answers[Name] }): ReactNode {
  const units = useUnits();
  const { trackNames, gapM } = useImport((state) => state.preview) ?? {};
  const field = IMPORT_FIELDS[name];
  const onChange = (next: Answers[Name]): void => answer({ [name]: next });
  if (name === 'heartlineM') return <HeartlineQuestion heartlineM={value as number} />;
  if (name === 'track') {
    const options = Object.fromEntries((trackNames ?? []).map((track, index) => [index + 1, `${index + 1}. ${track}`]));
    return (
      <ChoiceInput {...field} options={options} value={String(value)} onChange={(next) => onChange(Number(next))} />
    );
  }
  if (field.type === 'number') return <NumberInput field={field} value={value as number} onChange={onChange} />;
  if (field.type === 'choice') {
    return <ChoiceInput<string> {...field} value={value as string} onChange={(next) => answer({ [name]: next })} />;
  }
  if (name === 'easesForSpeed') {
    return (
      <>
        <FlagInput {...field} value={value as boolean} onChange={onChange} />
        {!value && (
          <p className="note">
            Some bends are tight for the height that the train falls. Tick this to see them widened.
          </p>
        )}
      </>
    );
  }
  const label =
    name === 'closesGap' && gapM ? `Close the ${units.format(gapM, 'm', gapM < 10 ? 1 : 0)} gap` : field.label;
  return <FlagInput label={label} hint={field.hint} value={value as boolean} onChange={onChange} />;
}

/** What the format never says is always asked. The rest is asked only where this file raises it. */
export function ImportQuestions({ format }: { format: TrackFormat }): ReactNode {
  const { answers, preview, destination } = useImport();
  const { questions: always = [] } = formatOf(format);
  const values = { ...initialValues(IMPORT_FIELDS), ...preview?.answers, ...answers };
  return (Object.keys(IMPORT_FIELDS) as Name[])
    .filter((name) => always.includes(name) || name in (preview?.answers ?? {}))
    .filter((name) => destination === 'new' || !ONLY_WHEN_NEW.includes(name))
    .map((name) => <Question key={name} name={name} value={values[name]} />);
}
