// One coaster against the others. A train can stop anywhere, so their riders must clear each other at any timing.

import { group } from 'd3-array';
import type { Track } from '../../build';
import { placeOnTrack } from '../../geometry';
import { occupiedSpansOf, RailGraph } from '../../structure';
import { type Finding, sectionNameAt } from '../findings/finding';
import type { Neighbour } from '../ride/surroundings';
import { type Gap, idleWaysOn, type NeighbourPlace, type SitedTrack, type StandingTrack } from './gap';
import { clashFinding, deepestOf, intrusionOf, runsOf, type SitedRide } from './intrusions';
import { outlineGaps, type Side } from './outlineGaps';
import { solidGaps } from './solidGaps';
import { buildingOf, stationsOn } from './stations';
import { fromOtherSide, type Sample, type SweepGap, samplesOf } from './sweepGaps';

type CoasterGap = Gap & { onNeighbour: NeighbourPlace };

/** A search measures many versions of one coaster against the same neighbours. */
const sampled = new WeakMap<Track, Sample[]>();

function allOf(coaster: StandingTrack): Side {
  const { track } = coaster;
  const samples = sampled.get(track) ?? samplesOf(track.bones, occupiedSpansOf(track));
  sampled.set(track, samples);
  return { coaster, samples };
}

const idleOf = (coaster: StandingTrack): Side => ({
  coaster,
  samples: samplesOf(coaster.track.bones, idleWaysOn(coaster)),
  isIdle: true,
});

/** From the riders and track of one coaster to the stations of another. */
const gapsToStations = (one: StandingTrack, other: StandingTrack, withinM: number): SweepGap[] =>
  stationsOn(other).flatMap((station) => {
    const otherM = (station.startM + station.endM) / 2;
    return solidGaps(one, buildingOf(other, station), withinM).map((gap) => ({ ...gap, otherM }));
  });

function gapsToNeighbour(own: SitedTrack, neighbour: Neighbour, withinM: number): CoasterGap[] {
  const other = { ...neighbour, ground: own.ground };
  const between = (parts: NeighbourPlace['between'], gaps: SweepGap[], slid?: NeighbourPlace['slid']): CoasterGap[] =>
    gaps.map(({ otherM, ...gap }) => ({
      ...gap,
      kind: 'coaster',
      name: neighbour.name,
      onNeighbour: { distanceM: otherM, between: parts, ...(slid && { slid }) },
    }));
  const [ownIdle, otherIdle] = [own, other].map(idleOf);
  const gapsTo = (one: Side, rest: Side): SweepGap[] =>
    one.samples.length > 0 && rest.samples.length > 0 ? outlineGaps(one, rest, withinM) : [];
  return [
    ...between('tracks', gapsTo(allOf(own), allOf(other))),
    ...between('tracks', [...gapsTo(ownIdle, allOf(other)), ...gapsTo(ownIdle, otherIdle)], 'own'),
    ...between('tracks', gapsTo(allOf(own), otherIdle), 'other'),
    ...between('trackAndStation', gapsToStations(own, other, withinM)),
    ...between('stationAndTrack', gapsToStations(other, own, withinM).map(fromOtherSide)),
  ];
}

/** Two stations may overlap, since the trains of a race often share a platform. */
export const coasterGaps = (sited: SitedTrack, withinM: number): Gap[] =>
  sited.neighbours.coasters.flatMap((neighbour) => gapsToNeighbour(sited, neighbour, withinM));

const partOf = (coasterId: string, isStation: boolean): string => `${coasterId} ${isStation ? 'station' : 'track'}`;

export const coasterFindings = (ride: SitedRide): Finding[] =>
  ride.neighbours.coasters.flatMap((neighbour) => {
    const clashes = gapsToNeighbour(ride, neighbour, 0).map((gap) => ({
      ...gap,
      ...intrusionOf(gap),
      // The end of a circuit is its start.
      distanceM: placeOnTrack(ride.track.bones, gap.distanceM),
    }));
    return [...group(clashes, ({ onNeighbour }) => onNeighbour.between)].flatMap(([between, ofParts]) =>
      runsOf(ofParts).map((run): Finding => {
        const clash = deepestOf(run);
        const { slid } = clash.onNeighbour;
        const kind = between === 'trackAndStation' ? 'station' : slid === 'other' ? 'switch' : 'coaster';
        const name = sectionNameAt(neighbour.track, clash.onNeighbour.distanceM);
        const isMoving = new RailGraph(ride.track).isMoving(clash.distanceM);
        const ofTrack = slid === 'own' ? 'slide' : isMoving ? 'sweep' : 'either';
        const into = between === 'stationAndTrack' ? 'station' : ofTrack;
        return {
          ...clashFinding(ride, clash, { kind, name, coaster: neighbour.name }, into),
          mutual: {
            parts: [partOf(ride.coasterId, into === 'station'), partOf(neighbour.id, kind === 'station')],
            startM: run[0].distanceM,
            endM: run[run.length - 1].distanceM,
            otherM: placeOnTrack(neighbour.track.bones, clash.onNeighbour.distanceM),
          },
        };
      }),
    );
  });
