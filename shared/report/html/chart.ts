// Line charts as inline SVG.
import { ticks } from 'd3-array';
import { type Extremes, extremesOf, roundTo } from '../../core';
import { type Content, html, type Markup } from './markup';

/** The width of the page, in the drawings' own units. */
export const FULL_WIDTH = 690;
const MARGIN = { left: 30, right: 8, top: 6, bottom: 16 };
const TICK_SPACING = { x: 48, y: 24 };

/** The forces have the colours of the app's light theme. */
export const COLOURS = {
  vertical: '#0072b2',
  lateral: '#b87a00',
  longitudinal: '#b5538a',
  plain: '#4b5a75',
  limit: '#c62828',
  grid: '#e6e9ef',
};

export type Point = readonly [x: number, y: number];

/** From a chart's own quantities to the drawing's units. */
export type Projection = (point: Point) => Point;

export interface ChartFrame {
  caption: string;
  width: number;
  height: number;
  x: Extremes;
  y: Extremes;
}

/** Multiples of 1, 2 or 5 times a power of ten, no more than about `count` of them. d3 may give √2 times its count. */
export const ticksOf = ({ min, max }: Extremes, count: number): number[] => ticks(min, max, count / Math.SQRT2);

/** Takes in all the columns and `always`, with a little room to spare. */
export function rangeOf(columns: ArrayLike<number>[], always: [number, number]): Extremes {
  const { min, max } = extremesOf([...always, ...columns.flatMap((column) => Object.values(extremesOf(column)))]);
  const spare = 0.05 * (max - min);
  return { min: min === 0 ? 0 : min - spare, max: max + spare };
}

export function pathOf(points: readonly Point[], project: Projection): string {
  const places: string[] = [];
  let [lastX, lastY] = [Number.NaN, Number.NaN];
  for (const point of points) {
    const place = project(point);
    // A train that crawls or stands gives the same place many times over.
    if (Math.round(10 * place[0]) === lastX && Math.round(10 * place[1]) === lastY) continue;
    lastX = Math.round(10 * place[0]);
    lastY = Math.round(10 * place[1]);
    places.push(`${lastX / 10} ${lastY / 10}`);
  }
  return `M${places.join('L')}`;
}

export function line(points: readonly Point[], project: Projection, colour: string, width = 1.2): Markup {
  const stroke = html`stroke="${colour}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"`;
  return html`<path d="${pathOf(points, project)}" fill="none" ${stroke}/>`;
}

export function area(points: readonly Point[], project: Projection, colour: string, opacity: number): Markup {
  return html`<path d="${pathOf(points, project)}Z" fill="${colour}" fill-opacity="${opacity}"/>`;
}

export function label([x, y]: Point, text: Content, anchor: 'start' | 'middle' | 'end' = 'middle'): Markup {
  return html`<text x="${roundTo(x, 1)}" y="${roundTo(y + 3, 1)}" text-anchor="${anchor}">${text}</text>`;
}

export function badge(place: Point, text: Content, colour: string): Markup {
  const [x, y] = place.map((coordinate) => roundTo(coordinate, 1));
  return html`<g class="badge"><circle cx="${x}" cy="${y}" r="8" fill="${colour}" stroke="#fff"/>${label(place, text)}</g>`;
}

export function figure(caption: string, width: number, height: number, drawing: Content): Markup {
  const svg = html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${caption}">${drawing}</svg>`;
  return html`<figure><figcaption>${caption}</figcaption>${svg}</figure>`;
}

export function chart({ caption, width, height, x, y }: ChartFrame, draw: (project: Projection) => Content): Markup {
  const [plotWidth, plotHeight] = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom];
  const project: Projection = ([atX, atY]) => [
    MARGIN.left + (plotWidth * (atX - x.min)) / (x.max - x.min),
    MARGIN.top + (plotHeight * (y.max - atY)) / (y.max - y.min),
  ];
  const gridLine = (tick: number, from: Point, to: Point): Markup =>
    line([from, to], project, tick === 0 ? '#aab2c0' : COLOURS.grid, 0.7);
  const columns = ticksOf(x, plotWidth / TICK_SPACING.x + 1).map((tick) => [
    gridLine(tick, [tick, y.min], [tick, y.max]),
    label([project([tick, 0])[0], height - MARGIN.bottom / 2], tick),
  ]);
  const rows = ticksOf(y, plotHeight / TICK_SPACING.y + 1).map((tick) => [
    gridLine(tick, [x.min, tick], [x.max, tick]),
    label([MARGIN.left - 4, project([0, tick])[1]], tick, 'end'),
  ]);
  return figure(caption, width, height, [columns, rows, draw(project)]);
}

export function dot([x, y]: Point, colour: string = COLOURS.plain): Markup {
  return html`<circle cx="${roundTo(x, 1)}" cy="${roundTo(y, 1)}" r="2.5" fill="${colour}" stroke="#fff"/>`;
}
