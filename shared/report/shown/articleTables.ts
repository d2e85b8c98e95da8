// A study of loose articles as figures and tables, for people and for scripts.

import type { Units } from '../../core';
import { ARTICLE_KINDS, type Article } from '../../design';
import { STEP_S } from '../../dynamics';
import { type CsvDialect, numbers, writeCsv } from '../../formats';
import type { Hit } from '../../studies';
import {
  type ArticleTrial,
  capitalised,
  describeEnergy,
  describeStruck,
  dimensionsOf,
  type LandedTrial,
  landedIn,
  rangeM,
  type Study,
} from '../../studies';
import { describeRider } from './findingText';
import { figuresIn, NO_VALUE, type ShownColumn, textColumn } from './shownColumns';

const HARDEST_LISTED = 5;

/** Such as "Phone, 0.190 kg". */
export const describeArticle = (article: Article, units: Units): string =>
  `${ARTICLE_KINDS[article.kind].label}, ${units.format(dimensionsOf(article).massKg, 'kg', 3)}`;

function totalsOf(study: Study) {
  const landed = landedIn(study);
  const count = (counts: (trial: ArticleTrial) => unknown): number => study.trials.filter(counts).length;
  return {
    releases: study.trials.length,
    loose_s: study.looseS,
    landed: landed.length,
    carried: count(({ isCarried }) => isCarried),
    rider_hits: count(({ worst }) => worst.rider),
    station_hits: count(({ worst }) => worst.station),
    max_range_m: landed.length > 0 ? Math.max(...landed.map(rangeM)) : null,
    max_energy_j: landed.at(-1)?.landing.energyJ ?? null,
  };
}

export const studyJson = (study: Study) => ({
  article: study.settings.kind,
  mass_kg: dimensionsOf(study.settings).massKg,
  ...totalsOf(study),
});

export function studyFigures(study: Study, units: Units): Record<string, string> {
  const totals = totalsOf(study);
  return {
    'Loose for': units.format(totals.loose_s, 's', 1),
    Releases: `${totals.releases}`,
    'Come down': `${totals.landed}`,
    'Stay aboard': `${totals.carried}`,
    Farthest: totals.max_range_m === null ? NO_VALUE : units.format(totals.max_range_m, 'm'),
    Hardest: totals.max_energy_j === null ? NO_VALUE : units.word(describeEnergy(totals.max_energy_j)),
    'Hit riders': `${totals.rider_hits}`,
    'Hit station': `${totals.station_hits}`,
  };
}

export const hardestLandings = (study: Study): LandedTrial[] => landedIn(study).slice(-HARDEST_LISTED).reverse();

export function hitColumns<Row>(units: Units, hitOf: (row: Row) => Hit): ShownColumn<Row>[] {
  const figure = figuresIn<Row>(units);
  return [
    textColumn('Strikes', (row) => capitalised(units.word(describeStruck(hitOf(row).struck)))),
    figure('Ride time', 's', 2, (row) => hitOf(row).timeS),
    figure('Speed', 'm/s', 0, (row) => hitOf(row).speedMps),
    figure('Energy', 'J', 1, (row) => hitOf(row).energyJ),
  ];
}

export function landingColumns(units: Units): ShownColumn<LandedTrial>[] {
  return [
    { ...textColumn<LandedTrial>('Let go in', ({ sectionLabel }) => sectionLabel), detail: describeRider },
    ...hitColumns<LandedTrial>(units, ({ landing }) => landing),
    figuresIn<LandedTrial>(units)('Range', 'm', 0, rangeM),
  ];
}

const SURFACE_NAMES: Partial<Record<Hit['struck']['kind'], string>> = { stationRoof: 'station_roof' };

function outcomeOf({ landing, isCarried }: ArticleTrial): string {
  if (landing) return SURFACE_NAMES[landing.struck.kind] ?? landing.struck.kind;
  return isCarried ? 'aboard' : 'aloft';
}

/** A row for each release. Scripts rely on the columns' names: add columns, but never rename one. */
export function writeStudyCsv({ trials }: Study, dialect: CsvDialect = 'comma'): string {
  const axes = (prefix: string, placeOf: (trial: ArticleTrial) => number[] | undefined) =>
    Object.fromEntries(
      ['x', 'y', 'z'].map((axis, at) => [
        `${prefix}_${axis}_m`,
        numbers<ArticleTrial>(3, (trial) => placeOf(trial)?.[at]),
      ]),
    );
  return writeCsv<ArticleTrial>(
    {
      time_s: numbers(3, ({ step }) => step * STEP_S),
      distance_m: numbers(2, ({ distanceM }) => distanceM),
      section: { text: ({ sectionName }) => sectionName },
      row: numbers(0, ({ row }) => row),
      seat: numbers(0, ({ seat }) => seat),
      speed_mps: numbers(2, ({ speedMps }) => speedMps),
      ...axes('release', ({ fromM }) => fromM),
      outcome: { text: outcomeOf },
      landing_time_s: numbers(3, ({ landing }) => landing?.timeS),
      ...axes('landing', ({ landing }) => landing?.placeM),
      impact_speed_mps: numbers(2, ({ landing }) => landing?.speedMps),
      impact_energy_j: numbers(2, ({ landing }) => landing?.energyJ),
      rider_energy_j: numbers(2, ({ worst }) => worst.rider?.energyJ),
      station_energy_j: numbers(2, ({ worst }) => worst.station?.energyJ),
    },
    trials,
    dialect,
  );
}
