// One ride's figures: in brief, by section, by drop and by row.

import type { Drop, SectionRow, Spread, Statistics } from '../../analysis';
import type { Units } from '../../core';
import { type Extremes, extremesOf } from '../../core';
import { AXES, type Axis } from '../../dynamics';
import { AXIS_LABELS, figuresIn, NO_VALUE, type ShownColumn, textColumn } from './shownColumns';

export const POINTS_LEGEND =
  'Int., Exc. and Nau., at the far right, are each section’s part of intensity, excitement and nausea.';

type ExtremesByAxis = Record<Axis, Extremes>;

export function headlineFigures(statistics: Statistics, units: Units): Record<string, string> {
  const { drops, airtime, jerkGps } = statistics;
  const [longest] = drops.toSorted((a, b) => b.heightM - a.heightM);
  const highestJerkGps = Math.max(...AXES.map((axis) => jerkGps[axis].value));
  return {
    Length: units.format(statistics.lengthM, 'm'),
    Height: units.format(statistics.heightM, 'm', 1),
    'Longest drop': longest
      ? `${units.format(longest.heightM, 'm')} at ${units.format(longest.steepestDeg, '°')}`
      : 'None',
    'Top speed': units.format(statistics.topSpeedMps.value, 'm/s'),
    'Ride time': units.format(statistics.rideS, 's'),
    Inversions: `${statistics.inversions}`,
    'Floater airtime': units.format(airtime.floaterS, 's', 1),
    'Ejector airtime': units.format(airtime.ejectorS, 's', 1),
    'Highest jerk': units.format(highestJerkGps, 'g/s', 1),
    'Fastest roll': units.format(statistics.rollRateDps.value, '°/s'),
  };
}

function forceColumns<Row>(
  units: Units,
  decimals: number,
  forcesOf: (row: Row) => ExtremesByAxis | undefined,
): ShownColumn<Row>[] {
  return AXES.map((axis) => ({
    heading: AXIS_LABELS[axis],
    unit: 'g',
    cell(row) {
      const range = forcesOf(row)?.[axis];
      if (!range) return NO_VALUE;
      return `${units.number(range.min, 'g', decimals)} to ${units.number(range.max, 'g', decimals)}`;
    },
  }));
}

export function sectionColumns(units: Units): ShownColumn<SectionRow>[] {
  const figure = figuresIn<SectionRow>(units);
  return [
    textColumn('Section', ({ number, label }) => `${number}. ${label}`),
    figure('Length', 'm', 0, ({ lengthM }) => lengthM),
    figure('Time', 's', 1, ({ figures }) => figures?.durationS),
    figure('Top', 'm/s', 0, ({ figures }) => figures?.speedMps.max),
    ...forceColumns<SectionRow>(units, 1, ({ figures }) => figures?.g),
    figure('Air', 's', 1, ({ figures }) => figures?.airtimeS),
    figure('Jerk', 'g/s', 1, ({ figures }) => figures?.jerkGps),
    figure('Roll', '°/s', 0, ({ figures }) => figures?.rollRateDps),
    figure('Int.', '', 2, ({ points }) => points.intensity),
    figure('Exc.', '', 2, ({ points }) => points.excitement),
    figure('Nau.', '', 2, ({ points }) => points.nausea),
  ];
}

export function dropColumns(units: Units): ShownColumn<Drop>[] {
  const figure = figuresIn<Drop>(units);
  return [
    textColumn('Drop', ({ name }) => name),
    figure('From', 'm', 0, ({ startM }) => startM),
    figure('Height', 'm', 1, ({ heightM }) => heightM),
    figure('Steepest', '°', 0, ({ steepestDeg }) => steepestDeg),
  ];
}

export interface RowExtremes {
  row: number;
  g: ExtremesByAxis;
}

/** The least and the most that is felt in each row, over all its seats. */
export function rowsOf({ seats }: Spread): RowExtremes[] {
  return [...new Set(seats.map(({ row }) => row))].map((row) => {
    const inRow = seats.filter((seat) => seat.row === row);
    const over = (axis: Axis): Extremes => extremesOf(inRow.flatMap(({ g }) => [g[axis].min, g[axis].max]));
    return { row, g: { vertical: over('vertical'), lateral: over('lateral'), longitudinal: over('longitudinal') } };
  });
}

export function rowColumns(units: Units): ShownColumn<RowExtremes>[] {
  return [
    textColumn('Over all its seats', ({ row }) => `Row ${row}`),
    ...forceColumns<RowExtremes>(units, 2, ({ g }) => g),
  ];
}
