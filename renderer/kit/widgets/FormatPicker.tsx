import type { ReactNode } from 'react';
import './exportDialog.css';

interface Format<Name extends string> {
  name: Name;
  title: string;
  note: string;
  extension: string;
}

interface Props<Name extends string> {
  label: string;
  formats: Format<Name>[];
  value: Name;
  onChange: (name: Name) => void;
}

/** What an export dialog can write, with a line about each. */
export function FormatPicker<Name extends string>({ label, formats, value, onChange }: Props<Name>): ReactNode {
  return (
    <div className="report-kinds" role="radiogroup" aria-label={label}>
      {formats.map(({ name, title, note, extension }) => (
        <label key={name}>
          <input
            type="radio"
            name="format"
            checked={name === value}
            // biome-ignore lint/a11y/noAutofocus: a dialog takes the focus anyway, and would give it to the first option
            autoFocus={name === value}
            onChange={() => onChange(name)}
          />
          <span className="grow">
            <strong>{title}</strong>
            <span className="note">{note}</span>
          </span>
          <kbd>{extension.toUpperCase()}</kbd>
        </label>
      ))}
    </div>
  );
}
