// What the clearance checks have in common: an outline on the track's axes, and how far something gets past it.

import { type Box3, Vector3 } from 'three';
import { type Bones, Frame, frameAt } from '../../geometry';
import type { RailGraph } from '../../structure';
import { createFault } from '../findings/fault';
import { type Finding, findingAt, sectionNameAt } from '../findings/finding';
import type { Ridden } from '../ride/ride';
import type { Clash, Obstacle } from '../rules/clearanceRules';
import type { Gap, SitedTrack } from './gap';

/** Intrusions that are closer together than this are reported as one. */
const ONE_PLACE_M = 8;
/** Track within this distance along the rails is the riders' own, and is no obstacle. */
export const OWN_TRACK_M = 12;

/** Whether one place on fixed rails can be in the way of another. */
export const areOtherTrack = (graph: RailGraph, oneM: number, otherM: number): boolean =>
  graph.apartM(oneM, otherM) > OWN_TRACK_M && !graph.areOnOneSwitch(oneM, otherM);

export interface SitedRide extends Ridden, SitedTrack {}

export interface Intrusion {
  distanceM: number;
  depthM: number;
}

export const inWorld = ({ position, orientation }: Frame, onTrackM: Vector3, out: Vector3): Vector3 =>
  out.copy(onTrackM).applyQuaternion(orientation).add(position);

const frame = new Frame();
const onTrack = new Vector3();

/** How far a point lies inside the boxes where they cross the track at a distance, from their nearest side. */
export function depthInside(bones: Bones, boxes: readonly Box3[], distanceM: number, point: Vector3): number {
  const { position, orientation } = frameAt(bones, distanceM, frame);
  const { x, y } = onTrack.subVectors(point, position).applyQuaternion(orientation.conjugate());
  return Math.max(...boxes.map(({ min, max }) => Math.min(x - min.x, max.x - x, y - min.y, max.y - y)));
}

export const intrusionOf = ({ distanceM, gapM }: Gap): Intrusion => ({ distanceM, depthM: -gapM });

/** Each run of neighbours, in order along the track. */
export function runsOf<Item extends Intrusion>(intrusions: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  let lastM = -Infinity;
  for (const intrusion of intrusions.toSorted((a, b) => a.distanceM - b.distanceM)) {
    if (intrusion.distanceM - lastM > ONE_PLACE_M) runs.push([]);
    runs[runs.length - 1].push(intrusion);
    lastM = intrusion.distanceM;
  }
  return runs;
}

export const deepestOf = <Item extends Intrusion>(run: readonly Item[]): Item =>
  run.reduce((deepest, one) => (one.depthM > deepest.depthM ? one : deepest));

export const deepestOfEach = <Item extends Intrusion>(intrusions: readonly Item[]): Item[] =>
  runsOf(intrusions).map(deepestOf);

export function clashFinding(
  ride: SitedRide,
  { distanceM, depthM }: Intrusion,
  obstacle: Obstacle,
  into: Clash['into'] = 'riders',
): Finding {
  const section = sectionNameAt(ride.track, distanceM);
  const fault = createFault('clearance', { value: depthM, limit: 0, unit: 'm', section, obstacle, into });
  return findingAt(ride, distanceM, fault);
}
