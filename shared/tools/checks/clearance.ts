// A coarse check that new track keeps off the ground and out of the track that is already there.
import { Vector3 } from 'three';
import { PointGrid } from '../../core';
import { type Bones, Frame, frameAt, segmentsOf, UP } from '../../geometry';
import { FLAT_GROUND } from '../../site';
import { RailGraph, type Rails } from '../../structure';

const SAMPLE_M = 1.5;
/** Between two heartlines: room for riders on one and the structure of the other. */
const PASSING_DISTANCE_M = 3.6;
/** Places this close along the track are neighbours, not a crossing. */
const NEIGHBOUR_M = 12;

/** Track that starts on a switch has this much longer to get clear of the other way. */
const PARTING_M = 15;

/** How far a place is from an end that new track is to join, along the rails. */
function alongRailsOf(rails: Rails): (distanceM: number, endM: number) => number {
  if (!rails.network) return (distanceM, endM) => Math.abs(endM - distanceM);
  const graph = new RailGraph(rails);
  return (distanceM, endM) => {
    if (graph.isMoving(distanceM)) return graph.apartFromMovingM(distanceM, endM);
    return graph.areOnOneSwitch(distanceM, endM) ? -PARTING_M : graph.apartM(distanceM, endM);
  };
}

/** Where new track leaves the rails that are there, and where it comes back to them. */
export interface Ends {
  endM: number;
  homeM: number;
}

export const openEndsOf = ({ bones }: Rails): Ends => ({ endM: bones.lengthM, homeM: 0 });

/** How far a place is from each of them. Track that comes home at a merge runs in beside the rails before it. */
export function fromEndsOf(rails: Rails, { endM, homeM }: Ends): Record<'end' | 'home', (atM: number) => number> {
  const apartM = alongRailsOf(rails);
  return {
    end: (atM) => apartM(atM, endM),
    home(atM) {
      const fromHomeM = apartM(atM, homeM);
      return atM < homeM && fromHomeM < PARTING_M + NEIGHBOUR_M ? -PARTING_M : fromHomeM;
    },
  };
}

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
  private readonly apartM: ReturnType<typeof fromEndsOf>;

  constructor(
    rails: Rails,
    private readonly heartlineM: number,
    lengthM = rails.bones.lengthM,
    private readonly ground = FLAT_GROUND,
    ends: Ends = { endM: lengthM, homeM: 0 },
  ) {
    this.apartM = fromEndsOf(rails, ends);
    this.grid = new PointGrid(samplesOf(rails.bones, heartlineM, 0, lengthM), PASSING_DISTANCE_M);
  }

  /** From `fromM` on, `bones` lead from the end of the existing track, and may finish at its start. */
  intrusionsOf(bones: Bones, fromM = 0): Intrusions {
    const samples = samplesOf(bones, this.heartlineM, fromM, bones.lengthM, this.ground);
    const own = new PointGrid(samples, PASSING_DISTANCE_M);
    const intrusions = { lowestM: Infinity, crowdedM: 0 };
    for (const { distanceM, place, lowestM } of samples) {
      const isOtherTrack = ({ distanceM: otherM }: Sample): boolean =>
        Math.min(this.apartM.end(otherM) + distanceM - fromM, bones.lengthM - distanceM + this.apartM.home(otherM)) >=
        NEIGHBOUR_M;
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
  return new ExistingTrack({ bones }, heartlineM, fromM, ground).intrusionsOf(bones, fromM);
}
