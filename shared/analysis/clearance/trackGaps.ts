// The gaps between stretches of one coaster: from the riders and the track of each to the track of the other.

import { type Box3, Vector3 } from 'three';
import { PointGrid } from '../../core';
import { trainLengthM } from '../../dynamics';
import type { Bones } from '../../geometry';
import { cornersOf, envelopeBoxes, fixedSpansOf, RailGraph, reachOf, trackBox } from '../../structure';
import type { Gap, SitedTrack } from './gap';
import { areOtherTrack, OWN_TRACK_M } from './intrusions';
import { movingTrackGaps } from './movingTrack';
import { fromOtherSide, type Probe, passesOf, SAMPLE_M, samplesOf, sweepGapAt } from './sweepGaps';
import { switchGaps } from './switches';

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
  const samples = samplesOf(bones, fixedSpansOf(track));
  const graph = new RailGraph(track);
  const [reachOfAllM, reachOfRailsM] = [reachOf(all), reachOf([rails])];
  const grid = new PointGrid(samples, 2 * reachOfAllM + withinM + SAMPLE_M);
  const isEnd = (atM: number): boolean => !bones.isClosed && Math.min(atM, bones.lengthM - atM) < END_M;

  const amongFixed = samples.flatMap((here) => {
    const { distanceM, place } = here;
    const passes = passesOf(grid, place, (passing) => areOtherTrack(graph, distanceM, passing.distanceM));
    return passes.flatMap((passing) => {
      const nearM = passing.distanceM;
      const isOwnTrain = graph.apartM(distanceM, nearM) < trainLengthM(train);
      const probes = isOwnTrain || areBothRidden?.(distanceM, nearM) ? together : alone;
      const reachM = reachOfAllM + (probes === alone ? reachOfRailsM : reachOfAllM) + withinM + SAMPLE_M;
      const gap = passing.place.distanceTo(place) > reachM ? null : sweepGapAt(probes, here, passing, withinM);
      if (!gap) return [];
      const { otherM } = gap;
      // The two ends of open track that face each other are no obstacle, but a gap that is still to be closed.
      const isToClose = isEnd(otherM) && leadsTo(bones, distanceM, otherM) && (gap.gapM > 0 || isEnd(distanceM));
      // The two ways of a switch are always near each other, so there only a clash counts.
      const isParting = gap.gapM > 0 && graph.areOnOneSwitch(distanceM, otherM, OWN_TRACK_M);
      return isToClose || isParting ? [] : gap;
    });
  });
  return [...amongFixed, ...movingTrackGaps(sited, withinM), ...switchGaps(sited, withinM)]
    .flatMap((gap) => [gap, fromOtherSide(gap)])
    .map((gap): Gap => ({ kind: 'track', ...gap }));
}

/** Whether a place is on the last few metres to the end of open track that is not the one at `endM`. */
function leadsTo({ lengthM }: Bones, distanceM: number, endM: number): boolean {
  return (endM < lengthM / 2 ? lengthM - distanceM : distanceM) < OWN_TRACK_M;
}
