import { describeOutcome } from '../../shared/analysis/outcomes';
import { bandOf } from '../../shared/analysis/ratings';
import type { Report } from '../../shared/analysis/report';
import { printable } from '../../shared/errors';
import type { Extremes } from '../../shared/math/scalar';
import { roundTo } from '../../shared/math/scalar';
import { rowCount } from '../../shared/ride/train';
import { describeSpeed } from '../../shared/units';

const LABEL_WIDTH = 14;

const range = ({ min, max }: Extremes): string => `${roundTo(min, 2).toFixed(2)} to ${roundTo(max, 2).toFixed(2)} g`;
const rating = (value: number): string => `${value.toFixed(1)} (${bandOf(value).toLowerCase()})`;

/** A short summary for a person. */
export function summaryText(name: string, { summary, row, train }: Report): string {
  const figures = {
    Length: `${summary.lengthM.toFixed(0)} m`,
    'Ride time': `${summary.durationS.toFixed(1)} s`,
    'Top speed': `${summary.maxSpeedMps.toFixed(1)} m/s (${describeSpeed(summary.maxSpeedMps)})`,
    Airtime: `${summary.airtimeS.toFixed(1)} s`,
    Inversions: `${summary.inversions}`,
    Vertical: range(summary.g.vertical),
    Lateral: range(summary.g.lateral),
    Longitudinal: range(summary.g.longitudinal),
    Intensity: rating(summary.ratings.intensity),
    Excitement: rating(summary.ratings.excitement),
    Nausea: rating(summary.ratings.nausea),
  };
  const lines = [
    `${printable(name)}: ${describeOutcome(summary).toLowerCase()}`,
    ...Object.entries(figures).map(([label, value]) => `  ${label.padEnd(LABEL_WIDTH)}${value}`),
    `Forces are for row ${row} of ${rowCount(train)}, filtered at 5 Hz. Ratings are heuristics.`,
    ...summary.findings.map(({ severity, message }) => `${severity}: ${message}`),
  ];
  return `${lines.join('\n')}\n`;
}
