// Drafts of a support with other nodes or beams. A draft can be drawn and checked, and `placeSupport` saves it.
import { Line3, Vector3 } from 'three';
import { InputError } from '../../core';
import type { SizeName } from '../../design';
import {
  type Beam,
  beamBetween,
  type Footer,
  nodeOn,
  rebuilt,
  SIZES,
  type Size,
  type Support,
  SupportAxes,
  type SupportNode,
  sizeNear,
  withParts,
} from '../../structure';
import { newIdsIn, type SupportScene, supportWithId } from './scene';
import { type Snap, trackSnapOf } from './snapping';

const SHORTEST_BEAM_M = 0.05;
/** A footer is this many times as wide as a beam that is drawn to it. */
const FOOTER_RADII = 2;
const LEAST_FOOTER_M = 0.3;
/** First guesses. A tube of this radius for each metre of its length is about as slender as a bracing may be. */
const RADIUS_PER_M = { leg: 0.008, brace: 0.006 };
const LEAST_RADIUS_M = { leg: 0.2, brace: 0.08 };
const TIMBERS = { leg: SIZES['8x8'], brace: SIZES['3x8'] };

const reshaped = (support: Support): Support => ({ ...support, isPlaced: true, isReshaped: true });
const lengthOf = ({ from, to }: Pick<Beam, 'from' | 'to'>): number => from.distanceTo(to);
const footerRadiusFor = ({ radiusM }: Size): number => Math.max(LEAST_FOOTER_M, FOOTER_RADII * radiusM);

function footerAt({ site }: SupportScene, { x, z }: Vector3, radiusM: number): Footer {
  return { kind: 'footer', place: new Vector3(x, site.plan.ground.heightAt(x, z), z), radiusM };
}

/** The node of `support` that a snap stands for, or a new one. Two supports are joined only along a beam. */
function nodeAt(scene: SupportScene, support: Support, snap: Snap, size: Size): SupportNode {
  if (snap.kind === 'air') return { kind: 'joint', place: snap.place };
  if (snap.kind === 'ground') return footerAt(scene, snap.place, footerRadiusFor(size));
  if (snap.kind === 'track')
    return { kind: 'track', distanceM: snap.distanceM, place: scene.site.attachmentAt(snap.distanceM).place };
  const host = snap.supportId === support.id ? support : supportWithId(scene, snap.supportId);
  if (snap.kind === 'beam') return nodeOn(host.beams[snap.beam], snap.share);
  const node = host.nodes[snap.node];
  const beam = host.beams.find(({ ends }) => ends.includes(node)) as Beam;
  return host === support ? node : nodeOn(beam, beam.ends.indexOf(node));
}

function movedNode(scene: SupportScene, support: Support, node: SupportNode, snap: Snap): SupportNode {
  const { place, kind } = snap;
  if (node.kind === 'footer' && (kind === 'air' || kind === 'ground')) return footerAt(scene, place, node.radiusM);
  if (node.kind === 'track' && (kind === 'air' || kind === 'track')) {
    // It keeps its offset, as the head of a timber post does beside the centre line.
    const { distanceM } = (kind === 'track' ? snap : trackSnapOf(scene.site, place)) ?? node;
    const [from, to] = [node.distanceM, distanceM].map((atM) => new SupportAxes(scene.site.plan, atM));
    return to.nodeOf(from.sketchOf(node)) ?? node;
  }
  if (kind === 'air' && node.kind === 'onBeam')
    return nodeOn(node.beam, new Line3(node.beam.from, node.beam.to).closestPointToPointParameter(place, true));
  if (kind === 'air') return { ...node, place };
  const sizes = support.beams.filter(({ ends }) => ends.includes(node)).map(({ size }) => size);
  return nodeAt(scene, support, snap, sizes.sort((a, b) => b.radiusM - a.radiusM)[0]);
}

/**
 * In the air, a footer stays on the ground, a hold on the track and a node on its beam. Any other snap joins the node
 * to what is there.
 */
export function withNodeAt(scene: SupportScene, support: Support, index: number, snap: Snap): Support {
  const node = support.nodes[index];
  const moved = movedNode(scene, support, node, snap);
  const [draft] = rebuilt([support], {
    node: (each) => (each === node ? moved : each),
    beam: (beam, was) => (beam !== was && lengthOf(beam) < SHORTEST_BEAM_M ? null : beam),
  });
  if (draft.beams.length < support.beams.length) throw new InputError('A beam would be left with no length.');
  return reshaped(draft);
}

export interface BeamChanges {
  role?: Beam['role'];
  /** Null lets the loads choose it again. */
  size?: SizeName | null;
}

/** A footer grows to suit a stouter beam. */
export function withBeamChanged(support: Support, index: number, { role, size: name }: BeamChanges): Support {
  const old = support.beams[index];
  const size = name ? SIZES[name] : old.size;
  const isSizeFixed = name === undefined ? old.isSizeFixed : name !== null || undefined;
  const isOutgrown = (node: SupportNode): node is Footer =>
    size !== old.size && node.kind === 'footer' && old.ends.includes(node) && node.radiusM < footerRadiusFor(size);
  const [draft] = rebuilt([support], {
    node: (node) => (isOutgrown(node) ? { ...node, radiusM: footerRadiusFor(size) } : node),
    beam: (beam, was) =>
      was === old ? { ...beam, role: role ?? old.role, size, radiusM: size.radiusM, isSizeFixed } : beam,
  });
  return reshaped(draft);
}

