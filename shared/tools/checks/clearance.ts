// A coarse check that new track keeps off the ground and out of the track that is already there.
import { Vector3 } from 'three';
import { PointGrid } from '../../core';
import { type Bones, Frame, frameAt, segmentsOf, UP } from '../../geometry';
import { FLAT_GROUND } from '../../site';

const SAMPLE_M = 1.5;
/** Between two heartlines: room for riders on one and the structure of the other. */
const PASSING_DISTANCE_M = 3.6;
/** Places this close along the track are neighbours, not a crossing. */
const NEIGHBOUR_M = 12;

export interface Intrusions {
  /** The lowest that rails or riders' chests come to the ground. */
  lowestM: number;
  /** The length of track that runs too close to other track. */
  crowdedM: number;
}

interface Sample {
  distanceM: number;
  /** On the heartline. */
  place: Vector3;
  lowestM: number;
}

function samplesOf(bones: Bones, heartlineM: number, fromM: number, toM: number, ground = FLAT_GROUND): Sample[] {
  const frame = new Frame();
  const samples: Sample[] = [];
  const segments = segmentsOf(bones);
  for (let distanceM = fromM; distanceM < toM; distanceM += SAMPLE_M) {
    if (!segments.some(({ startM, endM }) => distanceM >= startM && distanceM <= endM)) continue;
    frameAt(bones, distanceM, frame);
    const place = frame.axis(UP, new Vector3()).multiplyScalar(heartlineM).add(frame.position);
    samples.push({
      distanceM,
      place,
      lowestM: Math.min(frame.position.y, place.y) - ground.heightAt(place.x, place.z),
    });
  }
  return samples;
}

/** The first `lengthM` of a track, against which any number of continuations can be checked. */
export class ExistingTrack {
  private readonly grid: PointGrid<Sample>;

  constructor(
    bones: Bones,
    private readonly heartlineM: number,
    private readonly lengthM = bones.lengthM,
    private readonly ground = FLAT_GROUND,
  ) {
    this.grid = new PointGrid(samplesOf(bones, heartlineM, 0, lengthM), PASSING_DISTANCE_M);
  }

  /** From `fromM` on, `bones` lead from the end of the existing track, and may finish at its start. */
  intrusionsOf(bones: Bones, fromM = 0): Intrusions {
    const samples = samplesOf(bones, this.heartlineM, fromM, bones.lengthM, this.ground);
    const own = new PointGrid(samples, PASSING_DISTANCE_M);
    const intrusions = { lowestM: Infinity, crowdedM: 0 };
    for (const { distanceM, place, lowestM } of samples) {
      const isOtherTrack = ({ distanceM: otherM }: Sample): boolean =>
        Math.min(this.lengthM - otherM + distanceM - fromM, bones.lengthM - distanceM + otherM) >= NEIGHBOUR_M;
      const isEarlierTrack = ({ distanceM: otherM }: Sample): boolean =>
        Math.min(distanceM - otherM, bones.isClosed ? bones.lengthM - distanceM + otherM : Infinity) >= NEIGHBOUR_M;
      const isCrowded = this.grid.hasNear(place, isOtherTrack) || own.hasNear(place, isEarlierTrack);
      if (isCrowded) intrusions.crowdedM += SAMPLE_M;
      intrusions.lowestM = Math.min(intrusions.lowestM, lowestM);
    }
    return intrusions;
  }
}

export function intrusionsBeyond(bones: Bones, heartlineM: number, fromM: number, ground = FLAT_GROUND): Intrusions {
  return new ExistingTrack(bones, heartlineM, fromM, ground).intrusionsOf(bones, fromM);
}
