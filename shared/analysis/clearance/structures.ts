// The riders' envelope against other track and against supports, and track against track.
import { type Box3, Line3, Vector3 } from 'three';
import { quoted } from '../../errors';
import { PointGrid } from '../../math/pointGrid';
import { evenSteps } from '../../math/scalar';
import { cornersOf, envelopeBounds, envelopeBoxes, reachOf } from '../../park/envelope';
import { layOutSupports, type Support } from '../../park/supports';
import { SweptEnvelope } from '../../park/sweptEnvelope';
import { trackBox } from '../../park/trackSection';
import { apartM, type Bones, frameAt, type Span } from '../../track/bones';
import { Frame } from '../../track/frame';
import { error, type Finding, placeOnRide, sectionNameAt } from '../finding';
import {
  deepestOfEach,
  depthInside,
  describeDepth,
  type Intrusion,
  inWorld,
  OWN_TRACK_M,
  type SitedRide,
} from './intrusions';

const COARSE_M = 2;
const FINE_M = 0.25;

interface Cut extends Intrusion {
  /** Where along the track the thing in the way belongs. */
  otherM: number;
}

/** Little of a layout comes within reach of the rest, and only that needs a close look. */
function spansNearOtherTrack(bones: Bones, reachM: number): Span[] {
  const frame = new Frame();
  const samples = evenSteps(bones.lengthM, Math.ceil(bones.lengthM / COARSE_M)).map((distanceM) => ({
    distanceM,
    place: frameAt(bones, distanceM, frame).position.clone(),
  }));
  const grid = new PointGrid(samples, reachM + COARSE_M);
  return samples
    .filter(({ distanceM, place }) =>
      grid.hasNear(place, (other) => apartM(bones, distanceM, other.distanceM) > OWN_TRACK_M),
    )
    .map(({ distanceM }) => ({
      startM: Math.max(0, distanceM - COARSE_M / 2),
      endM: Math.min(bones.lengthM, distanceM + COARSE_M / 2),
    }));
}

/** Where other track is in the boxes that are swept along these spans. */
function cutsByTrack({ track: { bones }, train, trackStyle }: SitedRide, boxes: Box3[], spans: Span[]): Cut[] {
  const outline = trackBox(trackStyle, train.heartlineM);
  const swept = new SweptEnvelope(bones, boxes, spans);
  const probes = [...cornersOf([outline]), outline.getCenter(new Vector3())];
  const frame = new Frame();
  const point = new Vector3();
  const cuts: Cut[] = [];
  for (const { startM, endM } of spans) {
    for (let otherM = startM; otherM < endM; otherM += FINE_M) {
      frameAt(bones, otherM, frame);
      for (const probe of probes) {
        inWorld(frame, probe, point);
        const rod = { from: point, to: point, radiusM: 0 };
        const distanceM = swept.cutBy(rod, (atM) => apartM(bones, atM, otherM) > OWN_TRACK_M);
        if (distanceM !== null) cuts.push({ distanceM, otherM, depthM: depthInside(bones, boxes, distanceM, point) });
      }
    }
  }
  return deepestOfEach(cuts);
}

function cutFinding(
  ride: SitedRide,
  { distanceM, otherM, depthM }: Cut,
  what: string,
  hint: string,
  into = 'the riders’ envelope',
): Finding {
  const [own, other] = [distanceM, otherM].map((atM) => quoted(sectionNameAt(ride.track, atM)));
  return {
    ...error('clearance'),
    message: `${what} ${other} reaches ${describeDepth(depthM)} into ${into} in ${own}.`,
    value: depthM,
    limit: 0,
    unit: 'm',
    hint,
    ...placeOnRide(ride, distanceM),
  };
}

export function otherTrackFindings(ride: SitedRide): Finding[] {
  const { bones } = ride.track;
  const [riders, rails] = [envelopeBoxes(ride.train), [trackBox(ride.trackStyle, ride.train.heartlineM)]];
  const spans = spansNearOtherTrack(bones, reachOf(riders) + reachOf(rails));
  const inRiders = cutsByTrack(ride, riders, spans);
  // Two tracks that cross on one level miss each other's riders. Open ends that only meet are no clash.
  const isEnd = (atM: number): boolean => !bones.isClosed && Math.min(atM, bones.lengthM - atM) < COARSE_M;
  const inRails = cutsByTrack(ride, rails, spans).filter(
    ({ distanceM, otherM }) => !isEnd(distanceM) || !isEnd(otherM),
  );
  // Where each of two stretches is in the other's way, the first tells of both.
  const areNear = (oneM: number, otherM: number): boolean => apartM(bones, oneM, otherM) < OWN_TRACK_M;
  const areOne = (one: Cut, other: Cut): boolean =>
    (areNear(one.distanceM, other.otherM) && areNear(one.otherM, other.distanceM)) ||
    (areNear(one.distanceM, other.distanceM) && areNear(one.otherM, other.otherM));
  const hint = 'Raise, lower or move one of the two.';
  return [...inRiders, ...inRails].flatMap((cut, index, cuts) => {
    if (cuts.slice(0, index).some((earlier) => areOne(earlier, cut))) return [];
    return cutFinding(ride, cut, 'The track of', hint, index < inRiders.length ? undefined : 'the track');
  });
}

function supportsOf({ track, train, trackStyle: style, ground, zones }: SitedRide): Support[] {
  const stations = zones.filter(({ device }) => device.kind === 'station');
  return layOutSupports({ bones: track.bones, train, style, ground, stations });
}

export function supportFindings(ride: SitedRide, supports: readonly Support[] = supportsOf(ride)): Finding[] {
  const { bones } = ride.track;
  const boxes = envelopeBoxes(ride.train);
  const envelope = new SweptEnvelope(bones, boxes);
  const middleM = envelopeBounds(ride.train).getCenter(new Vector3());
  const cuts = supports.flatMap(({ distanceM: otherM, beams }) =>
    beams.flatMap((beam) => {
      const distanceM = envelope.cutBy(beam);
      if (distanceM === null) return [];
      const middle = inWorld(frameAt(bones, distanceM, new Frame()), middleM, new Vector3());
      const nearest = new Line3(beam.from, beam.to).closestPointToPoint(middle, true, new Vector3());
      return { distanceM, otherM, depthM: Math.max(0, beam.radiusM + depthInside(bones, boxes, distanceM, nearest)) };
    }),
  );
  const hint = 'Move the two stretches apart, so that the support has room.';
  return deepestOfEach(cuts).map((cut) => cutFinding(ride, cut, 'A support of', hint));
}
