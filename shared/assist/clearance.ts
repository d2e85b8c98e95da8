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

interface Sample {
  distanceM: number;
  /** On the heartline. */
  place: Vector3;
  lowestM: number;
}

function samplesOf(bones: Bones, heartlineM: number, fromM: number, toM: number): Sample[] {
  const frame = new Frame();
  const samples: Sample[] = [];
  for (let distanceM = fromM; distanceM < toM; distanceM += SAMPLE_M) {
    frameAt(bones, distanceM, frame);
    const place = frame.axis(UP, new Vector3()).multiplyScalar(heartlineM).add(frame.position);
    samples.push({ distanceM, place, lowestM: Math.min(frame.position.y, place.y) });
  }
  return samples;
}

/** Samples, filed by their square on the ground plan. */
class Grid {
  private readonly cells = new Map<number, Sample[]>();

  constructor(samples: readonly Sample[]) {
    for (const sample of samples) {
      const key = Grid.keyOf(sample.place, 0, 0);
      const cell = this.cells.get(key) ?? [];
      cell.push(sample);
      this.cells.set(key, cell);
    }
  }

  /** Squares far apart may share a key, which costs only a few more comparisons. */
  private static keyOf({ x, z }: Vector3, east: number, south: number): number {
    return (Math.floor(x / PASSING_DISTANCE_M) + east) * 1024 + Math.floor(z / PASSING_DISTANCE_M) + south;
  }

  hasNear(place: Vector3, counts: (distanceM: number) => boolean): boolean {
    const isNear = (other: Sample): boolean =>
      counts(other.distanceM) && other.place.distanceTo(place) < PASSING_DISTANCE_M;
    for (let east = -1; east <= 1; east++) {
      for (let south = -1; south <= 1; south++) {
        if (this.cells.get(Grid.keyOf(place, east, south))?.some(isNear)) return true;
      }
    }
    return false;
  }
}

/** The first `lengthM` of a track, against which any number of ways on can be checked. */
export class Surroundings {
  private readonly grid: Grid;

  constructor(
    bones: Bones,
    private readonly heartlineM: number,
    private readonly lengthM = bones.lengthM,
  ) {
    this.grid = new Grid(samplesOf(bones, heartlineM, 0, lengthM));
  }

  /** From `fromM` on, `bones` lead from the end of the surroundings, and may finish at their start. */
  intrusionsOf(bones: Bones, fromM = 0): Intrusions {
    const samples = samplesOf(bones, this.heartlineM, fromM, bones.lengthM);
    const own = new Grid(samples);
    const intrusions = { lowestM: Infinity, crowdedM: 0 };
    for (const { distanceM, place, lowestM } of samples) {
      const isOtherTrack = (otherM: number): boolean =>
        Math.min(this.lengthM - otherM + distanceM - fromM, bones.lengthM - distanceM + otherM) >= NEIGHBOUR_M;
      const isEarlierTrack = (otherM: number): boolean =>
        Math.min(distanceM - otherM, bones.isClosed ? bones.lengthM - distanceM + otherM : Infinity) >= NEIGHBOUR_M;
      const isCrowded = this.grid.hasNear(place, isOtherTrack) || own.hasNear(place, isEarlierTrack);
      if (isCrowded) intrusions.crowdedM += SAMPLE_M;
      intrusions.lowestM = Math.min(intrusions.lowestM, lowestM);
    }
    return intrusions;
  }
}

export function intrusionsBeyond(bones: Bones, heartlineM: number, fromM: number): Intrusions {
  return new Surroundings(bones, heartlineM, fromM).intrusionsOf(bones, fromM);
}
