// What switches and moving track stand on, as supports for the load model. They are drawn with their machines.
import { groups, least } from 'd3-array';
import { Line3, type Vector3 } from 'three';
import { Frame, frameAt, UP } from '../../geometry';
import type { Ground } from '../../site';
import { type Bearer, FOOTER_WIDTHS, hasRoomFor, type Member } from '../frames/member';
import { spineSideOf, TRACK_CROSS_SECTIONS } from '../outlines/track';
import { decksOf, framesOf, obstructionsOfFrames } from './framesOf';
import { POST_M } from './holds';
import { LandRules } from './LandRules';
import { SQUARE_FOOTER_RADII } from './obstructions';
import type { LandRefusal } from './refusal';
import { SIZES, sizeNear } from './sizes';
import {
  type Beam,
  beamBetween,
  type Footer,
  type Land,
  nodeOn,
  type Support,
  type SupportedTrack,
  type SupportNode,
  supportOf,
} from './support';

/** Members are drawn resting on each other, so their axes pass this far apart where they are joined. */
const JOINED_M = 0.3;
/** It stands for the platform or the table, between the spine and what carries it. */
const STUB = SIZES['508x20'];

export interface StrayFooters {
  distanceM: number;
  refusal: LandRefusal;
  count: number;
}

/** A square member is taken as the tube through its corners. */
const tubeFor = ({ widthM }: Member): Beam['size'] => sizeNear('steel', Math.min(0.6, widthM * Math.SQRT1_2));

function backOfTrack({ bones, train, trackStyle }: SupportedTrack, distanceM: number): Vector3 {
  const frame = frameAt(bones, distanceM, new Frame());
  const depthM = spineSideOf(train.heartlineM) * TRACK_CROSS_SECTIONS[trackStyle].depthM;
  return frame.position.addScaledVector(frame.axis(UP), depthM);
}

function nearestOn(beams: readonly Beam[], point: Vector3): SupportNode | undefined {
  const nodes = beams.map((beam) => {
    const share = new Line3(beam.from, beam.to).closestPointToPointParameter(point, true);
    return share === 0 || share === 1 ? beam.ends[share] : nodeOn(beam, share);
  });
  return least(nodes, ({ place }) => place.distanceTo(point));
}

/** A frame that lies on the ground has a sunk footer. */
const footerOf = ({ from, to, widthM, footerM = FOOTER_WIDTHS * widthM }: Member): Footer => ({
  kind: 'footer',
  place: to.clone().setY(Math.min(to.y, from.y - POST_M)),
  radiusM: footerM / SQUARE_FOOTER_RADII,
});

function beamsOf(track: SupportedTrack, { legs, beams: spanning, heldM, isSlung }: Bearer): Beam[] {
  const beams: Beam[] = [];
  const jointAt = (place: Vector3, withinM: number): SupportNode => {
    const nearest = nearestOn(beams, place);
    return nearest && nearest.place.distanceTo(place) < withinM ? nearest : { kind: 'joint', place };
  };
  const addLegs = (): void => {
    for (const leg of legs) beams.push(beamBetween(jointAt(leg.from, JOINED_M), footerOf(leg), tubeFor(leg)));
  };
  if (isSlung) addLegs();
  for (const member of spanning) {
    const [from, to] = [member.from, member.to].map((end) => jointAt(end, JOINED_M));
    beams.push(beamBetween(from, to, tubeFor(member)));
  }
  const carriers = beams.slice(isSlung ? legs.length : 0);
  if (!isSlung) addLegs();
  const stubs = heldM.flatMap((distanceM) => {
    const place = backOfTrack(track, distanceM);
    const foot = nearestOn(carriers, place);
    return foot ? beamBetween({ kind: 'track', distanceM, place }, foot, STUB) : [];
  });
  return [...beams, ...stubs];
}

/** With moving track at rest. A leg for which there is no room is left out, as it is where it is drawn. */
export function frameSupportsOf(coasters: readonly SupportedTrack[], index: number, ground: Ground): Support[] {
  const track = coasters[index];
  const obstructions = obstructionsOfFrames(track, coasters);
  const frames = [
    ...framesOf(track, coasters, ground).map((frame) => ({ frame, name: `${frame.carriage.sectionId}:frame` })),
    ...decksOf(track, ground).map((frame) => ({ frame, name: `${frame.table.sectionId}:deck` })),
  ];
  return frames.flatMap(({ frame, name }) =>
    frame.bearers().flatMap((bearer, serial) => {
      const legs = bearer.legs.filter((leg) => hasRoomFor(leg, obstructions));
      if (legs.length === 0) return [];
      const beams = beamsOf(track, { ...bearer, legs });
      return supportOf({ id: `${name}${serial + 1}`, distanceM: bearer.heldM[0], beams });
    }),
  );
}

/** A frame cannot step aside as a support does. For each frame, its footers that stand where none may. */
export function strayFootersOf(track: SupportedTrack, frames: readonly Support[], land: Land): StrayFooters[] {
  const rules = new LandRules(land);
  const strays = frames.flatMap(({ id, distanceM, footers }) => {
    const place = backOfTrack(track, distanceM);
    const held = { place, isInPlot: rules.isInPlot(place) };
    const refusals = footers.flatMap((footer) => rules.refusalOfFooter(footer, held) ?? []);
    return refusals.map((refusal) => ({ frame: id.replace(/\d+$/, ''), distanceM, refusal }));
  });
  return groups(strays, ({ frame, refusal }) => JSON.stringify([frame, refusal])).map(([, same]) => {
    const [{ distanceM, refusal }] = same;
    return { distanceM, refusal, count: same.length };
  });
}
