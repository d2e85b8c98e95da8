// A coarse check that new track keeps off the ground and out of the track that is already there.
import { Vector3 } from 'three';
import { type Bones, frameAt } from '../track/bones';
import { Frame, UP } from '../track/frame';

const SAMPLE_M = 1.5;
/** Between two heartlines: room for riders on one and the structure of the other. */
const PASSING_DISTANCE_M = 3.6;
/** Places this close along the track are neighbours, not a crossing. */
const NEIGHBOUR_M = 12;

export interface Intrusions {
  /** The lowest that rails or riders' chests come. */
  lowestM: number;
  /** The length of track that runs too close to other track. */
  crowdedM: number;
}

export function intrusionsBeyond(bones: Bones, heartlineM: number, fromM: number): Intrusions {
  const frame = new Frame();
  const up = new Vector3();
  const cellOf = (x: number, z: number): string =>
    `${Math.floor(x / PASSING_DISTANCE_M)},${Math.floor(z / PASSING_DISTANCE_M)}`;
  const cells = new Map<string, { distanceM: number; place: Vector3 }[]>();
  const intrusions = { lowestM: Infinity, crowdedM: 0 };

  const isCrowded = (distanceM: number, place: Vector3): boolean =>
    [-1, 0, 1].some((east) =>
      [-1, 0, 1].some((south) =>
        cells.get(cellOf(place.x + east * PASSING_DISTANCE_M, place.z + south * PASSING_DISTANCE_M))?.some((other) => {
          const apartM = distanceM - other.distanceM;
          const isNeighbour = Math.min(apartM, bones.isClosed ? bones.lengthM - apartM : Infinity) < NEIGHBOUR_M;
          return !isNeighbour && other.place.distanceTo(place) < PASSING_DISTANCE_M;
        }),
      ),
    );

  for (let distanceM = 0; distanceM < bones.lengthM; distanceM += SAMPLE_M) {
    frameAt(bones, distanceM, frame);
    const place = frame.position.clone().addScaledVector(frame.axis(UP, up), heartlineM);
    if (distanceM >= fromM) {
      intrusions.lowestM = Math.min(intrusions.lowestM, frame.position.y, place.y);
      if (isCrowded(distanceM, place)) intrusions.crowdedM += SAMPLE_M;
    }
    const key = cellOf(place.x, place.z);
    cells.set(key, [...(cells.get(key) ?? []), { distanceM, place }]);
  }
  return intrusions;
}
