// A ride set against its duration curves and ellipses, ready to draw.
import { evenSteps } from '../../math/scalar';
import { AXES, type Axis, type Forces } from '../../ride/seatForces';
import { type Ellipse, type EllipseAxis, ellipseSums, ellipsesFor } from './combined';
import { limitAt } from './curves';
import { afterAirtimes } from './duration';
import { AFTER_AIRTIME, curveFor, type Restraint, SIGNS, type Sign } from './riderLimits';
import { forEachSlice } from './slices';
import { peakIndex, ROUNDING_S, type Signal, stretchesBeyond } from './stretches';

const DURATIONS_PER_S = 10;
/** Every tenth of a second from 0.2 s to 14 s, which takes in every corner of every curve. */
const DURATIONS_S = Array.from({ length: 139 }, (_, index) => (index + 2) / DURATIONS_PER_S);
/** Forces smaller than this are drawn as 0. */
const PLOT_FLOOR_G = 0.05;
const OUTLINE_STEPS = 96;

/** Forces are signed, and there is one for each duration. */
export interface DurationPlot {
  axis: Axis;
  sign: Sign;
  durationsS: number[];
  limitG: number[];
  /** The most that the reported seat sustains for that long. */
  seatG: number[];
  /** The most that any seat does. */
  trainG: number[];
}

export type Point = [across: number, up: number];

/** The reported seat's path through the plot is its two filtered forces, against each other. */
export interface EllipsePlot {
  acrossAxis: Axis;
  upAxis: Axis;
  outlineG: Point[];
  /** The instant at which any seat is farthest out, as a share of the way to the outline. */
  worst: { pointG: Point; share: number };
}

export interface LimitPlots {
  restraint: Restraint;
  durations: DurationPlot[];
  /** The lower curve, against what is felt while it applies. Absent if no seat has airtime for long enough. */
  afterAirtime?: DurationPlot;
  ellipses: EllipsePlot[];
}

/** The size of the greatest force held for at least each duration. */
function sustainedG(signal: Signal): number[] {
  const levelsG = DURATIONS_S.map(() => 0);
  for (const event of stretchesBeyond(signal, PLOT_FLOOR_G)) {
    forEachSlice(signal, event, PLOT_FLOOR_G, (levelG, { startS, endS }) => {
      const longest = Math.floor((endS - startS - DURATIONS_S[0] + 2 * ROUNDING_S) * DURATIONS_PER_S);
      const index = Math.min(longest, levelsG.length - 1);
      levelsG[index] = Math.max(levelsG[index], levelG);
    });
  }
  for (let index = levelsG.length - 2; index >= 0; index--)
    levelsG[index] = Math.max(levelsG[index], levelsG[index + 1]);
  return levelsG;
}

const largerOfEach = (one: number[], other: number[]): number[] =>
  one.map((levelG, index) => Math.max(levelG, other[index]));

/** For each long airtime, what is sustained in the window after it. */
function sustainedAfterAirtimesG({ vertical }: Forces, rateHz: number): number[][] {
  return afterAirtimes(vertical, rateHz).map(({ signal }) => sustainedG(signal));
}

function afterAirtimePlotOf(ofSeatG: number[][], ofTrainG: number[][]): DurationPlot {
  const durationsS = DURATIONS_S.filter((durationS) => durationS <= AFTER_AIRTIME.windowS);
  const noneG = durationsS.map(() => 0);
  return {
    axis: 'vertical',
    sign: 1,
    durationsS,
    limitG: durationsS.map((durationS) => limitAt(AFTER_AIRTIME.curve, durationS)),
    seatG: ofSeatG.reduce(largerOfEach, noneG),
    trainG: ofTrainG.reduce(largerOfEach, noneG),
  };
}

function outlineOf({ across, up }: Ellipse): Point[] {
  const scaled = (radii: EllipseAxis, share: number): number => share * (share > 0 ? radii.positiveG : radii.negativeG);
  return evenSteps(2 * Math.PI, OUTLINE_STEPS).map((angleRad) => [
    scaled(across, Math.cos(angleRad)),
    scaled(up, Math.sin(angleRad)),
  ]);
}

/** Forces are filtered, and on the rider's axes. */
export function limitPlotsOf(
  reported: Forces,
  others: Iterable<Forces>,
  rateHz: number,
  restraint: Restraint,
): LimitPlots {
  const signedG = (forces: Forces, axis: Axis, sign: Sign): number[] =>
    sustainedG({ values: forces[axis], sign, rateHz }).map((levelG) => sign * levelG);
  const durations = AXES.flatMap((axis) =>
    SIGNS.map((sign): DurationPlot => {
      const limitG = DURATIONS_S.map((durationS) => sign * limitAt(curveFor(axis, sign, restraint), durationS));
      const seatG = signedG(reported, axis, sign);
      return { axis, sign, durationsS: DURATIONS_S, limitG, seatG, trainG: seatG };
    }),
  );

  const sums = new Float64Array(reported.vertical.length);
  const worstOf = (forces: Forces, ellipse: Ellipse): EllipsePlot['worst'] => {
    const index = peakIndex({ values: ellipseSums(forces, ellipse, sums), sign: 1, rateHz }, 0, sums.length - 1);
    return {
      pointG: [forces[ellipse.across.axis][index], forces[ellipse.up.axis][index]],
      share: Math.sqrt(sums[index]),
    };
  };
  const shapes = ellipsesFor(restraint);
  const ellipses = shapes.map((ellipse) => ({
    acrossAxis: ellipse.across.axis,
    upAxis: ellipse.up.axis,
    outlineG: outlineOf(ellipse),
    worst: worstOf(reported, ellipse),
  }));

  const seatAfterAirtimesG = sustainedAfterAirtimesG(reported, rateHz);
  const trainAfterAirtimesG = [...seatAfterAirtimesG];

  for (const forces of others) {
    trainAfterAirtimesG.push(...sustainedAfterAirtimesG(forces, rateHz));
    for (const plot of durations) {
      const larger = plot.sign > 0 ? Math.max : Math.min;
      plot.trainG = signedG(forces, plot.axis, plot.sign).map((forceG, index) => larger(forceG, plot.trainG[index]));
    }
    for (const [index, plot] of ellipses.entries()) {
      const worst = worstOf(forces, shapes[index]);
      if (worst.share > plot.worst.share) plot.worst = worst;
    }
  }
  if (trainAfterAirtimesG.length === 0) return { restraint, durations, ellipses };
  return { restraint, durations, afterAirtime: afterAirtimePlotOf(seatAfterAirtimesG, trainAfterAirtimesG), ellipses };
}
