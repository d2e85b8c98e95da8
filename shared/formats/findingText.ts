// The parts of a finding in words, for the app and for the HTML report.
import { type AnyFinding, type Fault, isError } from '../analysis/finding';
import { shownPercent } from '../analysis/limits/wording';
import { type Judged, type Verdict, verdictOf } from '../analysis/verdict';
import { counted, quoted } from '../errors';
import type { RideView } from '../views';
import type { Units } from './shownUnits';

const RULE_TITLES: Record<string, string> = {
  duration: 'Force too high',
  'after-airtime': 'Too much force after airtime',
  combined: 'Combined forces too high',
  reversal: 'Force reverses too quickly',
  onset: 'Weight returns too quickly',
  'high-force': 'Force past its 0.2 s limit',
  impact: 'Jolt',
  'long-exposure': 'Force held for too long',
  rollback: 'Stalls and rolls back',
  stall: 'Stalls',
  shuttle: 'Turns back',
  held: 'Held here',
  'ran-off-end': 'Rolls off the start',
  'timed-out': 'Never comes to rest',
  overrun: 'Runs off the end',
  'station-arrival': 'Arrives too fast',
  'short-station': 'Station too short',
  'station-speed': 'Too fast through a station',
  'holding-brake': 'Holding brake stops too hard',
  'short-track': 'Track too short',
  geometry: 'A section cannot be built',
  'out-of-speed': 'Runs out of speed',
  pin: 'Cannot meet the pin',
  'auto-bank': 'Banked for another speed',
  'pin-speed': 'Shaped for another speed',
  underground: 'Below the ground',
  'ground-clearance': 'Too near the ground',
  clearance: 'Too little clearance',
  boundary: 'Outside the plot',
  'height-cap': 'Above the height cap',
  blocks: 'The trains cannot all run',
  'block-brake': 'Block brake cannot stop',
  'weak-brake': 'Brake too weak',
  'no-boat': 'The cars cannot float',
  submerged: 'Under water',
  swamped: 'The boat is swamped',
  'channel-tilt': 'Channel is not level',
  'channel-level': 'Lake and channel differ in level',
  'spin-room': 'No room to spin',
  'spin-rate': 'Spins too fast',
  'spin-parking': 'Stops facing sideways',
  'article-rider': 'Loose article reaches a rider',
  'article-station': 'Loose article reaches the station',
  'crest-margin': 'Slow over the crest',
};

export const titleOf = ({ rule }: Pick<Fault, 'rule'>): string => RULE_TITLES[rule] ?? rule;

const DECIMALS = { g: 2, 'g/s': 1, '%': 0, s: 1, m: 1, 'm/s': 1, '°': 0, '°/s': 0, J: 1 };

/** Beside a limit of 0, a bare length could be read as room to spare. */
const VALUE_WORDS: Record<string, string> = {
  rollback: 'short',
  stall: 'short',
  shuttle: 'short',
  clearance: 'too close',
  'ground-clearance': 'too close',
  boundary: 'outside',
};

export function describeMeasure({ rule, value, limit, unit }: Fault, units: Units): { value: string; limit: string } {
  const describe = (amount: number): string => {
    if (unit === 'sections' || unit === 'trains') return counted(amount, unit.slice(0, -1));
    if (unit === '%') return units.format(shownPercent(amount), unit);
    const isSmall = Math.abs(amount) < 1 && unit === 'm';
    return units.format(amount, unit, amount === 0 ? 0 : DECIMALS[unit] + Number(isSmall));
  };
  return { value: `${describe(value)} ${VALUE_WORDS[rule] ?? ''}`.trim(), limit: describe(limit) };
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

export function describeCounts(findings: readonly Fault[]): string {
  const errors = findings.filter(isError).length;
  return describeTally(errors, findings.length - errors);
}

export const VERDICT_LABELS: Record<Verdict, string> = { pass: 'Passes', fail: 'Fails', unjudged: 'Not judged' };

/** Such as "Fails, with 2 errors". */
export function describeVerdict(judged: Judged): string {
  const counts = describeCounts(judged.findings);
  return VERDICT_LABELS[verdictOf(judged)] + (counts && `, with ${counts}`);
}
