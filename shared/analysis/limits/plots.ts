// A ride set against its duration curves and ellipses, ready to draw.
import { evenSteps } from '../../core';
import { AXES, type Axis, type Forces } from '../../dynamics';
import { afterAirtimeWindows } from './checkLimits';
import { type Ellipse, type EllipseAxis, ellipseSums, ellipsesFor, peakSumWithin, sumsWithin } from './combined';
import { limitAt } from './curves';
import { afterAirtimes } from './duration';
import { type Exceedance, exceedancesOf, outerSignal, peakIndex, ROUNDING_S, type Signal } from './exceedances';
import { AFTER_AIRTIME, curveFor, type Restraint, SIGNS, type Sign } from './riderLimits';
import { forEachSlice } from './slices';
import { type SeatCheck, widened } from './windows';

const DURATIONS_PER_S = 10;
/** Every tenth of a second from 0.2 s to 14 s, which takes in every corner of every curve. */
const DURATIONS_S = Array.from({ length: 139 }, (_, index) => (index + 2) / DURATIONS_PER_S);
/** Forces smaller than this are drawn as 0. */
const PLOT_FLOOR_G = 0.05;
/** A seat that could change a curve or an ellipse by less than these is skipped. */
const NEGLIGIBLE_G = 0.001;
const NEGLIGIBLE_SHARE = 1e-6;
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

const indexOfDuration = (durationS: number): number =>
  Math.min(Math.floor((durationS - DURATIONS_S[0] + 2 * ROUNDING_S) * DURATIONS_PER_S), DURATIONS_S.length - 1);

/** The size of the greatest force held for at least each duration, in any of the signals that it has been given. */
class SustainedLevels {
  constructor(readonly levelsG = new Float64Array(DURATIONS_S.length)) {}

  /** A force below this cannot raise any of the levels. */
  private get floorG(): number {
    return Math.max(PLOT_FLOOR_G, this.levelsG[this.levelsG.length - 1]);
  }

  add(signal: Signal): this {
    const { levelsG, floorG } = this;
    for (const event of exceedancesOf(signal, floorG)) {
      this.forEachAbove(signal, event, floorG, 0, (levelG, longest) => {
        for (let index = longest; index >= 0 && levelsG[index] < levelG; index--) levelsG[index] = levelG;
      });
    }
    return this;
  }

  /** The parts of a signal that would raise one of the levels. */
  risesIn(signal: Signal): Exceedance[] {
    const floorG = this.floorG + NEGLIGIBLE_G;
    return exceedancesOf(signal, floorG).filter((event) => {
      let rises = false;
      this.forEachAbove(signal, event, floorG, NEGLIGIBLE_G, () => {
        rises = true;
      });
      return rises;
    });
  }

  private forEachAbove(
    signal: Signal,
    event: Exceedance,
    floorG: number,
    marginG: number,
    visit: (levelG: number, longest: number) => void,
  ): void {
    const { levelsG } = this;
    const leastG = (durationS: number): number => levelsG[Math.max(0, indexOfDuration(durationS))] + marginG;
    if (signal.sign * signal.values[peakIndex(signal, event.first, event.last)] <= leastG(event.endS - event.startS))
      return;
    forEachSlice(signal, event, floorG, {
      leastLevelFor: (intervals) => leastG(intervals / signal.rateHz),
      visit(levelG, { startS, endS }) {
        if (levelG > leastG(endS - startS)) visit(levelG, indexOfDuration(endS - startS));
      },
    });
  }
}

function outlineOf({ across, up }: Ellipse): Point[] {
  const scaled = (radii: EllipseAxis, share: number): number => share * (share > 0 ? radii.positiveG : radii.negativeG);
  return evenSteps(2 * Math.PI, OUTLINE_STEPS).map((angleRad) => [
    scaled(across, Math.cos(angleRad)),
    scaled(up, Math.sin(angleRad)),
  ]);
}

/** A plot that starts with the reported seat. Running it on another seat adds that seat. */
interface Plotter<Plot> extends SeatCheck<void> {
  plot(): Plot;
}

