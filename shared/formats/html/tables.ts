// The report's tables.
import type { Capacity } from '../../analysis/capacity';
import type { ExplainedRating } from '../../analysis/explainRatings';
import type { AnyFinding } from '../../analysis/finding';
import type { Review } from '../../analysis/review/review';
import type { Spread } from '../../analysis/seats';
import type { SectionRow } from '../../analysis/sectionTable';
import type { Drop } from '../../analysis/statistics';
import type { Extremes } from '../../math/scalar';
import { AXES, type Axis } from '../../ride/seatForces';
import { KMH_PER_MPS } from '../../units';
import { fixed } from '../csv';
import { AXIS_LABELS } from './chart';
import { findingLetter } from './layoutPlots';
import { type Content, html, type Markup, note, section, type TableColumn, table, tiles } from './markup';

const shown = (value: number | null | undefined, decimals: number): string =>
  value === null || value === undefined ? '–' : fixed(value, decimals).replace('-', '−');

const kmh = (speedMps: number | null): string => shown(speedMps === null ? null : speedMps * KMH_PER_MPS, 0);

const range = ({ min, max }: Extremes): string => `${shown(min, 1)} to ${shown(max, 1)}`;

const text = <Row>(heading: string, cell: TableColumn<Row>['cell']): TableColumn<Row> => ({
  heading,
  cell,
  isText: true,
});

function forceColumns<Row>(extremesOf: (row: Row, axis: Axis) => Extremes | undefined): TableColumn<Row>[] {
  return AXES.map((axis) => ({
    heading: AXIS_LABELS[axis],
    unit: 'g',
    cell: (row) => {
      const extremes = extremesOf(row, axis);
      return extremes ? range(extremes) : '–';
    },
  }));
}

function whereOf({ timeS, distanceM, row, seat }: AnyFinding): Content {
  const place = [distanceM !== undefined && `${shown(distanceM, 0)} m`, `${shown(timeS, 1)} s`]
    .filter(Boolean)
    .join(', ');
  return html`${place}<small>${row && `row ${row}`}${seat ? `, seat ${seat}` : ''}</small>`;
}

function measureOf({ value, limit, unit }: AnyFinding): Content {
  const show = (amount: number): string =>
    unit === 'm/s' ? `${kmh(amount)} km/h` : `${shown(amount, Number.isInteger(amount) ? 0 : 2)} ${unit}`;
  return html`${show(value)}<small>limit ${show(limit)}</small>`;
}

export function findingsSection(findings: readonly AnyFinding[]): Content {
  if (findings.length === 0) return null;
  const columns: TableColumn<AnyFinding>[] = [
    text('', (_, index) => html`<b>${findingLetter(index)}</b>`),
    text('Rule', ({ severity, rule }) => html`<b class="${severity}">${rule}</b><small>${severity}</small>`),
    text(
      'Finding',
      ({ message, hint, caseLabel }) => html`${caseLabel && `${caseLabel}: `}${message}<small>${hint}</small>`,
    ),
    { heading: 'Where', cell: whereOf },
    { heading: 'Value', cell: measureOf },
  ];
  return html`<h2>Findings</h2>${table(findings, columns)}`;
}

export function ratingsSection(ratings: Record<string, ExplainedRating>): Markup {
  const columns = Object.entries(ratings).map(([name, { total, band, byCause }]) => {
    const causes = byCause.filter(({ points }) => Math.abs(points) >= 0.005);
    const largest = Math.max(...causes.map(({ points }) => Math.abs(points)));
    const bars = causes.map(
      ({ label, points }) =>
        html`<div class="cause"><span>${label}</span><span>${shown(points, 2)}</span></div><div class="bar" style="width: ${fixed((100 * Math.abs(points)) / largest, 0)}%"></div>`,
    );
    return html`<div><h3>${name} ${shown(total, 2)} · ${band}</h3>${bars}</div>`;
  });
  return section(
    'Ratings',
    html`<div class="thirds">${columns}</div>`,
    note('Ratings are heuristics for comparing rides. They have no physiological standing.'),
  );
}

