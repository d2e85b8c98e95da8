// Supports as the app lays them, and short ways to edit them by hand.
import { Vector3 } from 'three';
import { sitedTrackOf } from '../../shared/analysis/clearance/gap';
import { supportedTracksOf } from '../../shared/analysis/clearance/structures';
import { buildOnce } from '../../shared/build/buildOnce';
import { siteOf, supportsOf } from '../../shared/structure/layout/supportsOf';
import { withNodeAt } from '../../shared/tools/supports/reshaping';
import { placeSupport } from '../../shared/tools/supports/supportEdits';

export function sceneOf(design) {
  const sited = sitedTrackOf(design, buildOnce(design.tracks[0]).track);
  const coasters = supportedTracksOf(sited);
  return { site: siteOf(coasters, 0, sited), supports: supportsOf(coasters, sited)[0] };
}

export const supportNear = ({ supports }, distanceM) =>
  supports.toSorted((a, b) => Math.abs(a.distanceM - distanceM) - Math.abs(b.distanceM - distanceM))[0];

export const laidWithId = (design, id) => sceneOf(design).supports.find((support) => support.id === id);

export const onGround = (x, z) => ({ kind: 'ground', place: new Vector3(x, 0, z) });
export const inAir = (x, y, z) => ({ kind: 'air', place: new Vector3(x, y, z) });
export const onTrack = ({ site }, distanceM) => ({
  kind: 'track',
  distanceM,
  place: site.attachmentAt(distanceM).place,
});

export function onBeam({ id, beams }, beam, share) {
  return { kind: 'beam', supportId: id, beam, share, place: beams[beam].from.clone().lerp(beams[beam].to, share) };
}

/** The first footer of the support that is nearest a distance is put at a place. */
export function withFooterAt(design, distanceM, [x, z]) {
  const scene = sceneOf(design);
  const support = supportNear(scene, distanceM);
  const draft = withNodeAt(scene, support, support.nodes.indexOf(support.footers[0]), onGround(x, z));
  return { design: placeSupport(design, scene, draft), id: support.id };
}

/** All that is drawn, as the numbers and the words of each beam and footer. */
const partsOf = (supports) =>
  supports.flatMap(({ beams, footers, colour }) => [
    ...beams.map(({ from, to, role, size }) => [[...from, ...to], `${role} ${size.name} ${colour}`]),
    ...footers.map(({ place, radiusM }) => [[...place, radiusM], 'footer']),
  ]);

/** Whether the two are drawn alike, to 2 mm. */
export function lookAlike(supports, others) {
  const [parts, otherParts] = [supports, others].map(partsOf);
  const isAlike = ([numbers, words], index) =>
    words === otherParts[index][1] && numbers.every((each, at) => Math.abs(each - otherParts[index][0][at]) < 0.002);
  return parts.length === otherParts.length && parts.every(isAlike);
}

/** Nodes that do not lie on a beam that stands, though they claim to. */
export function strayNodesOf(supports) {
  const beams = new Set(supports.flatMap((support) => support.beams));
  const isStray = ({ beam, share, place }) =>
    !beams.has(beam) || beam.from.clone().lerp(beam.to, share).distanceTo(place) > 1e-6;
  return supports.flatMap(({ nodes }) => nodes.filter((node) => node.kind === 'onBeam' && isStray(node)));
}
