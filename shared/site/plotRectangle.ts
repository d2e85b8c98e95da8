// A plot that is given as width by depth. It is saved as its four corners, like any other boundary.

import { clamp, extremesOf, roundTo, roundUp, toDegrees, toRadians, type ValuesOf, wrap } from '../core';
import { ANYWHERE, type Corner, metresField, PLACEMENT_FIELDS } from './siteFields';

export const PLOT_RECTANGLE_FIELDS = {
  widthM: metresField('Width', 'From east to west, when the heading is 0.', [5, 150, 10_000], 5),
  depthM: metresField('Depth', 'From north to south, when the heading is 0.', [5, 80, 10_000], 5),
  xM: metresField('East', 'Where the middle of the plot lies.', ANYWHERE, 1),
  zM: metresField('South', 'Where the middle of the plot lies.', ANYWHERE, 1),
  headingDeg: { ...PLACEMENT_FIELDS.headingDeg, hint: 'The way that its depth runs, clockwise from north.' },
};

export type PlotRectangle = ValuesOf<typeof PLOT_RECTANGLE_FIELDS>;
type PlotSize = Pick<PlotRectangle, 'widthM' | 'depthM'>;

/** The track from above, which a plot is placed round. */
export interface Footprint {
  /** Along the rails, from the start, and then the corners of the stations. */
  places: readonly Corner[];
  startHeadingDeg: number;
  isClosed: boolean;
}

/** Beyond the rails: a rider's reach, and a little more. */
const MARGIN_M = 3;
/** Where a station goes while the track leaves a choice: beside a long side, with more room ahead than behind. */
const STATION = { fromSideM: 10, shareBehind: 0.4 };
const SQUARE_WITHIN_M = 1e-3;
/** Corners keep enough decimals to give back the figures that were typed. */
const DECIMALS = { corner: 7, figure: 4 };

/** To and from axes that run to the right of a heading, and back along it. */
function turned([xM, zM]: Corner, clockwiseDeg: number): Corner {
  const [sin, cos] = [Math.sin(toRadians(clockwiseDeg)), Math.cos(toRadians(clockwiseDeg))];
  return [xM * cos - zM * sin, xM * sin + zM * cos];
}

export function cornersOfPlot({ widthM, depthM, xM, zM, headingDeg }: PlotRectangle): Corner[] {
  const signs = [
    [-1, 1],
    [-1, -1],
    [1, -1],
    [1, 1],
  ];
  return signs.map(([right, back]) => {
    const [eastM, southM] = turned([(right * widthM) / 2, (back * depthM) / 2], headingDeg);
    return [roundTo(xM + eastM, DECIMALS.corner), roundTo(zM + southM, DECIMALS.corner)];
  });
}

/** Null for any other shape. */
export function rectangleOfPlot(corners: readonly Corner[]): PlotRectangle | null {
  if (corners.length !== 4) return null;
  const [a, b, c, d] = corners;
  const apartM = (from: Corner, to: Corner): number => Math.hypot(to[0] - from[0], to[1] - from[1]);
  // The diagonals of a rectangle are equal, and share their middle.
  const skewM = Math.abs(apartM(a, c) - apartM(b, d)) + apartM([a[0] + c[0], a[1] + c[1]], [b[0] + d[0], b[1] + d[1]]);
  if (skewM > SQUARE_WITHIN_M) return null;
  const [widthM, depthM, xM, zM, headingDeg] = [
    apartM(b, c),
    apartM(a, b),
    (a[0] + c[0]) / 2,
    (a[1] + c[1]) / 2,
    toDegrees(Math.atan2(b[0] - a[0], a[1] - b[1])),
  ].map((figure) => roundTo(figure, DECIMALS.figure));
  return { widthM, depthM, xM, zM, headingDeg: roundTo(wrap(headingDeg, 360), DECIMALS.figure) };
}

/** The footprint's extent across a plot of this heading, and along it. */
function extentsOf({ places }: Footprint, headingDeg: number): { min: number; max: number }[] {
  const onAxes = places.map((place) => turned(place, -headingDeg));
  return [0, 1].map((axis) => extremesOf(onAxes.map((place) => place[axis])));
}

/** Square to the station if the track fits so, with the long side along it. Otherwise, as it fits best. */
function headingFor(footprint: Footprint, { widthM, depthM }: PlotSize): number {
  const spareAt = (headingDeg: number): number => {
    const [across, along] = extentsOf(footprint, headingDeg);
    return Math.min(widthM - (across.max - across.min), depthM - (along.max - along.min)) - 2 * MARGIN_M;
  };
  const firstDeg = footprint.startHeadingDeg + (widthM > depthM ? 90 : 0);
  const square = [firstDeg, firstDeg + 90];
  const roomiest = (headingsDeg: number[]): number =>
    headingsDeg.reduce((best, next) => (spareAt(next) > spareAt(best) + SQUARE_WITHIN_M ? next : best));
  const aslant = (): number => roomiest(Array.from({ length: 180 }, (_, turnDeg) => firstDeg + turnDeg));
  const headingDeg = square.find((each) => spareAt(each) >= 0) ?? aslant();
  return wrap(spareAt(headingDeg) >= 0 ? headingDeg : roomiest(square), 180);
}

/** A circuit lies in the middle. Unfinished track is given room to grow. */
export function plotRound(footprint: Footprint, { widthM, depthM }: PlotSize): PlotRectangle {
  const headingDeg = headingFor(footprint, { widthM, depthM });
  const start = turned(footprint.places[0], -headingDeg);
  const ahead = turned([0, -1], footprint.startHeadingDeg - headingDeg);
  const right = turned([1, 0], footprint.startHeadingDeg - headingDeg);
  const [acrossM, alongM] = extentsOf(footprint, headingDeg).map(({ min, max }, axis) => {
    const [sizeM, middleM] = [[widthM, depthM][axis], (min + max) / 2];
    const playM = (sizeM - (max - min)) / 2 - MARGIN_M;
    if (footprint.isClosed || playM <= 0) return middleM;
    const side = Math.sign(roundTo(middleM - start[axis], 0) || right[axis]);
    const offsetM =
      Math.abs(ahead[axis]) > Math.SQRT1_2
        ? Math.sign(ahead[axis]) * (0.5 - STATION.shareBehind) * sizeM
        : side * Math.max(0, sizeM / 2 - STATION.fromSideM);
    return clamp(start[axis] + offsetM, middleM - playM, middleM + playM);
  });
  const [xM, zM] = turned([acrossM, alongM], headingDeg).map((atM) => roundTo(atM, 1));
  return { widthM, depthM, xM, zM, headingDeg: roundTo(headingDeg, DECIMALS.figure) };
}

/** A size in round figures that holds the track in its middle, square to its station, and has room for the footers. */
export function plotSizeFor(footprint: Footprint, footers: readonly Corner[] = []): PlotSize {
  const { widthM, depthM } = PLOT_RECTANGLE_FIELDS;
  const whole = extentsOf({ ...footprint, places: [...footprint.places, ...footers] }, footprint.startHeadingDeg);
  const [shortM, longM] = extentsOf(footprint, footprint.startHeadingDeg)
    .map(({ min, max }, axis) => max - min + 2 * Math.max(min - whole[axis].min, whole[axis].max - max))
    .map((sizeM) => roundUp(sizeM + 2 * MARGIN_M, 10))
    .sort((a, b) => a - b);
  const sized = (sizeM: number, { initial, max }: typeof widthM): number =>
    clamp(sizeM, footprint.isClosed ? 0 : initial, max);
  return { widthM: sized(longM, widthM), depthM: sized(shortM, depthM) };
}
