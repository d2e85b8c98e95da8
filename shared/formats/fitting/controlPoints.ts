// From the dense, rounded rows of an export to the control points of a spline section.
import { clamp, evenSteps, extremesOf, InputError, MAX_SPLINE_POINTS, MAX_TRACK_LENGTH_M } from '../../core';
import { type BankedPoint, type BankedSpline, type Frame, fitBankedSpline, UP } from '../../geometry';
import { type ControlPoint, controlPointOf } from '../../sections';
import { averagedRows } from './averageRows';
import { lapCountOf } from './lap';

const POINT_SPACING_M = 1;
const MIN_POINT_SPACING_M = 0.1;
/** Roll between points is taken the short way round, so it has to stay far below half a turn. */
const MAX_ROLL_BETWEEN_POINTS_RAD = 0.6;
/** In point spacings. Finer detail is rounding noise, which the third derivative would turn into force. */
const DETAIL = 1.5;
/** Denser rows are averaged: they would slow the fit without improving it. */
const ROWS_PER_DETAIL = 4;
const SPARE_POINTS = 20;

export function spacingFor(points: readonly BankedPoint[]): number {
  let fastestRadPerM = 0;
  let from = 0;
  let spanM = 0;
  for (let to = 1; to < points.length; to++) {
    spanM += points[to].position.distanceTo(points[to - 1].position);
    if (spanM < POINT_SPACING_M / 2) continue;
    fastestRadPerM = Math.max(fastestRadPerM, points[to].up.angleTo(points[from].up) / spanM);
    from = to;
    spanM = 0;
  }
  return clamp(MAX_ROLL_BETWEEN_POINTS_RAD / fastestRadPerM, MIN_POINT_SPACING_M, POINT_SPACING_M);
}

/** The points, ending on the first, if they form a circuit on which the riders end the way up that they began. */
function lapOf(points: readonly BankedPoint[]): BankedPoint[] | null {
  const count = lapCountOf(points.map(({ position }) => position));
  if (!count) return null;
  const { max } = extremesOf(points.slice(1, count).map(({ up }, index) => up.angleTo(points[index].up)));
  const isMatched = points[count - 1].up.angleTo(points[0].up) <= Math.max(MAX_ROLL_BETWEEN_POINTS_RAD, 1.5 * max);
  return isMatched ? [...points.slice(0, count), points[0]] : null;
}

export function fitRows(points: readonly BankedPoint[], detailM: number): BankedSpline {
  const spline = fitBankedSpline(points, detailM);
  // Rows that are very unevenly spaced can throw the fit far off.
  if (!(spline.lengthM <= 2 * MAX_TRACK_LENGTH_M))
    throw new InputError('no smooth track fits the rows. Is one mistyped, or are some missing?');
  return spline;
}

/** Even distances from 0 to a length, at about a spacing. There is room for a few more in a section. */
export const placesAlong = (lengthM: number, spacingM: number): number[] =>
  evenSteps(lengthM, clamp(Math.round(lengthM / spacingM), 5, MAX_SPLINE_POINTS - SPARE_POINTS));

export const controlPointAt = (frame: Frame, decimals: number): ControlPoint =>
  controlPointOf({ position: frame.position, up: frame.axis(UP) }, decimals);

/** Detail shorter than `smoothingM` is ironed out. */
export function controlPointsFor(points: readonly BankedPoint[], smoothingM = 0): ControlPoint[] {
  const spacingM = spacingFor(points);
  const lap = lapOf(points);
  const rows = averagedRows(lap ?? points, (DETAIL * spacingM) / ROWS_PER_DETAIL);
  const spline = fitRows(rows, Math.max(DETAIL * spacingM, smoothingM));
  const controlPoints = placesAlong(spline.lengthM, spacingM).map((atM) => controlPointAt(spline.frameAt(atM), 6));
  if (lap) controlPoints[controlPoints.length - 1] = [...controlPoints[0]];
  return controlPoints;
}
