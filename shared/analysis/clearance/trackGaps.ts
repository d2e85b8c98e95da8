// The gaps between stretches of one coaster: from the riders and the track of each to the track of the other.

import { type Box3, Vector3 } from 'three';
import { PointGrid } from '../../core';
import { trainLengthM } from '../../dynamics';
import { apartM, type Bones } from '../../geometry';
import { cornersOf, envelopeBoxes, reachOf, trackBox } from '../../structure';
import type { Gap, SitedTrack } from './gap';
import { OWN_TRACK_M } from './intrusions';
import { fromOtherSide, type Probe, passesOf, SAMPLE_M, samplesOf, sweepGapAt } from './sweepGaps';

/** Open ends that meet within this are about to be joined. */
const END_M = 2;

/** Whether riders may be at both of two places at once. */
export type AreBothRidden = (oneM: number, otherM: number) => boolean;

/** Each is listed twice, once for either stretch. Riders count as an obstacle wherever both stretches may be ridden. */
export function trackGaps(sited: SitedTrack, withinM: number, areBothRidden?: AreBothRidden): Gap[] {
  const { track, train, trackStyle } = sited;
  const { bones } = track;
  const [riders, rails] = [envelopeBoxes(train), trackBox(trackStyle, train.heartlineM)];
  const all = [...riders, rails];
  const probesFor = (ridersMeet: Box3[]): Probe[] => [
    ...[...cornersOf([rails]), rails.getCenter(new Vector3())].map((point) => ({ point, boxes: all })),
    ...cornersOf(riders).map((point) => ({ point, boxes: ridersMeet })),
  ];
  const [alone, together] = [probesFor([rails]), probesFor(all)];
  const samples = samplesOf(bones);
  const [reachOfAllM, reachOfRailsM] = [reachOf(all), reachOf([rails])];
  const grid = new PointGrid(samples, 2 * reachOfAllM + withinM + SAMPLE_M);
  const isEnd = (atM: number): boolean => !bones.isClosed && Math.min(atM, bones.lengthM - atM) < END_M;

  return samples.flatMap((here) => {
    const { distanceM, place } = here;
    const passes = passesOf(grid, place, (passing) => apartM(bones, distanceM, passing.distanceM) > OWN_TRACK_M);
    return passes.flatMap((passing) => {
      const nearM = passing.distanceM;
      const isOwnTrain = apartM(bones, distanceM, nearM) < trainLengthM(train);
      const probes = isOwnTrain || areBothRidden?.(distanceM, nearM) ? together : alone;
      const reachM = reachOfAllM + (probes === alone ? reachOfRailsM : reachOfAllM) + withinM + SAMPLE_M;
      const gap = passing.place.distanceTo(place) > reachM ? null : sweepGapAt(probes, here, passing, withinM);
      if (!gap) return [];
      const { otherM } = gap;
      // The two ends of open track that face each other are no obstacle, but a gap that is still to be closed.
      const isToClose = isEnd(otherM) && leadsTo(bones, distanceM, otherM) && (gap.gapM > 0 || isEnd(distanceM));
      return isToClose ? [] : [gap, fromOtherSide(gap)].map((each): Gap => ({ kind: 'track', ...each }));
    });
  });
}

/** Whether a place is on the last few metres to the end of open track that is not the one at `endM`. */
function leadsTo({ lengthM }: Bones, distanceM: number, endM: number): boolean {
  return (endM < lengthM / 2 ? lengthM - distanceM : distanceM) < OWN_TRACK_M;
}
