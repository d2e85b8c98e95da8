// Moving track, through its whole sweep, against the rest of its coaster. A train may stand anywhere on that meanwhile.

import { fixedSpansOf, posesOf, RailGraph } from '../../structure';
import { type Finding, sectionNameAt } from '../findings/finding';
import { meetingReachOfM, type StandingTrack } from './gap';
import { clashFinding, deepestOfEach, OWN_TRACK_M, type SitedRide } from './intrusions';
import { outlineGaps } from './outlineGaps';
import { type Sample, type SweepGap, samplesOf } from './sweepGaps';

/** As the moving track has them. The rails that it meets are always near it, so there only a clash counts. */
export function movingTrackGaps(coaster: StandingTrack, withinM: number): SweepGap[] {
  const { track } = coaster;
  const { bones, network } = track;
  if (!network?.carriages.length) return [];
  const graph = new RailGraph(track);
  const meetingM = meetingReachOfM(coaster);
  const fixed = samplesOf(bones, fixedSpansOf(track));
  const sweeps = network.carriages.map((carriage) => samplesOf(bones, posesOf(bones, carriage)));
  const apartM = (moving: Sample, other: Sample): number => graph.apartFromMovingM(moving.distanceM, other.distanceM);
  const isApart = (moving: Sample, other: Sample): boolean => apartM(moving, other) > OWN_TRACK_M;
  const isMet = (moving: Sample, other: Sample): boolean => !isApart(moving, other) && apartM(moving, other) > meetingM;
  return sweeps.flatMap((samples, index) => {
    const [sweep, rest] = [samples, [...fixed, ...sweeps.slice(index + 1).flat()]].map((each) => ({
      coaster,
      samples: each,
    }));
    return [...outlineGaps(sweep, rest, withinM, isApart), ...outlineGaps(sweep, rest, 0, isMet)];
  });
}

export const movingTrackFindings = (ride: SitedRide): Finding[] =>
  deepestOfEach(movingTrackGaps(ride, 0).map((gap) => ({ ...gap, depthM: -gap.gapM }))).map((clash) =>
    clashFinding(ride, clash, { kind: 'inSweep', name: sectionNameAt(ride.track, clash.otherM) }, 'sweep'),
  );
