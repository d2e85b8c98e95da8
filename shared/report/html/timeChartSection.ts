// The time chart of all trains, in the report.

import { type Timetable, waitsToListOf } from '../../analysis';
import { roundTo, type Units } from '../../core';
import {
  type ChartBar,
  labelFitting,
  TIME_CHART_LEGEND,
  timeChartOf,
  timeChartTitle,
  waitColumns,
} from '../shown/timeChart';
import { COLOURS, FULL_WIDTH, figure, label, ticksOf } from './chart';
import { html, type Markup, note, section, table } from './markup';

const NAME_WIDTH = 120;
const PLOT_WIDTH = FULL_WIDTH - NAME_WIDTH - 10;
const ROW_HEIGHT = 18;
const BAR_HEIGHT = 14;
const AXIS_HEIGHT = 14;
/** About that of a letter of the charts' text. */
const LETTER_WIDTH = 5;
const STRIPE_WIDTH = 3;

const xAt = (share: number): number => roundTo(NAME_WIDTH + share * PLOT_WIDTH, 1);

const shortened = (name: string, letters = Math.floor(NAME_WIDTH / LETTER_WIDTH) - 1): string =>
  [...name].length > letters ? `${[...name].slice(0, letters - 1).join('')}…` : name;

/** A wait's stripes are a dashed line as thick as its bar. */
function barAt(bar: ChartBar, y: number): Markup {
  const { from, width, colour, style, description } = bar;
  const [left, right] = [xAt(from), xAt(from + width)];
  const text = labelFitting(bar, right - left, (each) => LETTER_WIDTH * (each.length + 1));
  const dashes = style === 'striped' && html` stroke-dasharray="${STRIPE_WIDTH}"`;
  const opacity = style === 'faint' ? 0.45 : 1;
  const stroke = html`stroke="${colour}" stroke-width="${BAR_HEIGHT}" stroke-opacity="${opacity}"${dashes}`;
  const x = style === 'striped' ? roundTo((left + right) / 2, 1) : left + 3;
  const path = html`<path d="M${left} ${y}H${right}" ${stroke}/>`;
  const words = label([x, y], text, style === 'striped' ? 'middle' : 'start');
  return html`<g class="bar-of-train ${style}"><title>${description}</title>${path}${words}</g>`;
}

export function timeChartSection(timetable: Timetable, units: Units): Markup {
  const { period, rows, faultAt } = timeChartOf(timetable, 'steady', units);
  const [lengthS, height] = [period.endS - period.startS, rows.length * ROW_HEIGHT];
  const upright = (share: number, colour: string): Markup =>
    html`<path d="M${xAt(share)} 0V${height}" stroke="${colour}"/>`;
  const drawing = [
    ticksOf({ min: 0, max: lengthS }, 12).map((timeS) => [
      upright(timeS / lengthS, COLOURS.grid),
      label([xAt(timeS / lengthS), height + AXIS_HEIGHT / 2], timeS),
    ]),
    rows.map(({ name, bars }, row) => {
      const y = (row + 0.5) * ROW_HEIGHT;
      return [label([NAME_WIDTH - 6, y], shortened(name), 'end'), bars.map((bar) => barAt(bar, y))];
    }),
    faultAt !== null && upright(faultAt, COLOURS.limit),
  ];
  const waits = waitsToListOf(timetable);
  return section(
    timeChartTitle(timetable),
    figure('Blocks against time, s', FULL_WIDTH, height + AXIS_HEIGHT, drawing),
    note(TIME_CHART_LEGEND),
    waits.length > 0 && table(waits, waitColumns(timetable, units)),
  );
}