export function sectionsSection(sections: SectionRow[]): Markup {
  const columns: TableColumn<SectionRow>[] = [
    { heading: '', cell: (_, index) => index + 1 },
    text('Section', ({ name }) => name),
    { heading: 'Length', unit: 'm', cell: ({ lengthM }) => shown(lengthM, 0) },
    { heading: 'Time', unit: 's', cell: ({ figures }) => shown(figures?.durationS, 1) },
    { heading: 'Top', unit: 'km/h', cell: ({ figures }) => kmh(figures?.speedMps.max ?? null) },
    ...forceColumns<SectionRow>(({ figures }, axis) => figures?.g[axis]),
    { heading: 'Air', unit: 's', cell: ({ figures }) => shown(figures?.airtimeS, 1) },
    { heading: 'Int.', cell: ({ points }) => shown(points.intensity, 2) },
    { heading: 'Exc.', cell: ({ points }) => shown(points.excitement, 2) },
    { heading: 'Nau.', cell: ({ points }) => shown(points.nausea, 2) },
  ];
  const legend = note('The last three columns are each section’s part of intensity, excitement and nausea.');
  return section('Sections', table(sections, columns), legend);
}

export function dropsSection(drops: Drop[]): Content {
  const columns: TableColumn<Drop>[] = [
    text('Drop', ({ name }) => name),
    { heading: 'From', unit: 'm', cell: ({ startM }) => shown(startM, 0) },
    { heading: 'Height', unit: 'm', cell: ({ heightM }) => shown(heightM, 1) },
    { heading: 'Steepest', unit: 'degrees', cell: ({ steepestDeg }) => shown(steepestDeg, 0) },
  ];
  return drops.length > 0 && section('Drops', table(drops, columns));
}

export function rowsSection({ seats }: Spread): Markup {
  const extremesIn = (row: number, axis: Axis): Extremes => {
    const inRow = seats.filter((seat) => seat.row === row).map(({ g }) => g[axis]);
    return { min: Math.min(...inRow.map(({ min }) => min)), max: Math.max(...inRow.map(({ max }) => max)) };
  };
  const rows = [...new Set(seats.map(({ row }) => row))];
  return section(
    'From front to back',
    table(rows, [text('Row, over all its seats', (row) => row), ...forceColumns(extremesIn)]),
  );
}

export function capacitySection(capacity: Capacity): Markup {
  const { blocks, limitingBlock } = capacity;
  const figures = tiles({
    'Riders an hour': shown(capacity.ridersPerHour, 0),
    Trains: `${capacity.trains} × ${capacity.seatsPerTrain} seats`,
    'Dispatch every': `${shown(capacity.intervalS, 0)} s`,
    'Station dwell': `${capacity.dwellS} s`,
    'Limited by': capacity.limitedBy,
  });
  const uses = table(blocks, [
    text('Block that ends in', (block) =>
      block === limitingBlock ? html`<b>${block.name}</b> (limiting)` : block.name,
    ),
    { heading: 'From', unit: 'm', cell: ({ startM }) => shown(startM, 0) },
    { heading: 'To', unit: 'm', cell: ({ endM }) => shown(endM, 0) },
    { heading: 'Taken for', unit: 's', cell: ({ occupiedS }) => shown(occupiedS, 1) },
  ]);
  return section('Capacity', figures, blocks.length > 1 && uses, note('With every seat taken, and no delays.'));
}

export function reviewSections({ cases, crests, brakes }: Review): Content {
  const caseTable = table(cases, [
    text('Case', ({ reviewCase }) => reviewCase.label),
    text('Outcome', ({ outcome }) => outcome ?? '–'),
    { heading: 'Errors', cell: ({ errors }) => errors },
    { heading: 'Warnings', cell: ({ warnings }) => warnings },
  ]);
  const crestTable = table(crests, [
    text('Crest', ({ name, isDriven }) => (isDriven ? `${name} (driven)` : name)),
    text('Slowest train', ({ caseLabel }) => caseLabel),
    { heading: 'At', unit: 'm', cell: ({ place }) => shown(place.distanceM, 0) },
    { heading: 'Speed', unit: 'km/h', cell: ({ speedMps }) => kmh(speedMps) },
  ]);
  const brakeTable = table(brakes, [
    text('Brake in', ({ name }) => name),
    text('Fastest train', ({ caseLabel }) => caseLabel),
    { heading: 'Enters at', unit: 'km/h', cell: ({ entryMps }) => kmh(entryMps) },
    { heading: 'Slows to', unit: 'km/h', cell: ({ slowestMps }) => kmh(slowestMps) },
    { heading: 'Set to', unit: 'km/h', cell: ({ releaseMps }) => kmh(releaseMps) },
  ]);
  return [
    section('Design review', caseTable),
    crests.length > 0 && section('Crests', crestTable),
    brakes.length > 0 && section('Brakes', brakeTable),
  ];
}
