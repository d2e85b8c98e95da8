// Moving track, through its whole sweep, against the rest of its coaster. A train may stand anywhere on that meanwhile.

import { fixedSpansOf, posesOf, RailGraph } from '../../structure';
import { type Finding, sectionNameAt } from '../findings/finding';
import { meetingReachOfM, type StandingTrack } from './gap';
import { clashFinding, deepestOfEach, OWN_TRACK_M, type SitedRide } from './intrusions';
import { outlineGaps } from './outlineGaps';
import { type SweepGap, samplesOf } from './sweepGaps';

/** As the moving track has them. The rails that it meets are always near it, so there only a clash counts. */
export function movingTrackGaps(coaster: StandingTrack, withinM: number): SweepGap[] {
  const { track } = coaster;
  const { bones, network } = track;
  if (!network?.carriages.length) return [];
  const graph = new RailGraph(track);
  const meetingM = meetingReachOfM(coaster);
  const fixed = samplesOf(bones, fixedSpansOf(track));
  const sweeps = network.carriages.map((carriage) => samplesOf(bones, posesOf(bones, carriage)));
  return sweeps
    .flatMap((samples, index) =>
      outlineGaps(
        { coaster, samples },
        { coaster, samples: [...fixed, ...sweeps.slice(index + 1).flat()] },
        withinM,
        (moving, other) => graph.apartFromMovingM(moving.distanceM, other.distanceM) > meetingM,
      ),
    )
    .filter(({ gapM, distanceM, otherM }) => gapM < 0 || graph.apartFromMovingM(distanceM, otherM) > OWN_TRACK_M);
}

export const movingTrackFindings = (ride: SitedRide): Finding[] =>
  deepestOfEach(movingTrackGaps(ride, 0).map((gap) => ({ ...gap, depthM: -gap.gapM }))).map((clash) =>
    clashFinding(ride, clash, { kind: 'inSweep', name: sectionNameAt(ride.track, clash.otherM) }, 'sweep'),
  );
