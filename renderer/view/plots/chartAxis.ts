// The horizontal axis: where each step of a run lies along it, and back again.

import type { RideView } from '../../../shared/analysis';
import { clamp, intervalOf } from '../../../shared/core';
import { rolledToM, rowSetbackM, STEP_S } from '../../../shared/dynamics';
import type { Range } from '../../kit/range';
import { sampleAt } from '../../state/results/sampling';
import type { TimeSpan } from '../../state/results/timeSpan';
import type { ChartSettings } from './chartSettings';

/** A train that turns back, or follows a route over switches, is charted against the distance that it has travelled. */
export type AxisMeasure = 'time' | 'distance' | 'travelled';

interface MeasureStyle {
  title: string;
  unit: 's' | 'm';
  /** For a readout. */
  decimals: number;
  /** The closest zoom. */
  leastSize: number;
}

export const AXIS_MEASURES: Record<AxisMeasure, MeasureStyle> = {
  time: { title: 'Time', unit: 's', decimals: 2, leastSize: 0.5 },
  distance: { title: 'Distance', unit: 'm', decimals: 1, leastSize: 5 },
  travelled: { title: 'Distance travelled', unit: 'm', decimals: 1, leastSize: 5 },
};

/** In seconds or metres, one for each step. They never decrease. */
export type Positions = Float64Array;

export interface ChartAxis {
  measure: AxisMeasure;
  /** Of the ride being shown. */
  positions: Positions;
  /** It also covers the run that is being compared. */
  whole: Range;
  /** The part that the charts open on: without the queue for the station, or the rocking after a stall. */
  ride: Range;
}

/** A train may settle this far back onto a chain or a brake and still be going one way. */
const SETTLING_M = 0.5;

/** The charts run this far past the ride's end, to show how it ended. */
const AFTERMATH_S = 5;

function turnsBack({ frontM }: RideView): boolean {
  let furthestM = frontM[0];
  return frontM.some((atM) => {
    furthestM = Math.max(furthestM, atM);
    return furthestM - atM > SETTLING_M;
  });
}

function timesOf({ length }: Float64Array): Positions {
  const timesS = new Float64Array(length);
  for (let step = 0; step < length; step++) timesS[step] = step * STEP_S;
  return timesS;
}

export function positionsOf({ frontM, train, row: ownRow }: RideView, measure: AxisMeasure, row = ownRow): Positions {
  if (measure === 'time') return timesOf(frontM);
  const positions = new Float64Array(frontM.length);
  const setbackM = rowSetbackM(train, row);
  if (measure === 'distance') positions[0] = frontM[0] - setbackM;
  for (let step = 1; step < frontM.length; step++) {
    positions[step] =
      measure === 'distance'
        ? Math.max(positions[step - 1], frontM[step] - setbackM)
        : positions[step - 1] + Math.abs(rolledToM(frontM, step));
  }
  return positions;
}

export const extentOf = (positions: Positions): Range => ({ from: positions[0], to: positions[positions.length - 1] });

/** A run that is laid over the ride. */
export interface ComparedRun {
  view: RideView;
  /** When its train leaves, on the ride's clock. */
  dispatchS?: number;
}

export function comparedPositionsOf({ view, dispatchS = 0 }: ComparedRun, measure: AxisMeasure): Positions {
  const positions = positionsOf(view, measure);
  return measure === 'time' && dispatchS !== 0 ? positions.map((timeS) => timeS + dispatchS) : positions;
}

export function axisOf(view: RideView, against: ChartSettings['against'], ...compared: ComparedRun[]): ChartAxis {
  const runs = [{ view }, ...compared];
  const views = runs.map((run) => run.view);
  const measure =
    against === 'distance' && views.some((each) => each.network || turnsBack(each)) ? 'travelled' : against;
  const everyRun = runs.map((run) => comparedPositionsOf(run, measure));
  const extents = everyRun.map(extentOf);
  const from = Math.min(...extents.map((extent) => extent.from));
  // A train that never moves still needs an axis to be drawn on.
  const to = Math.max(from + AXIS_MEASURES[measure].leastSize, ...extents.map((extent) => extent.to));
  const endsAt = views.map(({ summary }, run) => positionAt(everyRun[run], summary.rideTime.endS + AFTERMATH_S));
  const rideTo = Math.max(from + AXIS_MEASURES[measure].leastSize, ...endsAt);
  return { measure, positions: everyRun[0], whole: { from, to }, ride: { from, to: rideTo } };
}

/** For a column that has no track to go with it. */
export function timeAxisOf(column: Float64Array): ChartAxis {
  const positions = timesOf(column);
  return { measure: 'time', positions, whole: extentOf(positions), ride: extentOf(positions) };
}

export const positionAt = (positions: Positions, timeS: number): number => sampleAt(positions, timeS);

/** Where the train stands still, this is the moment that it moves off; but the very start is time 0. */
export function timeAt(positions: Positions, position: number): number {
  const lastStep = positions.length - 1;
  if (position <= positions[0]) return 0;
  if (position >= positions[lastStep]) return lastStep * STEP_S;
  const step = intervalOf(positions, position);
  const share = (position - positions[step]) / (positions[step + 1] - positions[step]);
  return (step + clamp(share, 0, 1)) * STEP_S;
}

export const rangeOf = (positions: Positions, { startS, endS }: TimeSpan): Range => ({
  from: positionAt(positions, startS),
  to: positionAt(positions, endS),
});

export const spanOf = (positions: Positions, { from, to }: Range): TimeSpan => ({
  startS: timeAt(positions, from),
  endS: timeAt(positions, to),
});

/** What anything that is laid over the plots needs, to find its place. */
export interface OverlayProps {
  view: RideView;
  axis: ChartAxis;
  shown: Range;
}

/** For what is also laid over a recording, which has no view of a track. */
export type BareOverlayProps = Omit<OverlayProps, 'view'> & { view?: RideView };
