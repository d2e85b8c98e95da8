// Where a seat's force would let an article go.

import type { SeatedRide } from '../../analysis';
import { CarSeats } from '../../analysis';
import { hashOf, intervalOf } from '../../core';
import { forcesByCar, isPlaceTaken } from '../../dynamics';
import type { Release } from './flight';

/** When, and from which seat. */
export type ReleasePoint = Pick<Release, 'step' | 'row' | 'seat'>;

/** Thrown sideways this many times harder than it is pressed down, it goes over the side of the seat. */
const SIDEWAYS_RATIO = 2;

/** Car by car and seat by seat, among the given steps. Forces are on the car's axes. */
function forEachLoose(
  { track, run, train }: SeatedRide,
  letGoG: number,
  steps: Int32Array,
  visit: (step: number, row: number, seat: number) => void,
): void {
  const car = new CarSeats(train, run.frontM.length);
  for (const [index, forces] of forcesByCar(track.bones, run, train)) {
    const { least, most } = car.moveTo(index, forces).bounds;
    const inDoubt = steps.filter((step) => {
      const sidewaysG = Math.max(most.lateral[step], -least.lateral[step]);
      return least.vertical[step] < letGoG || sidewaysG > SIDEWAYS_RATIO * least.vertical[step];
    });
    const { middle: vertical, perMetreLeft: verticalLeft, perMetreAhead: verticalAhead } = car.columnsOn('vertical');
    const { middle: lateral, perMetreLeft: lateralLeft, perMetreAhead: lateralAhead } = car.columnsOn('lateral');
    for (const { row, seat, aheadM, leftM } of car.seats) {
      if (!isPlaceTaken(train, [row, seat])) continue;
      for (let at = 0; at < inDoubt.length; at++) {
        const step = inDoubt[at];
        const verticalG = vertical[step] + aheadM * verticalAhead[step] + leftM * verticalLeft[step];
        const lateralG = lateral[step] + aheadM * lateralAhead[step] + leftM * lateralLeft[step];
        const isThrownAside = verticalG > 0 && Math.abs(lateralG) > SIDEWAYS_RATIO * verticalG;
        if (verticalG < letGoG || isThrownAside) visit(step, row, seat);
      }
    }
  }
}

/** One from each of so many equal shares. An even stride could fall on the same seat every time. */
function sampledIndices(total: number, count: number): number[] {
  return Array.from({ length: Math.min(total, count) }, (_, share) => {
    if (total <= count) return share;
    const [first, next] = [share, share + 1].map((edge) => Math.floor((edge * total) / count));
    return first + Math.floor(hashOf(share) * (next - first));
  });
}

/**
 * An even sample of the steps and taken seats at which an article is loose, in order of time, and the number of steps
 * at which any is. There may be too many to list, so they are counted first, and the sample is picked on a second pass.
 */
export function sampleReleasePoints(
  ride: SeatedRide,
  letGoG: number,
  count: number,
): { sample: ReleasePoint[]; looseSteps: number } {
  const steps = Int32Array.from(ride.run.frontM.keys());
  const seatsAt = new Int32Array(steps.length);
  forEachLoose(ride, letGoG, steps, (step) => seatsAt[step]++);

  // Each step's first index among all the release points. On the second pass it counts on from there.
  const indexAt = new Int32Array(steps.length + 1);
  for (const step of steps) indexAt[step + 1] = indexAt[step] + seatsAt[step];
  const indices = sampledIndices(indexAt[steps.length], count);
  const [wanted, wantedSteps] = [new Set(indices), new Set(indices.map((index) => intervalOf(indexAt, index)))];
  const sample: ReleasePoint[] = [];
  forEachLoose(ride, letGoG, Int32Array.from(wantedSteps), (step, row, seat) => {
    if (wanted.has(indexAt[step]++)) sample.push({ step, row, seat });
  });
  return { sample: sample.sort((a, b) => a.step - b.step), looseSteps: seatsAt.filter((seats) => seats > 0).length };
}
