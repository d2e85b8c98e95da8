// A water coaster's boat and lakes, in the report.
import type { Report } from '../../analysis';
import type { Units } from '../../core';
import { boatMassOf, carOfRow, hullOf } from '../../dynamics';
import type { Lake } from '../../site';
import { draftM } from '../../site';
import { figuresIn, textColumn } from '../shown/shownColumns';
import { type Markup, section, table, tiles } from './markup';

function lakesTable(lakes: readonly Lake[], units: Units): Markup {
  const figure = figuresIn<Lake>(units);
  return table(lakes, [
    textColumn<Lake>('Lake', ({ name }) => name),
    figure('Level', 'm', 2, ({ levelM }) => levelM),
    figure('Depth', 'm', 1, ({ depthM }) => depthM),
    figure('Wave height', 'm', 2, ({ waveHeightM }) => waveHeightM),
    figure('Wavelength', 'm', 0, ({ waveLengthM }) => waveLengthM),
  ]);
}

export function boatSection({ train, row, ground }: Report, units: Units): Markup | false {
  if (train.body?.kind !== 'boat') return false;
  const [hull, { massKg }] = [hullOf(train), boatMassOf(train, carOfRow(train, row))];
  const lakes = ground.basins.map(({ lake }) => lake);
  return section(
    'The boat and its water',
    tiles({
      Length: units.format(hull.lengthM, 'm', 1),
      Beam: units.format(hull.beamM, 'm', 1),
      'Loaded mass': units.format(massKg, 'kg'),
      Draught: units.format(draftM(hull, massKg), 'm', 2),
    }),
    lakes.length > 0 && lakesTable(lakes, units),
  );
}
