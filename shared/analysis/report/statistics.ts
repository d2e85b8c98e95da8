// A ride in figures. Forces are those of the reported seat, filtered.
import { sum } from 'd3-array';
import { betweenEntries, extremesOf } from '../../core';
import { type Axis, perAxis, rowPlace, STEP_S, STEPS_PER_SECOND } from '../../dynamics';
import { boneRangesOf, Frame, posedFrameAt, railLengthOf, readBone } from '../../geometry';
import type { Ground } from '../../site';
import { movingSpansOf, type Rails } from '../../structure';
import { sectionNameAt } from '../findings/finding';
import { airtimeOfS, EJECTOR_G } from '../ride/airtime';
import { jerkOf, largestSizeOf } from '../ride/figures';
import { beforeFilterS } from '../ride/filter';
import { descentsRidden } from '../ride/relief';
import { rideTimeOf } from '../ride/rideTime';
import type { Report } from './report';

const LEAST_DROP_M = 3;

export interface Peak {
  value: number;
  timeS: number;
  distanceM: number;
}

export interface Drop {
  /** Of the section in which it is half way down. */
  name: string;
  startM: number;
  endM: number;
  heightM: number;
  steepestDeg: number;
}

export interface Statistics {
  lengthM: number;
  /** Of the rails above the ground beneath them. */
  heightM: number;
  /** From the lowest rails to the highest. */
  heightRangeM: number;
  /** As the reported row rides them. The far side of an inversion is not one. */
  drops: Drop[];
  topSpeedMps: Peak;
  /** Over the ride time, which leaves out any wait for another train. */
  meanSpeedMps: number;
  rideS: number;
  inversions: number;
  /** Floater is from 0 to −0.5 g, and ejector below that. */
  airtime: { totalS: number; floaterS: number; ejectorS: number };
  peaksG: Record<Axis, { min: Peak; max: Peak }>;
  /** These two are the largest either way, as sizes. */
  jerkGps: Record<Axis, Peak>;
  rollRateDps: Peak;
}

/** Moving track counts wherever it goes. */
export function heightsOf(rails: Rails, ground: Ground): Pick<Statistics, 'heightM' | 'heightRangeM'> {
  const { bones } = rails;
  const frame = new Frame();
  let [heightM, lowestM, highestM] = [-Infinity, Infinity, -Infinity];
  const note = ({ position }: Frame): void => {
    heightM = Math.max(heightM, ground.clearanceOf(position));
    lowestM = Math.min(lowestM, position.y);
    highestM = Math.max(highestM, position.y);
  };
  for (const { first, last } of boneRangesOf(bones))
    for (let bone = first; bone <= last; bone++) note(readBone(bones.data, bone, frame));
  for (const span of movingSpansOf(rails))
    for (const atM of [span.startM, span.endM]) note(posedFrameAt(bones, span, atM, frame));
  return { heightM, heightRangeM: highestM - lowestM };
}

/** The swings of a train that has stalled are left out. */
function dropsOf({ track, train, row, run }: Report): Drop[] {
  const { carSetbackM, aheadM } = rowPlace(train, row);
  const rowM = run.frontM.subarray(0, run.rollbackStep ?? undefined).map((frontM) => frontM - carSetbackM + aheadM);
  const carries = run.moves?.carriages.filter((move) => move.train === 0);
  return descentsRidden(track.bones, train.heartlineM, rowM, carries)
    .filter(({ heightM, startsInverted }) => heightM >= LEAST_DROP_M && !startsInverted)
    .map(({ startM, endM, halfwayM, heightM, steepestDeg }) => {
      return { name: sectionNameAt(track, halfwayM), startM, endM, heightM, steepestDeg };
    });
}

export function statisticsOf(report: Report): Statistics {
  const { run, trace, onCar, rated, ratedSteps } = report;
  const ridden = (column: Float64Array): Float64Array => column.subarray(0, ratedSteps);
  const filtered = perAxis(report.filtered, ridden);
  const { endS, riddenS } = rideTimeOf(report.course, report.train, run);
  const speedsMps = run.speedMps.subarray(0, Math.round(endS * STEPS_PER_SECOND) + 1);
  const peakOf = (column: Float64Array, value: number, kind: 'raw' | 'filtered'): Peak => {
    const columnS = column.indexOf(value) * STEP_S;
    const timeS = kind === 'raw' ? columnS : beforeFilterS(columnS);
    return { value, timeS, distanceM: betweenEntries(trace.distanceM, Math.round(timeS * STEPS_PER_SECOND)) };
  };
  const largestOf = (column: Float64Array, kind: 'raw' | 'filtered'): Peak =>
    peakOf(column.map(Math.abs), largestSizeOf(column), kind);
  const ejectorS = airtimeOfS(rated.airborne.map((step, at) => (onCar.vertical[at] < EJECTOR_G ? step : 0)));
  return {
    lengthM: railLengthOf(report.track.bones),
    ...heightsOf(report.track, report.ground),
    drops: dropsOf(report),
    topSpeedMps: largestOf(ridden(run.speedMps), 'raw'),
    meanSpeedMps: sum(speedsMps, Math.abs) / (riddenS * STEPS_PER_SECOND + 1),
    rideS: riddenS,
    inversions: rated.inversions,
    airtime: { totalS: rated.airtimeS, floaterS: rated.airtimeS - ejectorS, ejectorS },
    peaksG: perAxis(filtered, (column) => {
      const { min, max } = extremesOf(column);
      return { min: peakOf(column, min, 'filtered'), max: peakOf(column, max, 'filtered') };
    }),
    jerkGps: perAxis(filtered, (column) => largestOf(jerkOf(column, STEPS_PER_SECOND), 'filtered')),
    rollRateDps: largestOf(rated.rollRateDps, 'raw'),
  };
}
