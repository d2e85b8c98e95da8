// The riders' envelope against other track and against supports, and track against track.

import { type Box3, Line3, Vector3 } from 'three';
import { PointGrid } from '../../core';
import { zonesOf } from '../../dynamics';
import { apartM, type Bones, Frame, frameAt, type Span, SweptEnvelope } from '../../geometry';
import {
  cornersOf,
  envelopeBounds,
  envelopeBoxes,
  fixedSpansOf,
  occupiedSpansOf,
  RailGraph,
  type Rails,
  reachOf,
  type Support,
  type SupportedTrack,
  stepsAlong,
  supportsOf,
  trackBox,
} from '../../structure';
import { type Finding, sectionNameAt } from '../findings/finding';
import { sectionSpansOf } from '../ride/surroundings';
import type { SitedTrack } from './gap';
import {
  areOtherTrack,
  clashFinding,
  deepestOfEach,
  depthInside,
  type Intrusion,
  inWorld,
  OWN_TRACK_M,
  type SitedRide,
} from './intrusions';

const COARSE_M = 2;
const FINE_M = 0.25;
const MERGED_SPANS = 10;

interface Clash extends Intrusion {
  /** Where along the track the thing in the way belongs. */
  otherM: number;
}

/** The broad phase: the few spans that come within reach of other track. Only they need the exact test. */
function spansNearOtherTrack(rails: Rails, graph: RailGraph, reachM: number): Span[] {
  const frame = new Frame();
  const samples = fixedSpansOf(rails).flatMap((segment) =>
    stepsAlong(segment, COARSE_M).map((distanceM) => ({
      segment,
      distanceM,
      place: frameAt(rails.bones, distanceM, frame).position.clone(),
    })),
  );
  const grid = new PointGrid(samples, reachM + COARSE_M);
  return samples
    .filter(({ distanceM, place }) => grid.hasNear(place, (other) => areOtherTrack(graph, distanceM, other.distanceM)))
    .map(({ segment, distanceM }) => ({
      startM: Math.max(segment.startM, distanceM - COARSE_M / 2),
      endM: Math.min(segment.endM, distanceM + COARSE_M / 2),
    }));
}

/** Boxes swept along some spans of the track, to be probed with points of the rest of it. */
class SweptBoxes {
  private readonly swept: SweptEnvelope;
  private readonly frame = new Frame();
  private readonly point = new Vector3();
  private readonly rod = { from: this.point, to: this.point, radiusM: 0 };

  constructor(
    private readonly bones: Bones,
    private readonly graph: RailGraph,
    private readonly boxes: Box3[],
    spans: Span[],
  ) {
    this.swept = new SweptEnvelope(bones, boxes, spans);
  }

  /** The deepest of the probes, which are on the axes of the track at `otherM`. */
  clashFrom(otherM: number, probes: readonly Vector3[]): Clash | null {
    const { bones, boxes, frame, point } = this;
    const isOther = (atM: number): boolean => areOtherTrack(this.graph, atM, otherM);
    frameAt(bones, otherM, frame);
    let deepest: Clash | null = null;
    for (const probe of probes) {
      inWorld(frame, probe, point);
      const distanceM = this.swept.cutBy(this.rod, isOther);
      if (distanceM === null) continue;
      const depthM = depthInside(bones, boxes, distanceM, point);
      if (!deepest || depthM > deepest.depthM) deepest = { distanceM, otherM, depthM };
    }
    return deepest;
  }

  clashesFrom(spans: readonly Span[], probes: readonly Vector3[]): Clash[] {
    const clashes: Clash[] = [];
    for (const { startM, endM } of spans) {
      for (let otherM = startM; otherM < endM; otherM += FINE_M) {
        const clash = this.clashFrom(otherM, probes);
        if (clash) clashes.push(clash);
      }
    }
    return clashes;
  }
}

