// The train's loads on the spine, at each of many places of its run.
import { bisectCenter, range } from 'd3-array';
import { Vector3 } from 'three';
import { GRAVITY_MPS2 } from '../../core';
import { type CarLoad, CarLoads, type Run, trainMassKg, trainSpanM } from '../../dynamics';
import { copyAt, Frame, frameAt, placeOnTrack } from '../../geometry';
import { stepsAlong } from '../rails/occupiedSpans';
import type { NodeLoad } from '../statics/FrameSolver';
import type { CoasterFrame } from './CoasterFrame';

/** For the knocks of real wheels on real rails. */
export const IMPACT_FACTOR = 1.2;
/** The train is also taken wherever its force has changed by this much, as it may at rest on moving track. */
const NEW_FORCE_G = 0.75;

export interface TrainPlace {
  /** Null for a train that is stood on track which no run reaches. */
  ridden: { frontM: number; speedMps: number } | null;
  /** With the impact factor. */
  loads: NodeLoad[];
}

const rails = new Frame();

/**
 * A load on the rails goes to the two nearest nodes. Each takes its share of the force, and of its moment about the
 * axis.
 */
function onSpine(frame: CoasterFrame, distanceM: number, forceN: Vector3, momentNm: Vector3): NodeLoad[] {
  const sharing = frame.spine.sharing(distanceM);
  const arm = frameAt(frame.track.bones, distanceM, rails).position.clone();
  for (const [{ node }, share] of sharing) arm.addScaledVector(frame.framework.places[node], -share);
  const load = [...forceN, ...arm.cross(forceN).add(momentNm)];
  return sharing.map(([{ node }, share]) => [node, load.map((part) => IMPACT_FACTOR * share * part)]);
}

function loadsOfCars(frame: CoasterFrame, frontM: number, cars: readonly CarLoad[]): NodeLoad[] {
  const { bones, train } = frame.track;
  // The couplings pass on each car's pull along the track, so only their sum reaches it.
  const aheadN = cars.reduce((total, { forceN }) => total + forceN.z, 0) / cars.length;
  return cars.flatMap(({ forceN, rollNm }, car) => {
    const routeM = frontM - car * train.carLengthM;
    const distanceM = placeOnTrack(bones, routeM);
    frameAt(bones, distanceM, rails);
    if (bones.routing && routeM > bones.lengthM && copyAt(bones.routing, routeM).isReversed) rails.turnRound();
    const [force, moment] = [new Vector3(-forceN.x, -forceN.y, -aheadN), new Vector3(0, 0, -rollNm)];
    return onSpine(frame, distanceM, rails.axis(force, force), rails.axis(moment, moment));
  });
}

function placesAlong(frame: CoasterFrame, run: Run, spacingM: number): TrainPlace[] {
  const { bones, train } = frame.track;
  const carLoads = new CarLoads(bones, run, train);
  const newForceN = (NEW_FORCE_G * GRAVITY_MPS2 * trainMassKg(train)) / train.cars;
  const last = { frontM: Infinity, forceN: new Vector3() };
  // A train that valleys rocks through the same places, ever more slowly.
  const fastestMps = new Map<number, number>();
  const places: TrainPlace[] = [];
  for (const [step, frontM] of run.frontM.entries()) {
    const { forceN } = carLoads.at(train.cars >> 1, step);
    const hasMoved = Math.abs(frontM - last.frontM) >= spacingM;
    if (!hasMoved && forceN.distanceTo(last.forceN) < newForceN) continue;
    last.frontM = frontM;
    last.forceN.copy(forceN);
    const [speedMps, stretch] = [run.speedMps[step], Math.floor(frontM / spacingM)];
    const hasFailed = run.rollbackStep !== null && step > run.rollbackStep;
    if (hasFailed && (fastestMps.get(stretch) ?? -1) > Math.abs(speedMps)) continue;
    fastestMps.set(stretch, Math.abs(speedMps));
    const cars = Array.from({ length: train.cars }, (_, car) => carLoads.at(car, step));
    places.push({ ridden: { frontM, speedMps }, loads: loadsOfCars(frame, frontM, cars) });
  }
  return places;
}

/** On storage track, the tip of a spike, or track past where the ride fails. */
function placesStanding(frame: CoasterFrame, ridden: readonly TrainPlace[], spacingM: number): TrainPlace[] {
  const { train } = frame.track;
  const reached = new Set(ridden.flatMap(({ loads }) => loads.map(([node]) => node)));
  const weightN = new Vector3(0, (-GRAVITY_MPS2 * trainMassKg(train)) / train.cars, 0);
  return frame.spine.segments.flatMap((segment) => {
    const reachedM = segment.nodes.filter(({ node }) => reached.has(node)).map(({ distanceM }) => distanceM);
    const isReached = (atM: number): boolean => Math.abs(reachedM[bisectCenter(reachedM, atM)] - atM) <= spacingM;
    return stepsAlong(segment, spacingM)
      .filter((middleM) => !isReached(middleM))
      .map((middleM) => {
        const carsM = range(train.cars).map((car) => middleM - trainSpanM(train) / 2 + car * train.carLengthM);
        const onRailsM = carsM.filter((atM) => atM >= segment.startM && atM <= segment.endM);
        return { ridden: null, loads: onRailsM.flatMap((atM) => onSpine(frame, atM, weightN, new Vector3())) };
      });
  });
}

/** One train at a time. The frame's track holds the train that made the runs. */
export function trainPlacesOf(frame: CoasterFrame, runs: readonly Run[], spacingM: number): TrainPlace[] {
  const ridden = runs.flatMap((run) => placesAlong(frame, run, spacingM));
  return [...ridden, ...placesStanding(frame, ridden, spacingM)];
}
