import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Unit, Units } from '../../../shared/core';
import type { ParameterChange } from '../../../shared/tools';
import { useUnits } from '../../state/units';

/** With as many decimals as it needs, up to four figures. */
export function formatValue(units: Units, value: number, unit: Unit): string {
  const shown = Math.abs(value * units.of(unit).factor);
  const most = shown >= 100 ? 1 : 2;
  const decimals = String(Number(shown.toFixed(most))).split('.')[1]?.length ?? 0;
  return units.format(value, unit, decimals);
}

export const labelWithSection = ({ sectionName, label, shortLabel }: ParameterChange): string =>
  `${sectionName}: ${shortLabel ?? label}`;

export function ChangeList({
  changes,
  namesSections,
}: {
  changes: ParameterChange[];
  namesSections?: boolean;
}): ReactNode {
  const units = useUnits();
  return (
    <ul className="change-list" aria-label="Changes">
      {changes.map((change) => (
        <li key={`${labelWithSection(change)} ${change.from}`} className="row">
          <span className="grow">{namesSections ? labelWithSection(change) : change.label}</span>
          <span className="note">{formatValue(units, change.from, change.unit)}</span>
          <ArrowRight className="note" aria-label="to" />
          <strong>{formatValue(units, change.to, change.unit)}</strong>
        </li>
      ))}
    </ul>
  );
}
