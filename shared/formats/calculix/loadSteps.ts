// The loads that are exported, each by itself. The frame is linear, so their results can be added.
import { greatest, max } from 'd3-array';
import { Vector3 } from 'three';
import { FORWARD, LEFT, placeOnTrack } from '../../geometry';
import type { Ground } from '../../site';
import {
  type DeflectedShape,
  IMPACT_FACTOR,
  type LoadedFrame,
  type NodeLoad,
  nodeLoadsOf,
  stormLoadsOf,
  type TrainPlace,
  WINDS_MPS,
  weightsOf,
} from '../../structure';

export interface LoadStep {
  title: string;
  loads: readonly NodeLoad[];
}

const forceOf = ({ loads }: TrainPlace): Vector3 =>
  loads.reduce((total, [, load]) => total.add(new Vector3().fromArray(load)), new Vector3());

const farthestOfM = ({ nodes, movesM }: DeflectedShape): number =>
  max(nodes, (_, index) => Math.hypot(...movesM.subarray(3 * index, 3 * index + 3))) ?? 0;

function trainSteps({ frame, trainPlaces, loads }: LoadedFrame): LoadStep[] {
  const shape = greatest(loads.shapes, farthestOfM);
  const hardest = (of: (forceN: Vector3) => number): TrainPlace | undefined => {
    const place = greatest(trainPlaces, (each) => of(forceOf(each)));
    return place && of(forceOf(place)) >= 1 ? place : undefined;
  };
  const worst = {
    'moves the frame most': trainPlaces.find(
      ({ ridden }) => ridden && ridden.frontM === shape?.frontM && ridden.speedMps === shape.speedMps,
    ),
    'presses down hardest': hardest(({ y }) => -y),
    'pulls up hardest': hardest(({ y }) => y),
    'pushes across the ground hardest': hardest(({ x, z }) => Math.hypot(x, z)),
  };
  return Object.entries(worst).flatMap(([how, place]) => {
    if (!place) return [];
    const { ridden } = place;
    const where = ridden
      ? `its front car at ${placeOnTrack(frame.track.bones, ridden.frontM).toFixed(1)} m`
      : 'at rest';
    return { title: `The full train where it ${how}, ${where}, times ${IMPACT_FACTOR} for impact`, loads: place.loads };
  });
}

/** U1 takes no load along its length, so weight and wind are given as the forces and moments on its ends. */
export function loadStepsOf(loaded: LoadedFrame, ground: Ground): LoadStep[] {
  const { framework } = loaded.frame;
  const storms = Object.entries({ x: LEFT, z: FORWARD }).map(([axis, way]) => ({
    title: `A storm of ${WINDS_MPS.storm} m/s towards +${axis}`,
    loads: nodeLoadsOf(framework.elements, stormLoadsOf(framework, ground, way)),
  }));
  const dead = { title: 'Dead load', loads: nodeLoadsOf(framework.elements, weightsOf(framework)) };
  return [dead, ...storms, ...trainSteps(loaded)];
}
