// The trains and the track at the moment that is being drawn.

import { lerp } from '../../../shared/core';
import type { CarPlaces } from '../../../shared/dynamics';
import type { TrackSnapshot, TrainSnapshot } from '../../../shared/studies';
import type { TrainPose } from '../../view/scene/train/TrainFigures';
import type { DrawnCoaster } from '../../view/scene/useDrawnCoasters';
import { drawn } from './snapshots';

/** A ride that is shown again jumps back to its start, and a train on a route jumps from leg to leg. */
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

const neighbourIdOf = (coaster?: DrawnCoaster): string | undefined => (coaster?.isChosen ? undefined : coaster?.id);

/** The chosen coaster's, by default. */
function pairs(coaster?: DrawnCoaster): { from: TrainSnapshot; to: TrainSnapshot; share: number }[] {
  const { pair } = drawn;
  if (!pair) return [];
  const neighbourId = neighbourIdOf(coaster);
  return pair.to.trains.flatMap((to, index) => {
    if (to.neighbourId !== neighbourId) return [];
    const from = pair.from.trains[index];
    return { from: Math.abs(to.frontM - from.frontM) > LEAP_M ? to : from, to, share: pair.share };
  });
}

export const liveTrainPoses = (coaster?: DrawnCoaster): TrainPose[] =>
  pairs(coaster).map(({ from, to, share }) => {
    const cars = from.cars?.map((car, index) => joined(car, to.cars?.[index] ?? car));
    const carried = to.carried && { ...to.carried, share: lerp(from.carried?.share ?? 0, to.carried.share, share) };
    const sway = cars && { cars, step: share };
    return { frontM: lerp(from.frontM, to.frontM, share), carried, speedMps: to.speedMps, sway };
  });

/** For each moving train, the time at which its coaster's own run does what it is doing. Spray and sound go by that. */
export const liveRunTimesS = (coaster: DrawnCoaster): number[] =>
  pairs(coaster)
    .filter(({ to }) => Math.abs(to.speedMps) > MOVING_MPS)
    .map(({ from, to, share }) =>
      to.runTimeS < from.runTimeS ? to.runTimeS : lerp(from.runTimeS, to.runTimeS, share),
    );

/** Its step is the moment's, and need not be whole. Undefined for plain track. */
export function liveTrackOf(coaster: DrawnCoaster): TrackSnapshot | undefined {
  const { pair } = drawn;
  const [from, to] = [pair?.from, pair?.to].map((snapshot) =>
    snapshot?.tracks.find(({ neighbourId }) => neighbourId === neighbourIdOf(coaster)),
  );
  if (!pair || !from || !to || to.step < from.step) return to;
  return { ...from, step: lerp(from.step, to.step, pair.share) };
}
