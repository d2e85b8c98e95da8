// Where supports cut an outline that is swept along a track, found without the engine's own sweep.
import { Vector3 } from 'three';
import { frameOf } from './designs';

const STEP_M = 0.25;

/**
 * The riders' reach as publicly reported: 1.16 m beyond the outer seat's centre, and 1.62 m above a pan 0.5 m below the
 * chest.
 */
export function riderBoxes({ seatsPerRow, seatGapM, heartlineM }) {
  const outerM = 0.28 * (seatsPerRow - 1) + seatGapM / 2 + 1.16;
  const feetM = heartlineM - 1.3;
  if (heartlineM < 0) return [[-outerM, outerM, feetM, -0.15]];
  const wings =
    seatGapM > 0
      ? [
          [1, outerM, feetM, 0.15],
          [-outerM, -1, feetM, 0.15],
        ]
      : [];
  return [[-outerM, outerM, 0.15, heartlineM + 1.12], ...wings];
}

/** By brute force: balls all along each beam, against a rectangle at every quarter metre of track. */
export function cutsOf(supports, bones, boxes, counts = () => true) {
  const frames = Array.from({ length: Math.floor(bones.lengthM / STEP_M) }, (_, index) =>
    frameOf({ bones }, index * STEP_M),
  );
  const toTrack = frames.map(({ orientation }) => orientation.clone().conjugate());
  const [point, local] = [new Vector3(), new Vector3()];
  const cuts = [];
  for (const { distanceM, beams } of supports) {
    const ends = beams.flatMap(({ from, to }) => [from, to]);
    const [middle] = ends;
    const reachM = 6 + Math.max(...ends.map(({ x, z }) => Math.hypot(x - middle.x, z - middle.z)));
    const isNear = (index) =>
      Math.hypot(frames[index].position.x - middle.x, frames[index].position.z - middle.z) < reachM;
    const near = [...frames.keys()].filter((index) => isNear(index) && counts(index * STEP_M, distanceM));
    for (const { from, to, radiusM } of beams) {
      const steps = Math.ceil(from.distanceTo(to) / STEP_M);
      for (let step = 0; step <= steps; step++) {
        point.lerpVectors(from, to, step / steps);
        for (const index of near) {
          if (local.subVectors(point, frames[index].position).lengthSq() > 25) continue;
          const { x, y, z } = local.applyQuaternion(toTrack[index]);
          const isCut = ([right, left, bottom, top]) =>
            Math.hypot(Math.max(right - x, 0, x - left), Math.max(bottom - y, 0, y - top), z) < radiusM;
          if (Math.abs(z) < radiusM && boxes.some(isCut)) cuts.push({ supportM: distanceM, trackM: index * STEP_M });
        }
      }
    }
  }
  return cuts.slice(0, 3);
}
