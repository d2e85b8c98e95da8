// The trains at the moment that is being drawn.

import { lerp } from '../../../shared/core';
import type { CarPlaces } from '../../../shared/dynamics';
import type { TrainSnapshot } from '../../../shared/studies';
import type { TrainPose } from '../../view/scene/train/TrainFigures';
import type { DrawnCoaster } from '../../view/scene/useDrawnCoasters';
import { drawn } from './snapshots';

/** A ride that is shown again jumps back to its start. */
const LEAP_M = 5;
const MOVING_MPS = 0.1;

/** Two steps as one pair of columns. */
function joined(from: CarPlaces<number[]>, to: CarPlaces<number[]>): CarPlaces<number[]> {
  const columns = Object.entries(from.places).map(([freedom, [value]]) => [
    freedom,
    [value, ...(to.places[freedom as keyof CarPlaces['places']] ?? [])],
  ]);
  return { pivotM: to.pivotM, places: Object.fromEntries(columns) };
}

/** The chosen coaster's, by default. */
function pairs(coaster?: DrawnCoaster): { from: TrainSnapshot; to: TrainSnapshot; share: number }[] {
  const { pair } = drawn;
  if (!pair) return [];
  const neighbourId = coaster?.isChosen ? undefined : coaster?.id;
  return pair.to.trains.flatMap((to, index) => {
    if (to.neighbourId !== neighbourId) return [];
    const from = pair.from.trains[index];
    return { from: Math.abs(to.frontM - from.frontM) > LEAP_M ? to : from, to, share: pair.share };
  });
}

export const liveTrainPoses = (coaster?: DrawnCoaster): TrainPose[] =>
  pairs(coaster).map(({ from, to, share }) => {
    const cars = from.cars?.map((car, index) => joined(car, to.cars?.[index] ?? car));
    return { frontM: lerp(from.frontM, to.frontM, share), speedMps: to.speedMps, sway: cars && { cars, step: share } };
  });

/** For each moving train, the time at which its coaster's own run does what it is doing. Spray and sound go by that. */
export const liveRunTimesS = (coaster: DrawnCoaster): number[] =>
  pairs(coaster)
    .filter(({ to }) => Math.abs(to.speedMps) > MOVING_MPS)
    .map(({ from, to, share }) =>
      to.runTimeS < from.runTimeS ? to.runTimeS : lerp(from.runTimeS, to.runTimeS, share),
    );
