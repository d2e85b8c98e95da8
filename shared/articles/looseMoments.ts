// Where a seat's force would let an article go.

import type { SeatedRide } from '../analysis/seats';
import { hashOf } from '../math/random';
import { forcesByRow } from '../ride/everySeat';
import { isPlaceTaken } from '../ride/riders';
import { seatLeftM } from '../ride/train';
import type { Release } from './flight';

export type Moment = Pick<Release, 'step' | 'row' | 'seat'>;

/** Thrown sideways this many times harder than it is pressed down, it goes over the side of the seat. */
const SIDEWAYS_RATIO = 2;

/** Every step of every taken seat at which an article is loose, in order of time. Forces are on the car's axes. */
export function looseMoments({ track, run, train }: SeatedRide, letGoG: number): Moment[] {
  const moments: Moment[] = [];
  for (const { row, onCentreLine, perMetreLeft } of forcesByRow(track.bones, run, train)) {
    for (let seat = 1; seat <= train.seatsPerRow; seat++) {
      if (!isPlaceTaken(train, [row, seat])) continue;
      const leftM = seatLeftM(train, seat - 1);
      for (let step = 0; step < run.frontM.length; step++) {
        const verticalG = onCentreLine.vertical[step] + leftM * perMetreLeft.vertical[step];
        const lateralG = onCentreLine.lateral[step] + leftM * perMetreLeft.lateral[step];
        const isThrownAside = verticalG > 0 && Math.abs(lateralG) > SIDEWAYS_RATIO * verticalG;
        if (verticalG < letGoG || isThrownAside) moments.push({ step, row, seat });
      }
    }
  }
  return moments.sort((a, b) => a.step - b.step);
}

/** One from each of so many equal shares. An even stride could fall on the same seat every time. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, share) => {
    const [first, next] = [share, share + 1].map((edge) => Math.floor((edge * items.length) / count));
    return items[first + Math.floor(hashOf(share) * (next - first))];
  });
}
