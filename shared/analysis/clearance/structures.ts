// The riders' envelope against other track, and against supports.
import { Line3, Vector3 } from 'three';
import { quoted } from '../../errors';
import { PointGrid } from '../../math/pointGrid';
import { evenSteps } from '../../math/scalar';
import { cornersOf, envelopeBounds, envelopeBoxes, reachOf } from '../../park/envelope';
import type { Support } from '../../park/supports';
import { SweptEnvelope } from '../../park/sweptEnvelope';
import { trackBox } from '../../park/trackSection';
import { type Bones, frameAt, type Span } from '../../track/bones';
import { Frame } from '../../track/frame';
import { error, type Finding, placeOnRide, sectionNameAt } from '../finding';
import { deepestOfEach, depthInside, describeDepth, type Intrusion, inWorld, type SitedRide } from './intrusions';

/** Track this near along the rails is the riders' own. */
const OWN_TRACK_M = 12;
const COARSE_M = 2;
const FINE_M = 0.25;

interface Cut extends Intrusion {
  /** Where along the track the thing in the way belongs. */
  otherM: number;
}

function apartM({ isClosed, lengthM }: Bones, oneM: number, otherM: number): number {
  const gapM = Math.abs(oneM - otherM);
  return isClosed ? Math.min(gapM, Math.abs(lengthM - gapM)) : gapM;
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

function cutsByTrack({ track: { bones }, train, trackStyle }: SitedRide): Cut[] {
  const boxes = envelopeBoxes(train);
  const outline = trackBox(trackStyle, train.heartlineM);
  const spans = spansNearOtherTrack(bones, reachOf(boxes) + reachOf([outline]));
  const envelope = new SweptEnvelope(bones, boxes, spans);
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
        const distanceM = envelope.cutBy(rod, (atM) => apartM(bones, atM, otherM) > OWN_TRACK_M);
        if (distanceM !== null) cuts.push({ distanceM, otherM, depthM: depthInside(bones, boxes, distanceM, point) });
      }
    }
  }
  return cuts;
}

function cutFinding(ride: SitedRide, { distanceM, otherM, depthM }: Cut, what: string, hint: string): Finding {
  const [own, other] = [distanceM, otherM].map((atM) => quoted(sectionNameAt(ride.track, atM)));
  return {
    ...error('clearance'),
    message: `${what} ${other} reaches ${describeDepth(depthM)} into the riders’ envelope in ${own}.`,
    value: depthM,
    limit: 0,
    unit: 'm',
    hint,
    ...placeOnRide(ride, distanceM),
  };
}

export function otherTrackFindings(ride: SitedRide): Finding[] {
  const { bones } = ride.track;
  const cuts = deepestOfEach(cutsByTrack(ride));
  // Where each of two stretches is in the other's way, the first tells of both.
  const areMirrored = (one: Cut, other: Cut): boolean =>
    apartM(bones, one.distanceM, other.otherM) < OWN_TRACK_M &&
    apartM(bones, one.otherM, other.distanceM) < OWN_TRACK_M;
  return cuts
    .filter((cut, index) => !cuts.slice(0, index).some((earlier) => areMirrored(earlier, cut)))
    .map((cut) => cutFinding(ride, cut, 'The track of', 'Raise, lower or move one of the two.'));
}

export function supportFindings(ride: SitedRide, supports: readonly Support[]): Finding[] {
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
