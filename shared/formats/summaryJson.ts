import type { Summary } from '../analysis/report';
import { roundTo } from '../math/scalar';

/** Scripts rely on these keys: add to them, but never rename one. */
export function writeSummaryJson(summary: Summary, assumptions: string[]): string {
  const json = {
    kind: 'ride',
    outcome: summary.outcome,
    closed: summary.isClosed,
    length_m: summary.lengthM,
    duration_s: summary.durationS,
    max_speed_mps: summary.maxSpeedMps,
    airtime_s: summary.airtimeS,
    inversions: summary.inversions,
    g: summary.g,
    ratings: summary.ratings,
    findings: summary.findings.map(({ rule, severity, message, timeS, distanceM, row }) => ({
      rule,
      severity,
      message,
      time_s: timeS,
      distance_m: distanceM,
      row,
    })),
    assumptions,
  };
  return `${JSON.stringify(json, (_key, value) => (typeof value === 'number' ? roundTo(value, 4) : value), 2)}\n`;
}
