import type { ReactNode } from 'react';
import type { Peak, Statistics } from '../../../shared/analysis';
import type { Units } from '../../../shared/core';
import { labelOfId, sectionsOf } from '../../../shared/design';
import { AXES, type Axis } from '../../../shared/dynamics';
import { sectionAt } from '../../../shared/geometry';
import {
  AXIS_LABELS,
  dropColumns,
  figuresIn,
  headlineFigures,
  NO_VALUE,
  type RowExtremes,
  rowColumns,
  rowsOf,
  type ShownColumn,
  textColumn,
} from '../../../shared/report';
import { DataTable } from '../../kit/widgets/DataTable';
import { FigureList } from '../../kit/widgets/FigureList';
import { Part } from '../../kit/widgets/Part';
import { useDesign } from '../../state/document/documentStore';
import { chooseRow, useView } from '../../state/results/rideStore';
import { useUnits } from '../../state/units';
import { goToPlace } from '../../view/findings/goTo';
import type { DetailsProps } from './WithDetails';

interface PeakRow extends Peak {
  label: string;
  text: string;
}

const END_LABELS = { max: 'highest', min: 'lowest' };
const FORCE_ENDS = AXES.flatMap((axis) =>
  (['max', 'min'] as const).map((end) => ({ axis, end, label: `${AXIS_LABELS[axis]}, ${END_LABELS[end]}` })),
);

function peakRowsOf({ topSpeedMps, peaksG, jerkGps, rollRateDps }: Statistics, units: Units): PeakRow[] {
  const forces = FORCE_ENDS.map(({ axis, end, label }) => {
    const peak = peaksG[axis][end];
    return { ...peak, label, text: units.format(peak.value, 'g', 2) };
  });
  const jerkOn = (axis: Axis): PeakRow => {
    const peak = jerkGps[axis];
    return { ...peak, label: `${AXIS_LABELS[axis]} jerk`, text: units.format(peak.value, 'g/s', 1) };
  };
  return [
    { ...topSpeedMps, label: 'Speed', text: units.format(topSpeedMps.value, 'm/s') },
    ...forces,
    ...AXES.map(jerkOn),
    { ...rollRateDps, label: 'Roll rate', text: units.format(rollRateDps.value, '°/s') },
  ];
}

function Peaks({ statistics }: { statistics: Statistics }): ReactNode {
  const units = useUnits();
  const view = useView();
  const sections = sectionsOf(useDesign());
  const nameAt = ({ distanceM }: Peak): string | undefined =>
    view ? labelOfId(sections, sectionAt(view.sections, distanceM).id) : undefined;
  const columns: ShownColumn<PeakRow, ReactNode>[] = [
    textColumn('Peak', ({ label }) => label),
    { heading: 'Value', cell: ({ text }) => text },
    { heading: 'In', cell: (peak) => <span className="clipped">{nameAt(peak) ?? NO_VALUE}</span> },
    { heading: 'At', cell: ({ timeS }) => units.format(timeS, 's', 1) },
  ];
  return <DataTable label="Peaks" rows={peakRowsOf(statistics, units)} columns={columns} onPick={goToPlace} />;
}

function FrontAgainstBack({ front, back }: { front: RowExtremes; back: RowExtremes }): ReactNode {
  const figure = figuresIn<(typeof FORCE_ENDS)[number]>(useUnits());
  const columns = [
    textColumn<(typeof FORCE_ENDS)[number]>('Force', ({ label }) => label),
    figure('Front', 'g', 2, ({ axis, end }) => front.g[axis][end]),
    figure('Back', 'g', 2, ({ axis, end }) => back.g[axis][end]),
    figure('Back − front', 'g', 2, ({ axis, end }) => back.g[axis][end] - front.g[axis][end]),
  ];
  return <DataTable label="Front against back" rows={FORCE_ENDS} columns={columns} />;
}

export function StatisticsTab({ details: { statistics, spread } }: DetailsProps): ReactNode {
  const units = useUnits();
  const shownRow = useView()?.row;
  const rows = rowsOf(spread.filtered);
  const figures = {
    ...headlineFigures(statistics, units),
    'Mean speed': units.format(statistics.meanSpeedMps, 'm/s'),
    'Lowest to highest': units.format(statistics.heightRangeM, 'm', 1),
  };
  return (
    <>
      <FigureList className="review-figures" figures={figures} />
      <Part title="Peaks" note="For the chosen seat. Forces are filtered at 5 Hz.">
        <Peaks statistics={statistics} />
      </Part>
      {rows.length > 1 && (
        <Part title="Front against back">
          <FrontAgainstBack front={rows[0]} back={rows[rows.length - 1]} />
        </Part>
      )}
      <Part title="Row by row">
        <DataTable
          label="Rows"
          rows={rows}
          columns={rowColumns(units)}
          onPick={({ row }) => chooseRow(row)}
          rowProps={({ row }) => ({ 'aria-current': row === shownRow })}
        />
      </Part>
      {statistics.drops.length > 0 && (
        <Part title="Drops">
          <DataTable
            label="Drops"
            rows={statistics.drops}
            columns={dropColumns(units)}
            onPick={({ startM, endM }) => goToPlace({ distanceM: startM < endM ? (startM + endM) / 2 : startM })}
          />
        </Part>
      )}
    </>
  );
}