/** What ends on it goes too. Saving a draft with no beams deletes the support. */
export const withoutBeam = (support: Support, index: number): Support =>
  reshaped(rebuilt([support], { beam: (beam, was) => (was === support.beams[index] ? null : beam) })[0]);

export const withoutNode = (support: Support, index: number): Support =>
  reshaped(rebuilt([support], { node: (node) => (node === support.nodes[index] ? null : node) })[0]);

function guessedSize({ site }: SupportScene, { beams }: Support, role: Beam['role'], lengthM: number): Size {
  const isTimber =
    beams.length > 0 ? beams.every(({ size }) => size.material === 'timber') : site.plan.style === 'wooden';
  return isTimber ? TIMBERS[role] : sizeNear('steel', Math.max(LEAST_RADIUS_M[role], RADIUS_PER_M[role] * lengthM));
}

function newSupportFor(scene: SupportScene, ends: Snap[]): Support {
  const hold = ends.find((end) => end.kind === 'track') ?? trackSnapOf(scene.site, ends[0].place);
  if (!hold) throw new InputError('There is no track for a support to hold.');
  return { id: newIdsIn(scene)(), distanceM: hold.distanceM, nodes: [], beams: [], footers: [] };
}

/**
 * The beam is the draft's last, and runs from the first end to the second. It joins the support that is named, or else
 * the first that an end is on, or else starts a new one. Between two beams or nodes it is a brace by default.
 */
export function withBeamAdded(
  scene: SupportScene,
  ends: [Snap, Snap],
  { supportId, role: wanted, size: name }: BeamChanges & { supportId?: string } = {},
): Support {
  const hostIds = ends.flatMap((end) => ('supportId' in end ? end.supportId : []));
  const id = supportId ?? hostIds.at(0);
  const support = id === undefined ? newSupportFor(scene, ends) : supportWithId(scene, id);
  const role = wanted ?? (hostIds.length === 2 ? 'brace' : 'leg');
  const size = name ? SIZES[name] : guessedSize(scene, support, role, ends[0].place.distanceTo(ends[1].place));
  const [from, to] = ends.map((end) => nodeAt(scene, support, end, size));
  const beam: Beam = { ...beamBetween(from, to, size, role), ...(name && { isSizeFixed: true }) };
  if (lengthOf(beam) < SHORTEST_BEAM_M) throw new InputError('A beam needs two ends that are apart.');
  const isOn = (other: Beam): boolean =>
    beam.ends.every((end) => other.ends.includes(end) || (end.kind === 'onBeam' && end.beam === other));
  if (scene.supports.some(({ beams }) => beams.some(isOn))) throw new InputError('There is a beam there already.');
  return reshaped(withParts(support, [...support.beams, beam]));
}

/** Where a brace that is added in one step may end on a leg, the best first. */
const BRACE_SHARES = [0.5, 0.25, 0.75];
/** A strut stands out this far for each metre of its height. */
const STRUT_LEAN = 0.35;

/** A tie between the two longest legs, or else a strut from the longest: the first that is new and clear. */
export function withBrace(scene: SupportScene, support: Support): Support {
  const { site } = scene;
  const onGround = support.beams.filter(
    ({ role, ends }) => role === 'leg' && ends.some(({ kind }) => kind === 'footer'),
  );
  const [first, second] = onGround.sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!first) throw new InputError('This support has no leg to brace.');
  const on = (leg: Beam, share: number): Snap => {
    const { place } = nodeOn(leg, share);
    return { kind: 'beam', supportId: support.id, beam: support.beams.indexOf(leg), share, place };
  };
  const { across } = site.attachmentAt(support.distanceM);
  const ways = [across, across.clone().set(across.z, 0, -across.x)].flatMap((way) => [way, way.clone().negate()]);
  const top = on(first, first.from.y > first.to.y ? 0.25 : 0.75);
  const struts = ways.map((way): [Snap, Snap] => {
    const outM = STRUT_LEAN * site.plan.ground.clearanceOf(top.place);
    return [top, { kind: 'ground', place: footerAt(scene, top.place.clone().addScaledVector(way, outM), 0).place }];
  });
  const ties = second ? BRACE_SHARES.map((share): [Snap, Snap] => [on(first, share), on(second, share)]) : [];
  const isNew = (ends: Snap[]): boolean =>
    ends[0].place.distanceTo(ends[1].place) > 10 * SHORTEST_BEAM_M &&
    !support.beams.some((beam) => ends.every(({ place }) => beam.ends.some((end) => end.place.distanceTo(place) < 1)));
  for (const ends of [...ties, ...struts].filter(isNew)) {
    const draft = withBeamAdded(scene, ends, { supportId: support.id, role: 'brace' });
    const added = draft.beams[draft.beams.length - 1];
    const [, foot] = added.ends;
    if (!site.refusalOfBeam(draft, added) && !(foot.kind === 'footer' && site.refusalOfFooter(foot, draft)))
      return draft;
  }
  throw new InputError('There is no room for another brace here. Draw one where you want it.');
}
