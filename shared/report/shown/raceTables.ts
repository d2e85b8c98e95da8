// A race in words and tables, for the app and the reports. Times are from the shared signal.
import { type Heat, isCollision, type Load, NEAR_MISS_M, type NearMiss, type Race } from '../../analysis';
import { metres, type Phrase, phrase, printable, speed, type Units } from '../../core';
import { figuresIn, type ShownColumn, textColumn } from './shownColumns';

const LOAD_LABELS: Record<Load, string> = { empty: 'empty', full: 'full', part: 'part full' };

const KIND_LABELS: Record<NearMiss['kind'], string> = {
  'head-on': 'Head-on',
  crossing: 'Crossing',
  alongside: 'Alongside',
};

export const LEAD_METHOD = 'The lead is how long ago the leader had come as far as the other has now.';
export const NEAR_MISS_METHOD: Phrase = phrase`Each time that cars or riders close to within ${metres(NEAR_MISS_M)}.`;

const labelOf = (nearMiss: NearMiss): string =>
  isCollision(nearMiss) ? `Collision, ${nearMiss.kind}` : KIND_LABELS[nearMiss.kind];

/** Such as "Head-on: 2.7 m at 144 km/h". */
export function describeNearMiss(nearMiss: NearMiss): Phrase {
  const [label, closing] = [labelOf(nearMiss), speed(nearMiss.closingMps)];
  if (isCollision(nearMiss)) return phrase`${label}, at ${closing}`;
  return phrase`${label}: ${metres(nearMiss.gapM, gapDecimals(nearMiss.gapM))} at ${closing}`;
}

/** Enough that the narrowest miss does not read as no gap at all. */
export const gapDecimals = (gapM: number): number => (gapM > 0 && gapM < 0.1 ? Math.ceil(-Math.log10(gapM)) : 1);

const hasCollision = ({ nearMisses }: Heat): boolean => nearMisses.some(isCollision);

export const nearMissesTitle = (heats: Heat[]): string =>
  heats.some(hasCollision) ? 'Collisions and near misses' : 'Near misses';

const namesIn = ({ entrants }: Race): string[] => entrants.map(({ name }) => printable(name));

export const raceTitle = (race: Race): string => namesIn(race).join(' against ');

/** Such as "Red full, Blue empty". */
export function describeLoads(race: Race, { loads }: Heat): string {
  if (loads[0] === loads[1]) return `Both ${LOAD_LABELS[loads[0]]}`;
  return namesIn(race)
    .map((name, side) => `${name} ${LOAD_LABELS[loads[side]]}`)
    .join(', ');
}

function describeFinish(race: Race, { winner, marginS }: Heat): string {
  const names = namesIn(race);
  if (winner === null) return marginS === null ? 'Neither gets round' : 'A dead heat';
  if (marginS === null) return `${names[winner]} wins, since ${names[1 - winner]} does not get round`;
  return `${names[winner]} wins by ${marginS.toFixed(marginS < 1 ? 2 : 1)} s`;
}

export const describeResult = (race: Race, heat: Heat): string =>
  hasCollision(heat)
    ? `The trains collide. If they did not: ${describeFinish(race, heat)}`
    : describeFinish(race, heat);

/** Such as "Red leads from 2.0 s, then Blue from 41.5 s." */
export function describeLead(race: Race, { spells }: Heat, units: Units): string {
  if (spells.length === 0) return 'The two are level all the way.';
  const turns = spells.map(({ leader, fromS }, index) => {
    const name = namesIn(race)[leader];
    return `${index === 0 ? `${name} leads` : `then ${name}`} from ${units.format(fromS, 's', 1)}`;
  });
  return `${turns.join(', ')}.`;
}

export const describePlaces = (race: Race, { places }: NearMiss, units: Units): string[] =>
  places.map(
    ({ section, distanceM }, side) => `${namesIn(race)[side]}: ${printable(section)}, ${units.format(distanceM, 'm')}`,
  );

function gapColumn<Row>(heading: string, units: Units, gapOf: (row: Row) => number | null): ShownColumn<Row> {
  const columnWith = (decimals: number): ShownColumn<Row> => figuresIn<Row>(units)(heading, 'm', decimals, gapOf);
  return { ...columnWith(1), cell: (row, index) => columnWith(gapDecimals(gapOf(row) ?? 0)).cell(row, index) };
}

export function heatColumns(race: Race, units: Units): ShownColumn<Heat>[] {
  const figure = figuresIn<Heat>(units);
  const narrowestM = ({ nearMisses }: Heat): number | null =>
    nearMisses.length > 0 ? Math.min(...nearMisses.map(({ gapM }) => gapM)) : null;
  return [
    textColumn('Trains', (heat) => describeLoads(race, heat)),
    textColumn('Result', (heat) => describeResult(race, heat)),
    figure('Near misses', '', 0, ({ nearMisses }) => nearMisses.filter((one) => !isCollision(one)).length),
    gapColumn('Least gap', units, narrowestM),
  ];
}

export function nearMissColumns(race: Race, units: Units): ShownColumn<NearMiss>[] {
  const figure = figuresIn<NearMiss>(units);
  return [
    {
      ...textColumn('Kind', labelOf),
      detail: (nearMiss) => describePlaces(race, nearMiss, units).join(' · '),
    },
    figure('Time', 's', 1, ({ timeS }) => timeS),
    gapColumn('Gap', units, ({ gapM }) => gapM),
    figure('Closing at', 'm/s', 0, ({ closingMps }) => closingMps),
  ];
}
