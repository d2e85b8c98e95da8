// The section table and the findings. Scripts rely on the columns' names: add columns, but never rename one.

import type { AnyFinding, SectionRow } from '../analysis';
import { type FaultWords, wordFault } from '../analysis';
import { UNITS } from '../core';
import { AXES } from '../dynamics';
import { type Columns, type CsvDialect, numbers, writeCsv } from '../formats';

const EXTREME_COLUMNS: Columns<SectionRow> = Object.fromEntries(
  AXES.flatMap((axis) =>
    (['min', 'max'] as const).map((end) => [
      `g_${axis}_${end}`,
      numbers(3, ({ figures }: SectionRow) => figures?.g[axis][end]),
    ]),
  ),
);

const SECTION_COLUMNS: Columns<SectionRow> = {
  section: { text: ({ name }) => name },
  start_m: numbers(2, ({ startM }) => startM),
  length_m: numbers(2, ({ lengthM }) => lengthM),
  entry_time_s: numbers(2, ({ figures }) => figures?.entryS),
  duration_s: numbers(2, ({ figures }) => figures?.durationS),
  entry_speed_mps: numbers(2, ({ figures }) => figures?.entrySpeedMps),
  exit_speed_mps: numbers(2, ({ figures }) => figures?.exitSpeedMps),
  min_speed_mps: numbers(2, ({ figures }) => figures?.speedMps.min),
  max_speed_mps: numbers(2, ({ figures }) => figures?.speedMps.max),
  ...EXTREME_COLUMNS,
  airtime_s: numbers(2, ({ figures }) => figures?.airtimeS),
  max_jerk_gps: numbers(2, ({ figures }) => figures?.jerkGps),
  max_roll_rate_dps: numbers(1, ({ figures }) => figures?.rollRateDps),
  intensity: numbers(3, ({ points }) => points.intensity),
  excitement: numbers(3, ({ points }) => points.excitement),
  nausea: numbers(3, ({ points }) => points.nausea),
};

const FINDING_COLUMNS: Columns<AnyFinding & FaultWords> = {
  severity: { text: ({ severity }) => severity },
  rule: { text: ({ rule }) => rule },
  time_s: numbers(2, ({ timeS }) => timeS),
  distance_m: numbers(2, ({ distanceM }) => distanceM),
  row: numbers(0, ({ row }) => row),
  seat: numbers(0, ({ seat }) => seat),
  value: numbers(3, ({ value }) => value),
  limit: numbers(3, ({ limit }) => limit),
  unit: { text: ({ unit }) => unit },
  message: { text: ({ message }) => message },
  hint: { text: ({ hint }) => hint },
  case: { text: ({ caseLabel }) => caseLabel ?? '' },
  assumed: { text: ({ assumed }) => assumed ?? '' },
};

/** The last column, which only a design with several coasters gives a name for. */
export const coasterColumn = (name?: string): Columns<unknown> =>
  name === undefined ? {} : { coaster: { text: () => name } };

export function writeSectionsCsv(
  sections: readonly SectionRow[],
  dialect: CsvDialect = 'comma',
  coasterName?: string,
): string {
  return writeCsv({ ...SECTION_COLUMNS, ...coasterColumn(coasterName) }, sections, dialect);
}

/** A finding that names no coaster is the `described` one's. */
export function writeFindingsCsv(
  findings: readonly AnyFinding[],
  dialect: CsvDialect = 'comma',
  described?: string,
): string {
  const whose: Columns<AnyFinding> =
    described === undefined ? {} : { coaster: { text: ({ coasterName }) => coasterName ?? described } };
  return writeCsv(
    { ...FINDING_COLUMNS, ...whose },
    findings.map((finding) => ({ ...finding, ...wordFault(finding, UNITS.metric) })),
    dialect,
  );
}
