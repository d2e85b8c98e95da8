// Between a support as it stands and the sketch of it that a design saves.
import { Vector3 } from 'three';
import { roundTo } from '../../../core';
import { isOnTrack, type PlacedNode, type PlacedSupport, type SupportOverrides } from '../../../design';
import { SIZES } from '../sizes';
import { type Beam, beamBetween, nodeOn, type Support, type SupportNode } from '../support';
import { anchorAt, distanceOfAnchor } from './anchors';
import { rebuilt, withParts } from './rebuilt';
import { type SketchPlan, SupportAxes } from './SupportAxes';

/** A beam to another support or to other track is left out while an edit has taken the two farther apart than this. */
const MAX_LINK_M = 100;

/** It lacks `replaces` and `colour`, which only the design knows. `owners` are of every beam that stands. */
export function sketchOf(plan: SketchPlan, support: Support, owners: ReadonlyMap<Beam, Support>): PlacedSupport {
  const { id, distanceM, type, side, isReshaped, nodes, beams } = support;
  const axes = new SupportAxes(plan, distanceM);
  const sketched = (node: SupportNode): PlacedNode => {
    if (node.kind !== 'onBeam') return axes.sketchOf(node);
    const host = owners.get(node.beam);
    if (!host?.isPlaced) return { kind: 'onAutomatic', offsetM: axes.offsetOf(node.place) };
    const on = { beam: host.beams.indexOf(node.beam), share: roundTo(node.share, 6) };
    return { kind: 'onBeam', ...(host.id !== id && { supportId: host.id }), ...on };
  };
  return {
    id,
    at: anchorAt(plan.sections, distanceM),
    heightM: roundTo(axes.heightM, 4),
    ...(axes.isSteep && { isSteep: true }),
    ...(type && { type }),
    ...(side && { side }),
    ...(isReshaped && { isReshaped }),
    nodes: nodes.map(sketched),
    beams: beams.map(({ ends, role, size, isSizeFixed }) => ({
      ends: [nodes.indexOf(ends[0]), nodes.indexOf(ends[1])],
      role,
      size: size.name,
      ...(isSizeFixed && { isSizeFixed }),
    })),
  };
}

/** A node that has yet to find a beam to end on. */
function unhungAt(place: Vector3): SupportNode {
  const end: SupportNode = { kind: 'joint', place };
  return nodeOn(beamBetween(end, end, SIZES['2x6']), 0);
}

const isElsewhere = (node: PlacedNode): boolean =>
  node.kind === 'onBeam' ? node.supportId !== undefined : isOnTrack(node) && node.at !== undefined;

/**
 * Those whose sections are built. A node on an automatic support is where it was saved, on a beam that no support has.
 */
export function supportsFromSketches(plan: SketchPlan, { placed, styles }: SupportOverrides): Support[] {
  // A node on a beam has no place until that beam has, so each node starts as a blank and is filled in on demand.
  const fillers = new Map<SupportNode, () => SupportNode | null>();
  const links = new Set<Beam>();
  const blanks = new Map<string, Support>();
  for (const { id, at, heightM, isSteep, type, side, colour: own, isReshaped, ...shape } of placed) {
    const distanceM = distanceOfAnchor(plan.sections, at);
    if (distanceM === null) continue;
    const axes = new SupportAxes(plan, distanceM, { heightM, isSteep });
    const filled = (node: PlacedNode): SupportNode | null => {
      if (node.kind === 'onAutomatic') return unhungAt(axes.placeAt(node.offsetM));
      if (node.kind !== 'onBeam') return axes.nodeOf(node);
      const host = blanks.get(node.supportId ?? id);
      return host ? nodeOn(host.beams[node.beam], node.share) : null;
    };
    const nodes = shape.nodes.map((node) => {
      const blank: SupportNode = { kind: 'joint', place: new Vector3() };
      fillers.set(blank, () => filled(node));
      return blank;
    });
    const beams = shape.beams.map(({ ends, role, size, isSizeFixed }) => {
      const beam = { ...beamBetween(nodes[ends[0]], nodes[ends[1]], SIZES[size], role), isSizeFixed };
      if (ends.some((end) => isElsewhere(shape.nodes[end]))) links.add(beam);
      return beam;
    });
    const colour = own ?? styles.find(({ sectionId }) => sectionId === at.sectionId)?.colour;
    blanks.set(id, withParts({ id, distanceM, type, side, colour, isPlaced: true, isReshaped, nodes }, beams));
  }
  return rebuilt([...blanks.values()], {
    node: (blank) => fillers.get(blank)?.() ?? null,
    beam: (beam, was) => (links.has(was) && beam.from.distanceTo(beam.to) > MAX_LINK_M ? null : beam),
  }).filter(({ beams }) => beams.length > 0);
}
