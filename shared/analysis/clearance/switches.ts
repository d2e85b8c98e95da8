// The ways that a switch slides aside, against the rest of its coaster.

import { idleWaysOfTable, occupiedSpansOf, RailGraph, switchTablesOf } from '../../structure';
import { type Finding, sectionNameAt } from '../findings/finding';
import type { StandingTrack } from './gap';
import { areOtherTrack, clashFinding, deepestOfEach, OWN_TRACK_M, type SitedRide } from './intrusions';
import { outlineGaps, type Side } from './outlineGaps';
import { type Sample, type SweepGap, samplesOf } from './sweepGaps';

/** As the switch has them. The rails that lead on from it are always near it, so there only a clash counts. */
export function switchGaps(coaster: StandingTrack, withinM: number): SweepGap[] {
  const { track, train, trackStyle } = coaster;
  const { bones, network } = track;
  const tables = switchTablesOf({ bones, network, train, trackStyle });
  if (tables.length === 0) return [];
  const graph = new RailGraph(track);
  const ridden = { coaster, samples: samplesOf(bones, occupiedSpansOf(track)) };
  const slides = tables.map(
    (table): Side => ({ coaster, samples: samplesOf(bones, idleWaysOfTable(table)), isIdle: true }),
  );
  const isOther = (idle: Sample, other: Sample): boolean => areOtherTrack(graph, idle.distanceM, other.distanceM);
  return slides
    .flatMap((slide, index) =>
      [ridden, ...slides.slice(index + 1)].flatMap((rest) => outlineGaps(slide, rest, withinM, isOther)),
    )
    .filter(({ gapM, distanceM, otherM }) => gapM <= 0 || !graph.areOnOneSwitch(distanceM, otherM, OWN_TRACK_M));
}

export const switchFindings = (ride: SitedRide): Finding[] =>
  deepestOfEach(switchGaps(ride, 0).map((gap) => ({ ...gap, depthM: -gap.gapM }))).map((clash) =>
    clashFinding(ride, clash, { kind: 'inSlide', name: sectionNameAt(ride.track, clash.otherM) }, 'slide'),
  );
