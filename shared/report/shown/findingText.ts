// The parts of a finding in words, for the app and for the HTML report.

import type { AnyFinding, RideView } from '../../analysis';
import { type Fault, isError, type Judged, ruleOf, shownPercent, type Verdict, verdictOf } from '../../analysis';
import type { Units } from '../../core';
import { counted, quoted } from '../../core';

const DECIMALS = { g: 2, 'g/s': 1, '%': 0, s: 1, m: 1, 'm/s': 1, '°': 0, '°/s': 0, J: 1 };

export function describeMeasure(fault: Fault, units: Units): { value: string; limit: string } {
  const { value, limit, unit } = fault;
  const describe = (amount: number): string => {
    if (unit === 'sections' || unit === 'trains' || unit === 'footers' || unit === 'parts')
      return counted(amount, unit.slice(0, -1));
    if (unit === 'passes') return `${amount} passes`;
    if (unit === '%') return units.format(shownPercent(amount), unit);
    const isSmall = Math.abs(amount) < 1 && unit === 'm';
    return units.format(amount, unit, amount === 0 ? 0 : DECIMALS[unit] + Number(isSmall));
  };
  return { value: `${describe(value)} ${ruleOf(fault).valueWord ?? ''}`.trim(), limit: describe(limit) };
}

/** Such as "120 m, 14.2 s". */
export function describeWhere({ distanceM, timeS, isUnreached }: AnyFinding, units: Units): string {
  const time = isUnreached ? 'not reached' : units.format(timeS, 's', 1);
  return distanceM === undefined ? time : `${units.format(distanceM, 'm')}, ${time}`;
}

/** Such as "row 3, seat 1". Empty for a recording. */
export function describeRider({
  row,
  seat,
  sensor,
}: Pick<AnyFinding, 'row' | 'seat'> & Pick<RideView, 'sensor'>): string {
  if (sensor) return quoted(sensor.name);
  return [row && `row ${row}`, seat && `seat ${seat}`].filter(Boolean).join(', ');
}

/** Such as "2 errors and 1 warning". Empty if there are none. */
export function describeTally(errors: number, warnings: number): string {
  return [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')]
    .filter(Boolean)
    .join(' and ');
}

function describeCounts(findings: readonly Fault[]): string {
  const errors = findings.filter(isError).length;
  return describeTally(errors, findings.length - errors);
}

export const VERDICT_LABELS: Record<Verdict, string> = { pass: 'Passes', fail: 'Fails', unjudged: 'Not judged' };

/** Such as "Fails, with 2 errors". */
export function describeVerdict(judged: Judged): string {
  const counts = describeCounts(judged.findings);
  return VERDICT_LABELS[verdictOf(judged)] + (counts && `, with ${counts}`);
}
