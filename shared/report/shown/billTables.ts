// The bill of steel, timber and footers.
import { sum } from 'd3-array';
import type { Units } from '../../core';
import type { Bill, StructureLoads } from '../../structure';
import { figuresIn, type ShownColumn } from './shownColumns';

export const STRUCTURE_CAVEAT =
  'This is a concept estimate: a linear frame with rigid joints and fixed footers, ' +
  'which leaves out fatigue, the strength of joints, and soil.';

const ENDS_EARLY =
  'The train does not get round. Track that it never reaches carries only a standing train, so these figures are too low.';

/** What the figures leave out of this coaster. Null if nothing. */
export function describeUnloaded({ loose, endsEarly }: StructureLoads, units: Units): string | null {
  const looseM = sum(loose.spans, ({ startM, endM }) => endM - startM);
  const ofLoose = `Nothing joins ${units.format(looseM, 'm')} of the track to the ground, so only its mass is counted.`;
  return [endsEarly && ENDS_EARLY, looseM > 0 && ofLoose].filter(Boolean).join(' ') || null;
}

export interface BillRow {
  part: Bill['lines'][number]['part'] | 'footers';
  material: Bill['lines'][number]['material'] | 'concrete';
  size: string;
  pieces: number | null;
  lengthM: number | null;
  massKg: number | null;
}

/** Footers come last. Their size depends on the soil, so they are only counted. */
export function billRowsOf({ lines, footers: { count, lifted } }: Bill): BillRow[] {
  const footers = Object.entries({ 'Bearing only': count - lifted, 'Anchored against uplift': lifted }).map(
    ([size, pieces]): BillRow => ({ part: 'footers', material: 'concrete', size, pieces, lengthM: null, massKg: null }),
  );
  return [...lines, ...footers.filter(({ pieces }) => pieces !== 0)];
}

function describeItem({ part, material, size }: BillRow): string {
  if (part === 'track') return size;
  if (part === 'footers') return `Footers, ${size.toLowerCase()}`;
  const sides = size.replace('x', ' × ');
  return material === 'steel' ? `Steel tube, ${sides} mm` : `Timber, ${sides} in`;
}

export function billColumns(units: Units): ShownColumn<BillRow>[] {
  const figure = figuresIn<BillRow>(units);
  return [
    { heading: 'Item', isText: true, cell: describeItem },
    figure('Pieces', '', 0, ({ pieces }) => pieces),
    figure('Length', 'm', 0, ({ lengthM }) => lengthM),
    figure('Mass', 't', 2, ({ massKg }) => massKg && massKg / 1000),
  ];
}

export function billFigures({ massKg, footers }: Bill, units: Units): Record<string, string> {
  const masses = Object.entries({ Steel: massKg.steel, Timber: massKg.timber }).filter(([, kg]) => kg > 0);
  return {
    ...Object.fromEntries(masses.map(([label, kg]) => [label, units.format(kg / 1000, 't', 1)])),
    Footers: `${footers.count}`,
  };
}
