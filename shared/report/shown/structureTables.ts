// The figures and tables of a coaster's structure, for the app and for the HTML report.
import { greatest, groups, sort } from 'd3-array';
import { UNITS, type Units } from '../../core';
import type { SizeName } from '../../design';
import {
  type Envelope,
  type LoadedBeam,
  type LoadedFooter,
  type LoadedSpan,
  type LoadedSupport,
  SIZES,
  type StructureLoads,
} from '../../structure';
import { figuresIn, NO_VALUE, type ShownColumn } from './shownColumns';

/** The name of the section at a distance along the track. */
export type SectionNamer = (distanceM: number) => string;

/** Beyond this, buckling is of no interest. */
const GREATEST_SHOWN_MARGIN = 99;

/** Rounded up, so that what is overloaded never reads as 100%. */
export const percentOf = (utilisation: number): number => Math.ceil(100 * utilisation - 1e-6);

/** Tubes are sold by the millimetre and timber by the inch, whatever the reader's units. */
export const sizeLabelOf = (name: SizeName): string =>
  `${name.replace('x', ' × ')} ${SIZES[name].material === 'steel' ? 'mm' : 'in'}`;

const deflectionDigitsIn = (units: Units): number => (units === UNITS.metric ? 1 : 2);

export const structureFigures = (loads: StructureLoads, units: Units): Record<string, string> => ({
  Mass: units.format(loads.massKg / 1000, 't', loads.massKg < 100_000 ? 1 : 0),
  'Greatest wheel load': units.format(loads.maxWheelLoadN, 'N', 1),
  'Greatest deflection': units.format(1000 * loads.maxDeflectionM, 'mm', deflectionDigitsIn(units)),
  'Greatest utilisation': units.format(percentOf(loads.maxUtilisation), '%'),
});

function placeColumn<Row>(
  heading: string,
  distanceOf: (row: Row) => number,
  nameAt: SectionNamer,
  units: Units,
): ShownColumn<Row> {
  return {
    heading,
    isText: true,
    cell: (row) => nameAt(distanceOf(row)),
    detail: (row) => `at ${units.format(distanceOf(row), 'm')}`,
  };
}

function envelopeColumns<Row extends Envelope>(units: Units): ShownColumn<Row>[] {
  const figure = figuresIn<Row>(units);
  return [
    figure('Stress', 'MPa', 1, ({ stressPa }) => stressPa / 1e6),
    {
      heading: 'Buckling',
      unit: 'margin',
      cell: ({ bucklingMargin }) => (bucklingMargin > GREATEST_SHOWN_MARGIN ? NO_VALUE : bucklingMargin.toFixed(1)),
    },
    figure('Deflection', 'mm', deflectionDigitsIn(units), ({ deflectionM }) => 1000 * deflectionM),
    figure('Utilisation', '%', 0, ({ utilisation }) => percentOf(utilisation)),
  ];
}

const hardestOf = <Row extends Envelope>(rows: readonly Row[]): Row | undefined =>
  greatest(rows, ({ utilisation }) => utilisation);

const hardestFirst = <Row extends Envelope>(rows: readonly Row[]): Row[] => sort(rows, (row) => -row.utilisation);

/** A support's hardest-worked beam. */
export interface BeamRow extends LoadedBeam {
  support: LoadedSupport;
  index: number;
}

/** A row for each support, the hardest-worked first. */
export const supportRowsOf = ({ supports }: StructureLoads): BeamRow[] =>
  hardestFirst(
    supports.flatMap((support) => {
      const beam = hardestOf(support.beams);
      return beam ? { ...beam, support, index: support.beams.indexOf(beam) } : [];
    }),
  );

export const supportColumns = (nameAt: SectionNamer, units: Units): ShownColumn<BeamRow>[] => [
  placeColumn('Support', ({ support }) => support.distanceM, nameAt, units),
  { heading: 'Size', cell: ({ size }) => sizeLabelOf(size) },
  ...envelopeColumns<BeamRow>(units),
];

export const middleOfM = ({ startM, endM }: LoadedSpan): number => (startM + endM) / 2;

/** The hardest-worked few metres of each section, the hardest first. */
export const trackRowsOf = ({ track }: StructureLoads, sectionOf: (distanceM: number) => unknown): LoadedSpan[] =>
  hardestFirst(groups(track, (span) => sectionOf(middleOfM(span))).flatMap(([, spans]) => hardestOf(spans) ?? []));

export const trackColumns = (nameAt: SectionNamer, units: Units): ShownColumn<LoadedSpan>[] => [
  placeColumn('Track', middleOfM, nameAt, units),
  ...envelopeColumns<LoadedSpan>(units),
];

export interface FooterRow extends LoadedFooter {
  support: LoadedSupport;
  index: number;
}

/** The most heavily loaded first. */
export const footerRowsOf = ({ supports }: StructureLoads, by: 'maxDownN' | 'maxUpN' | 'maxShearN'): FooterRow[] =>
  sort(
    supports.flatMap((support) => support.footers.map((footer, index) => ({ ...footer, support, index }))),
    (row) => -row[by],
  );

export function footerColumns(nameAt: SectionNamer, units: Units): ShownColumn<FooterRow>[] {
  const figure = figuresIn<FooterRow>(units);
  return [
    placeColumn('Footer', ({ support }) => support.distanceM, nameAt, units),
    figure('Dead load', 'N', 1, ({ deadN }) => deadN),
    figure('Down', 'N', 1, ({ maxDownN }) => maxDownN),
    figure('Uplift', 'N', 1, ({ maxUpN }) => maxUpN || null),
    figure('Shear', 'N', 1, ({ maxShearN }) => maxShearN),
  ];
}
