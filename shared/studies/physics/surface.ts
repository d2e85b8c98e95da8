// What a collider is part of.
import { Vector3 } from 'three';
import { clamp } from '../../core';
import type { TrackDesign } from '../../design';
import { type Bones, FORWARD, Frame, frameAt, placeOnTrack, spanNearest } from '../../geometry';

/** What is part of a coaster other than the ridden one names it. */
export interface OfNeighbour {
  neighbour?: { id: string; name: string };
}

export const ownerOf = ({ neighbour }: { neighbour?: TrackDesign }): OfNeighbour =>
  neighbour ? { neighbour: { id: neighbour.id, name: neighbour.name } } : {};

/**
 * Trains count from 0, which is the ridden one, on through all the coasters. Cars count from 0 at the front, and rows
 * and seats from 1.
 */
export type Surface = OfNeighbour & {
  /** For what a switch or moving track moves: which of the park's such things. */
  movingTrack?: number;
} & (
    | { kind: 'ground' | 'support' | 'station' | 'stationRoof' }
    | { kind: 'track'; distanceM: number }
    | { kind: 'scenery'; name: string }
    | { kind: 'car'; train: number; car: number }
    | { kind: 'rider'; train: number; row: number; seat: number }
    | { kind: 'body'; name: string }
  );

/** Rapier takes the mean of two colliders' friction, and here the product of their bounce. */
export const MATERIALS: Record<Exclude<Surface['kind'], 'body'>, { friction: number; bounce: number }> = {
  ground: { friction: 0.9, bounce: 0.6 },
  track: { friction: 0.3, bounce: 1 },
  support: { friction: 0.3, bounce: 1 },
  station: { friction: 0.6, bounce: 0.9 },
  stationRoof: { friction: 0.5, bounce: 0.9 },
  scenery: { friction: 0.6, bounce: 0.9 },
  car: { friction: 0.5, bounce: 0.8 },
  rider: { friction: 0.7, bounce: 0.3 },
};

const PROJECTIONS = 3;
const INSIDE_M = 1e-6;
const frame = new Frame();
const [forward, offset] = [new Vector3(), new Vector3()];

/** A piece of track is some metres long. This slides from its own distance to the one that is abreast of a point. */
export function distanceAbreastM(bones: Bones, nearM: number, point: Readonly<Vector3>): number {
  let distanceM = nearM;
  for (let pass = 0; pass < PROJECTIONS; pass++) {
    frameAt(bones, distanceM, frame);
    distanceM += offset.subVectors(point, frame.position).dot(frame.axis(FORWARD, forward));
  }
  if (!bones.routing) return placeOnTrack(bones, distanceM);
  // Past the end of a segment lies another, which is somewhere else.
  const { startM, endM } = spanNearest(bones.routing.segments, nearM);
  return clamp(distanceM, startM, endM - INSIDE_M);
}
