// One coaster against the others. A train can stop anywhere, so their riders must clear each other at any timing.

import { group } from 'd3-array';
import { Box3, Vector3 } from 'three';
import { evenSteps, PointGrid } from '../../core';
import { stationsIn } from '../../dynamics';
import type { Bones } from '../../geometry';
import { envelopeBoxes, reachOf, trackBox } from '../../structure';
import { type Finding, sectionNameAt } from '../findings/finding';
import type { Neighbour } from '../ride/surroundings';
import { type Gap, type NeighbourPlace, ridersAndTrack, type SitedTrack, type StandingTrack } from './gap';
import { clashFinding, deepestOfEach, intrusionOf, type SitedRide } from './intrusions';
import { solidGaps } from './solidGaps';
import { buildingOf } from './stations';
import { fromOtherSide, passesOf, SAMPLE_M, type Sample, type SweepGap, samplesOf, sweepGapAt } from './sweepGaps';

/**
 * Two envelopes can lie across each other with no corner of either in the other. Then an edge of one goes right through
 * the other, which is wider than this.
 */
const PROBE_SPACING_M = 1.5;

type CoasterGap = Gap & { onNeighbour: NeighbourPlace };

/** A search measures many versions of one coaster against the same neighbours. */
const sampled = new WeakMap<Bones, Sample[]>();

function cachedSamplesOf(bones: Bones): Sample[] {
  const samples = sampled.get(bones) ?? samplesOf(bones);
  sampled.set(bones, samples);
  return samples;
}

function pointsRound({ min, max }: Box3): Vector3[] {
  const stepsOf = (lowM: number, highM: number): number[] =>
    evenSteps(highM - lowM, Math.ceil((highM - lowM) / PROBE_SPACING_M)).map((intoM) => lowM + intoM);
  const [xsM, ysM] = [stepsOf(min.x, max.x), stepsOf(min.y, max.y).slice(1, -1)];
  return [
    ...xsM.flatMap((xM) => [min.y, max.y].map((yM) => new Vector3(xM, yM, 0))),
    ...ysM.flatMap((yM) => [min.x, max.x].map((xM) => new Vector3(xM, yM, 0))),
  ];
}

/** From the outline of one coaster to the boxes of another. */
function gapsFrom(one: StandingTrack, other: StandingTrack, withinM: number): SweepGap[] {
  const { train, trackStyle } = one;
  const boxes = ridersAndTrack(other);
  const rails = trackBox(trackStyle, train.heartlineM);
  const points = [rails.getCenter(new Vector3()), ...[rails, ...envelopeBoxes(train)].flatMap(pointsRound)];
  const probes = points.map((point) => ({ point, boxes }));
  const reachM = reachOf(ridersAndTrack(one)) + reachOf(boxes) + withinM + SAMPLE_M;
  const samples = cachedSamplesOf(one.track.bones);
  const bounds = new Box3().setFromPoints(samples.map(({ place }) => place)).expandByScalar(reachM);
  const near = cachedSamplesOf(other.track.bones).filter(({ place }) => bounds.containsPoint(place));
  if (near.length === 0) return [];
  const grid = new PointGrid(near, reachM);
  return samples.flatMap((here) =>
    passesOf(grid, here.place, () => true).flatMap((passing) => sweepGapAt(probes, here, passing, withinM) ?? []),
  );
}

/** From the riders and track of one coaster to the stations of another. */
const gapsToStations = (one: StandingTrack, other: StandingTrack, withinM: number): SweepGap[] =>
  stationsIn(other.zones).flatMap((station) => {
    const otherM = (station.startM + station.endM) / 2;
    return solidGaps(one, buildingOf(other, station), withinM).map((gap) => ({ ...gap, otherM }));
  });

function gapsToNeighbour(own: SitedTrack, neighbour: Neighbour, withinM: number): CoasterGap[] {
  const other = { ...neighbour, ground: own.ground };
  const between = (parts: NeighbourPlace['between'], gaps: SweepGap[]): CoasterGap[] =>
    gaps.map(({ otherM, ...gap }) => ({
      ...gap,
      kind: 'coaster',
      name: neighbour.name,
      onNeighbour: { distanceM: otherM, between: parts },
    }));
  return [
    ...between('tracks', [...gapsFrom(own, other, withinM), ...gapsFrom(other, own, withinM).map(fromOtherSide)]),
    ...between('trackAndStation', gapsToStations(own, other, withinM)),
    ...between('stationAndTrack', gapsToStations(other, own, withinM).map(fromOtherSide)),
  ];
}

/** Two stations may overlap, since the trains of a race often share a platform. */
export const coasterGaps = (sited: SitedTrack, withinM: number): Gap[] =>
  sited.neighbours.coasters.flatMap((neighbour) => gapsToNeighbour(sited, neighbour, withinM));

export const coasterFindings = (ride: SitedRide): Finding[] =>
  ride.neighbours.coasters.flatMap((neighbour) => {
    const clashes = gapsToNeighbour(ride, neighbour, 0).map((gap) => ({ ...intrusionOf(gap), ...gap }));
    return [...group(clashes, ({ onNeighbour }) => onNeighbour.between)].flatMap(([between, ofParts]) =>
      deepestOfEach(ofParts).map((clash) => {
        const kind = between === 'trackAndStation' ? 'station' : 'coaster';
        const name = sectionNameAt(neighbour.track, clash.onNeighbour.distanceM);
        const into = between === 'stationAndTrack' ? 'station' : 'either';
        return clashFinding(ride, clash, { kind, name, coaster: neighbour.name }, into);
      }),
    );
  });
