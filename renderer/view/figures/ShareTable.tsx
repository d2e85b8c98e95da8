import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { roundedToAddUp, type Units } from '../../../shared/core';
import { type ShownColumn, textColumn } from '../../../shared/report';
import { DataTable } from '../../kit/widgets/DataTable';
import { ShareBar } from '../../kit/widgets/ShareBar';
import { useUnits } from '../../state/units';

export const RATING_DECIMALS = 2;

interface Share {
  label: string;
  points: number;
}

/** The total is the heading of the column that adds up to it. */
export function shareColumns(shares: Share[], colour: string, units: Units): ShownColumn<Share, ReactNode>[] {
  const largest = Math.max(Number.EPSILON, ...shares.map(({ points }) => Math.abs(points)));
  const total = sum(shares, ({ points }) => points);
  return [
    textColumn('Total', ({ label }) => label),
    {
      heading: '',
      cell: ({ points }) => (
        <ShareBar share={Math.abs(points) / largest} colour={points < 0 ? 'var(--error)' : colour} />
      ),
    },
    {
      heading: units.number(total, '', RATING_DECIMALS),
      cell: ({ points }) => units.number(points, '', RATING_DECIMALS),
    },
  ];
}

export function ShareTable({ label, shares, colour }: { label: string; shares: Share[]; colour: string }): ReactNode {
  const rows = roundedToAddUp(shares, RATING_DECIMALS);
  return <DataTable label={label} rows={rows} columns={shareColumns(rows, colour, useUnits())} />;
}
