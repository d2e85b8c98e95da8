import { type ReactNode, useState } from 'react';
import type { Section } from '../../../shared/design';
import { MAX_PARAMETERS, type ParameterRef, parametersOf } from '../../../shared/tools';
import { useSectionLabel } from '../../state/document/useSectionLabel';
import { useUnits } from '../../state/units';
import { formatValue } from './ChangeList';

interface Props {
  chosen: ParameterRef[];
  onChange(chosen: ParameterRef[]): void;
}

function Parameters({ section, chosen, onChange }: Props & { section: Section }): ReactNode {
  const units = useUnits();
  const parameters = parametersOf(section);
  if (parameters.length === 0) return <p className="note">It has no numbers to change.</p>;
  return parameters.map(({ sectionId, key, label, start, unit }) => {
    const index = chosen.findIndex((ref) => ref.sectionId === sectionId && ref.key === key);
    return (
      <label key={key} className="row parameter">
        <input
          type="checkbox"
          checked={index >= 0}
          disabled={index < 0 && chosen.length >= MAX_PARAMETERS}
          onChange={() => onChange(index < 0 ? [...chosen, { sectionId, key }] : chosen.toSpliced(index, 1))}
        />
        <span className="grow">{label}</span>
        <span className="note">{formatValue(units, start, unit)}</span>
      </label>
    );
  });
}

function SectionParameters({ section, number, ...props }: Props & { section: Section; number: number }): ReactNode {
  const count = props.chosen.filter(({ sectionId }) => sectionId === section.id).length;
  const label = useSectionLabel(section.id);
  const [isOpen, setIsOpen] = useState(count > 0);
  return (
    <details open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        {number}. {label}
        {count > 0 && <span className="note"> · {count} chosen</span>}
      </summary>
      {isOpen && <Parameters section={section} {...props} />}
    </details>
  );
}

/** The nearest section comes first. */
export function ParameterPicker({ sections, ...props }: Props & { sections: Section[] }): ReactNode {
  return (
    <div className="parameter-picker scrolling">
      {sections
        .map((section, index) => <SectionParameters key={section.id} section={section} number={index + 1} {...props} />)
        .reverse()}
    </div>
  );
}