/** Where other track is in the riders' envelope, and where it is in the track itself. */
function clashesWithTrack({ track, train, trackStyle }: SitedRide): Record<'inRiders' | 'inRails', Clash[]> {
  const graph = new RailGraph(track);
  const [boxes, outline] = [envelopeBoxes(train), trackBox(trackStyle, train.heartlineM)];
  const spans = spansNearOtherTrack(track, graph, reachOf(boxes) + reachOf([outline]));
  const [riders, rails] = [boxes, [outline]].map((swept) => new SweptBoxes(track.bones, graph, swept, spans));
  const middle = outline.getCenter(new Vector3());
  // Track that runs along inside other track, as a level helix does, clashes all the way. One probe a span is enough
  // there.
  const inMiddles = spans.map(({ startM, endM }) => rails.clashFrom((startM + endM) / 2, [middle]));
  const isMerged = (index: number): boolean =>
    index >= MERGED_SPANS && inMiddles.slice(index - MERGED_SPANS, index + 1).every((clash) => clash !== null);
  const apart = spans.filter((_, index) => !isMerged(index));
  const merged = inMiddles.flatMap((clash, index) => (clash && isMerged(index) ? clash : []));
  const probes = [...cornersOf([outline]), middle];
  return {
    inRiders: deepestOfEach(riders.clashesFrom(apart, probes)),
    inRails: deepestOfEach([...rails.clashesFrom(apart, probes), ...merged]),
  };
}

export function otherTrackFindings(ride: SitedRide): Finding[] {
  const { bones } = ride.track;
  const { inRiders, inRails: meetings } = clashesWithTrack(ride);
  // Two tracks that cross on one level miss each other's riders. Open ends that only meet are no clash.
  const isEnd = (atM: number): boolean => !bones.isClosed && Math.min(atM, bones.lengthM - atM) < COARSE_M;
  const inRails = meetings.filter(({ distanceM, otherM }) => !isEnd(distanceM) || !isEnd(otherM));
  // Two parts of the track that are in each other's way are reported once, at the first.
  const areNear = (oneM: number, otherM: number): boolean => apartM(bones, oneM, otherM) < OWN_TRACK_M;
  const areOne = (one: Clash, other: Clash): boolean =>
    (areNear(one.distanceM, other.otherM) && areNear(one.otherM, other.distanceM)) ||
    (areNear(one.distanceM, other.distanceM) && areNear(one.otherM, other.otherM));
  return [...inRiders, ...inRails].flatMap((clash, index, clashes) => {
    if (clashes.slice(0, index).some((earlier) => areOne(earlier, clash))) return [];
    const name = sectionNameAt(ride.track, clash.otherM);
    return clashFinding(ride, clash, { kind: 'track', name }, index < inRiders.length ? 'riders' : 'track');
  });
}

/** A coaster, and then each of its neighbours. */
export function supportedTracksOf({
  coasterId: id,
  track,
  train,
  trackStyle,
  overrides,
  neighbours,
}: SitedTrack): SupportedTrack[] {
  const { bones, network } = track;
  const own = {
    id,
    bones,
    network,
    sections: sectionSpansOf(track),
    zones: zonesOf(track),
    train,
    trackStyle,
    overrides,
  };
  return [own, ...neighbours.coasters];
}

/** The supports of each of those. */
export const supportsAround = (sited: SitedTrack): Support[][] => supportsOf(supportedTracksOf(sited), sited);

/** Of automatic supports, for which it is the track that has to make room. */
export function supportFindings(ride: SitedRide, supports: readonly Support[][] = supportsAround(ride)): Finding[] {
  const { bones } = ride.track;
  const boxes = envelopeBoxes(ride.train);
  const envelope = new SweptEnvelope(bones, boxes, occupiedSpansOf(ride.track));
  const middleM = envelopeBounds(ride.train).getCenter(new Vector3());
  const clashesOf = ({ distanceM: otherM, beams }: Support): Clash[] =>
    beams.flatMap((beam) => {
      const distanceM = envelope.cutBy(beam);
      if (distanceM === null) return [];
      const middle = inWorld(frameAt(bones, distanceM, new Frame()), middleM, new Vector3());
      const nearest = new Line3(beam.from, beam.to).closestPointToPoint(middle, true, new Vector3());
      return { distanceM, otherM, depthM: Math.max(0, beam.radiusM + depthInside(bones, boxes, distanceM, nearest)) };
    });
  const owners = [{ track: ride.track, name: undefined }, ...ride.neighbours.coasters];
  return owners.flatMap(({ track, name: coaster }, index) =>
    deepestOfEach(supports[index].filter(({ isPlaced }) => !isPlaced).flatMap(clashesOf)).map((clash) =>
      clashFinding(ride, clash, { kind: 'support', name: sectionNameAt(track, clash.otherM), coaster }),
    ),
  );
}
