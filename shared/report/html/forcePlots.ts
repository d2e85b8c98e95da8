// Forces against time, and against their limits.

import type { AnyFinding, DurationPlot, EllipsePlot, LimitPlots } from '../../analysis';
import { AFTER_LONG_AIRTIME, RESTRAINTS, runsWhere, shownPercent } from '../../analysis';
import { peakSteps } from '../../core';
import type { Forces } from '../../dynamics';
import { STEP_S } from '../../dynamics';
import { AXIS_LABELS } from '../shown/shownColumns';
import { area, COLOURS, chart, dot, FULL_WIDTH, label, line, type Point, rangeOf } from './chart';
import { html, type Markup, note, section } from './markup';

const TIME_PLOT_HEIGHT = 128;
const THIRD = { width: 220, height: 135 };

export interface TimeSeries {
  caption: string;
  colour: string;
  values: Float64Array;
  /** Drawn as a band behind the line. */
  spread?: { min: Float64Array; max: Float64Array };
}

export interface TimeMarks {
  /** When each section begins, by its number. */
  sections: { number: number; startS: number }[];
  findings: readonly AnyFinding[];
}

const overTime = (values: Float64Array, { from, to } = { from: 0, to: values.length }): Point[] =>
  peakSteps(values, Math.ceil((FULL_WIDTH * (to - from)) / values.length), from, to - 1).map((step) => [
    step * STEP_S,
    values[step],
  ]);

export function timePlot({ caption, colour, values, spread }: TimeSeries, marks: TimeMarks): Markup {
  const x = { min: 0, max: Math.max(1, (values.length - 1) * STEP_S) };
  const y = rangeOf(spread ? [values, spread.min, spread.max] : [values], [0, 1]);
  const upright = (timeS: number): Point[] => [
    [timeS, y.min],
    [timeS, y.max],
  ];
  return chart({ caption, width: FULL_WIDTH, height: TIME_PLOT_HEIGHT, x, y }, (project) => [
    marks.sections.map(({ number, startS }, index) => {
      const endS = marks.sections[index + 1]?.startS ?? x.max;
      const [middle, top] = project([(startS + endS) / 2, y.max]);
      const hasRoom = project([endS, 0])[0] - project([startS, 0])[0] > 12;
      const band = [...upright(startS), ...upright(endS).reverse()];
      return [index % 2 === 1 && area(band, project, COLOURS.plain, 0.06), hasRoom && label([middle, top - 2], number)];
    }),
    spread && area([...overTime(spread.max), ...overTime(spread.min).reverse()], project, colour, 0.25),
    runsWhere(values.length, (step) => !Number.isNaN(values[step])).map((run) =>
      line(overTime(values, run), project, colour),
    ),
    marks.findings.map(({ timeS }) => dot(project([timeS, y.min]), COLOURS.limit)),
  ]);
}

function durationPlot({ axis, sign, durationsS, limitG, seatG, trainG }: DurationPlot): Markup {
  const along = (forcesG: number[]): Point[] => forcesG.map((forceG, index) => [durationsS[index], sign * forceG]);
  const [firstS, lastS] = [durationsS[0], durationsS[durationsS.length - 1]];
  const y = rangeOf([limitG.map(Math.abs), trainG.map(Math.abs)], [0, 1]);
  const caption = `${sign > 0 ? '+' : '−'} ${AXIS_LABELS[axis]}, g against seconds`;
  return chart({ caption, ...THIRD, x: { min: 0, max: lastS }, y }, (project) => [
    area([[firstS, 0], ...along(trainG), [lastS, 0]], project, COLOURS[axis], 0.25),
    line(along(seatG), project, COLOURS[axis]),
    line(along(limitG), project, COLOURS.limit),
  ]);
}

function ellipsePlot({ acrossAxis, upAxis, outlineG, worst }: EllipsePlot, filtered: Forces): Markup {
  const path = Array.from(filtered[upAxis], (upG, step): Point => [filtered[acrossAxis][step], upG]);
  const [x, y] = [acrossAxis, upAxis].map((axis, index) =>
    rangeOf([filtered[axis], [...outlineG, worst.pointG].map((point) => point[index])], [-1, 1]),
  );
  const caption = `${AXIS_LABELS[upAxis]} against ${acrossAxis}: ${shownPercent(100 * worst.share)}%`;
  return chart({ caption, width: THIRD.width, height: 185, x, y }, (project) => [
    line(outlineG, project, COLOURS.limit),
    line(path, project, COLOURS[upAxis], 0.7),
    dot(project(worst.pointG)),
  ]);
}

export function limitsSection({ restraint, durations, afterAirtime, ellipses }: LimitPlots, filtered: Forces): Markup {
  const bySign = durations.toSorted((a, b) => b.sign - a.sign);
  return section(
    'Rider limits',
    note(
      `Red is the limit as publicly reported, for this restraint: ${RESTRAINTS[restraint].toLowerCase()}. ` +
        'The first six plots show the most that is held for each length of time: the line for the reported seat, ' +
        'and the shading for any seat. The next three show two forces at once, with a dot where any seat is farthest out.',
    ),
    html`<div class="thirds">${bySign.map(durationPlot)}${ellipses.map((plot) => ellipsePlot(plot, filtered))}</div>`,
    afterAirtime && [
      note(`A lower vertical curve applies ${AFTER_LONG_AIRTIME}:`),
      html`<div class="thirds">${durationPlot(afterAirtime)}</div>`,
    ],
  );
}
