// The time chart of all trains, laid out for the app and the report to draw alike.

import type { Period, TimedWait, Timetable } from '../../analysis';
import { quoted, type Units } from '../../core';
import { type ShownColumn, textColumn } from './shownColumns';

/** One for each train that there can be. White text reads on all of them. */
const TRAIN_COLOURS = ['#d1481c', '#1273c4', '#0f8a5f', '#9a4fc4', '#a8760a', '#c23d85', '#0b8a9c', '#6b7d1c'];
const MACHINE_COLOUR = '#6b7484';
/** After a fault the chart runs on for this share of its length, so that what was going on then can be read. */
const AFTER_FAULT = 0.15;

export const trainColourOf = (train: number): string => TRAIN_COLOURS[train % TRAIN_COLOURS.length];

export const TIME_CHART_LEGEND =
  'A bar is a train in a block, and is pale if the train is only on rails that the block shares. ' +
  'Stripes are a wait, in the colour of what it is for.';

export interface ChartBar {
  /** As shares of the chart's width. */
  from: number;
  width: number;
  colour: string;
  style: 'solid' | 'striped' | 'faint';
  /** From the longest to the shortest, for whichever fits. */
  labels: string[];
  description: string;
}

interface ChartRow {
  name: string;
  /** Later ones lie over earlier ones. */
  bars: ChartBar[];
}

export interface TimeChart {
  /** On the timetable's clock. The axis counts from its start. */
  period: Period;
  rows: ChartRow[];
  /** The share of the width at which a fault ends the run. */
  faultAt: number | null;
}

export type ChartedLap = 'first' | 'steady';

const obstacleOf = ({ waitsFor }: TimedWait): string =>
  typeof waitsFor === 'number' ? `train ${waitsFor + 1}` : quoted(waitsFor);

function periodOf({ cycle, firstLapS, endS, hasFault }: Timetable, lap: ChartedLap): Period {
  if (!hasFault) return cycle && lap === 'steady' ? cycle : { startS: 0, endS: Math.max(1, firstLapS) };
  const startS = Math.max(0, endS - 1.5 * firstLapS);
  return { startS, endS: endS + Math.max(1, AFTER_FAULT * (endS - startS)) };
}

export function timeChartTitle({ cycle, hasFault, trains }: Timetable): string {
  const whose = trains > 1 ? 'The trains' : 'One train';
  return hasFault ? `${whose}, up to the fault` : cycle ? `${whose} through a cycle` : `${whose} through the ride`;
}

export function timeChartOf(timetable: Timetable, lap: ChartedLap, units: Units): TimeChart {
  const period = periodOf(timetable, lap);
  const shareAt = (timeS: number): number => (timeS - period.startS) / (period.endS - period.startS);
  const isCutShort = ({ endS }: Period): boolean => endS >= timetable.endS;
  const lengthOf = (each: Period): string => units.format(each.endS - each.startS, 's');
  const bars = <Item extends Period>(items: Item[], lookOf: (item: Item) => Omit<ChartBar, 'from' | 'width'>) =>
    items.flatMap((item): ChartBar | [] => {
      const [from, to] = [Math.max(0, shareAt(item.startS)), isCutShort(item) ? 1 : Math.min(1, shareAt(item.endS))];
      return to > from ? { from, width: to - from, ...lookOf(item) } : [];
    });
  const ofTrain = (train: number, description: string): Omit<ChartBar, 'from' | 'width'> => ({
    colour: trainColourOf(train),
    style: 'solid',
    labels: [`${train + 1}`],
    description,
  });
  const ofMachine = (style: ChartBar['style'], label: string, description: string) => () => ({
    colour: MACHINE_COLOUR,
    style,
    labels: [label],
    description,
  });

  const blockRows = timetable.blocks.map(({ name, visits, kept }, index) => ({
    name,
    bars: [
      ...bars(kept, ({ train }) => ({
        ...ofTrain(train, `Train ${train + 1} keeps ${quoted(name)}, which shares rails with its own block`),
        style: 'faint',
      })),
      ...bars(visits, ({ train }) => ofTrain(train, `Train ${train + 1} is in ${quoted(name)}`)),
      ...bars(
        timetable.waits.filter(({ block }) => block === index),
        (wait) => {
          const { train, waitsFor, isOpen } = wait;
          const [who, length] = [`for ${obstacleOf(wait)}`, isOpen ? '' : `${lengthOf(wait)} `];
          const brief = typeof waitsFor === 'number' ? [`${length}for ${waitsFor + 1}`, `for ${waitsFor + 1}`] : [];
          return {
            colour: typeof waitsFor === 'number' ? trainColourOf(waitsFor) : MACHINE_COLOUR,
            style: 'striped',
            labels: [`${length}${who}`, ...brief, length.trim()],
            description: `Train ${train + 1} waits ${length}in ${quoted(name)} ${who}`,
          };
        },
      ),
    ],
  }));
  const switchRows = timetable.switches.map(({ name, moves, onBranch }) => ({
    name,
    bars: [
      ...bars(onBranch, ofMachine('faint', 'branch', `${quoted(name)} is set for its branch`)),
      ...bars(moves, ofMachine('solid', 'moves', `${quoted(name)} moves`)),
    ],
  }));
  const carriageRows = timetable.carriages.map(({ name, carries, returns }) => ({
    name: `${name} moves`,
    bars: [
      ...bars(carries, ({ train }) => ofTrain(train, `${quoted(name)} moves train ${train + 1}`)),
      ...bars(returns, ofMachine('solid', 'back', `${quoted(name)} moves back, empty`)),
    ],
  }));
  const faultAt = timetable.hasFault ? shareAt(timetable.endS) : null;
  return { period, rows: [...blockRows, ...switchRows, ...carriageRows], faultAt };
}

/** The longest that fits, if any does. */
export const labelFitting = ({ labels }: ChartBar, room: number, widthOf: (label: string) => number): string =>
  labels.find((label) => widthOf(label) <= room) ?? '';

export function waitColumns({ blocks, hasFault }: Timetable, units: Units): ShownColumn<TimedWait>[] {
  return [
    textColumn('Who waits', ({ train }) => `Train ${train + 1}`),
    textColumn('In', ({ block }) => blocks[block].name),
    textColumn('For', ({ waitsFor }) => (typeof waitsFor === 'number' ? `Train ${waitsFor + 1}` : waitsFor)),
    {
      heading: hasFault ? 'So far' : 'Time',
      unit: 's',
      cell: ({ startS, endS }) => units.number(endS - startS, 's', 1),
    },
  ];
}