function durationPlotter(
  reported: Forces,
  axis: Axis,
  sign: Sign,
  rateHz: number,
  restraint: Restraint,
): Plotter<DurationPlot> {
  const seat = new SustainedLevels().add({ values: reported[axis], sign, rateHz });
  const train = new SustainedLevels(seat.levelsG.slice());
  const signedG = ({ levelsG }: SustainedLevels): number[] => Array.from(levelsG, (levelG) => sign * levelG);
  return {
    axes: [axis],
    windowsIn: (bounds) => widened(train.risesIn(outerSignal(bounds, axis, sign, rateHz)), reported[axis].length),
    run: (forces) => void train.add({ values: forces[axis], sign, rateHz }),
    plot: () => ({
      axis,
      sign,
      durationsS: DURATIONS_S,
      limitG: DURATIONS_S.map((durationS) => sign * limitAt(curveFor(axis, sign, restraint), durationS)),
      seatG: signedG(seat),
      trainG: signedG(train),
    }),
  };
}

function afterAirtimePlotter(reported: Forces, rateHz: number): Plotter<DurationPlot | undefined> {
  let hasLongAirtime = false;
  const addTo = (sustained: SustainedLevels, { vertical }: Forces): SustainedLevels => {
    const windows = afterAirtimes(vertical, rateHz);
    for (const { signal } of windows) sustained.add(signal);
    hasLongAirtime ||= windows.length > 0;
    return sustained;
  };
  const seat = addTo(new SustainedLevels(), reported);
  const train = new SustainedLevels(seat.levelsG.slice());
  return {
    axes: ['vertical'],
    windowsIn: (bounds) => afterAirtimeWindows(bounds, rateHz),
    run: (forces) => void addTo(train, forces),
    plot() {
      if (!hasLongAirtime) return undefined;
      const durationsS = DURATIONS_S.filter((durationS) => durationS <= AFTER_AIRTIME.windowS);
      const [seatG, trainG] = [seat, train].map(({ levelsG }) => Array.from(levelsG.subarray(0, durationsS.length)));
      const limitG = durationsS.map((durationS) => limitAt(AFTER_AIRTIME.curve, durationS));
      return { axis: 'vertical', sign: 1, durationsS, limitG, seatG, trainG };
    },
  };
}

function ellipsePlotter(reported: Forces, ellipse: Ellipse, rateHz: number): Plotter<EllipsePlot> {
  const [acrossAxis, upAxis] = [ellipse.across.axis, ellipse.up.axis];
  const worstOf = (forces: Forces): EllipsePlot['worst'] => {
    const sums = ellipseSums(forces, ellipse);
    const index = peakIndex({ values: sums, sign: 1, rateHz }, 0, sums.length - 1);
    return { pointG: [forces[acrossAxis][index], forces[upAxis][index]], share: Math.sqrt(sums[index]) };
  };
  let worst = worstOf(reported);
  const sums = new Float64Array(reported.vertical.length);
  return {
    axes: [acrossAxis, upAxis],
    windowsIn(bounds) {
      const leastSum = (worst.share + NEGLIGIBLE_SHARE) ** 2;
      if (peakSumWithin(bounds, ellipse) <= leastSum) return [];
      const outer: Signal = { values: sumsWithin(bounds, ellipse, sums), sign: 1, rateHz };
      return widened(exceedancesOf(outer, leastSum), sums.length);
    },
    run(forces) {
      const rival = worstOf(forces);
      if (rival.share > worst.share) worst = rival;
    },
    plot: () => ({ acrossAxis, upAxis, outlineG: outlineOf(ellipse), worst }),
  };
}

/** Forces are filtered, and on the rider's axes. `runOnTrain` runs each of the checks on the other seats. */
export function limitPlotsOf(
  reported: Forces,
  rateHz: number,
  restraint: Restraint,
  runOnTrain?: (checks: SeatCheck<void>[]) => void,
): LimitPlots {
  const durations = AXES.flatMap((axis) =>
    SIGNS.map((sign) => durationPlotter(reported, axis, sign, rateHz, restraint)),
  );
  const ellipses = ellipsesFor(restraint).map((ellipse) => ellipsePlotter(reported, ellipse, rateHz));
  const lowered = afterAirtimePlotter(reported, rateHz);
  runOnTrain?.([...durations, ...ellipses, lowered]);
  const afterAirtime = lowered.plot();
  return {
    restraint,
    durations: durations.map(({ plot }) => plot()),
    ...(afterAirtime && { afterAirtime }),
    ellipses: ellipses.map(({ plot }) => plot()),
  };
}
