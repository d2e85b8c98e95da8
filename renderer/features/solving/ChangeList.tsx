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

/** A device's section often has the device's name, which is not said twice. */
export function labelIn(sectionName: string, label: string): string {
  const [device, field] = label.split(': ');
  const isNamedForDevice = field && (sectionName === device || sectionName.startsWith(`${device} #`));
  return `${sectionName}: ${isNamedForDevice ? field : label}`;
}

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
      {changes.map(({ sectionName, label, unit, from, to }) => (
        <li key={`${sectionName} ${label} ${from}`} className="row">
          <span className="grow">{namesSections ? labelIn(sectionName, label) : label}</span>
          <span className="note">{formatValue(units, from, unit)}</span>
          <ArrowRight className="note" aria-label="to" />
          <strong>{formatValue(units, to, unit)}</strong>
        </li>
      ))}
    </ul>
  );
}
