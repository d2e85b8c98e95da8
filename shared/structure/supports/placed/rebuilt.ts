// Changes some nodes or beams of supports, and carries along all that ends on them.
import { MAX_NESTED_BEAMS } from '../../../core';
import { type Beam, nodeOn, type Support, type SupportNode } from '../support';

/** Each gives what takes the place of a part: the part itself to keep it, or null to leave it out. */
interface Changes {
  node?(node: SupportNode, owner: Support): SupportNode | null;
  /** `beam` is `was` with its ends in their new places. */
  beam?(beam: Beam, was: Beam, owner: Support): Beam | null;
}

/** A beam that is shorter has no direction, and so no stiffness that can be worked out. */
const LEAST_LENGTH_M = 0.002;

export const ownersOf = (supports: readonly Support[]): Map<Beam, Support> =>
  new Map(supports.flatMap((support) => support.beams.map((beam) => [beam, support])));

/** Its nodes keep their order. Those that no beam ends on are left out. */
export function withParts(support: Omit<Support, 'beams' | 'footers'>, beams: Beam[]): Support {
  const used = new Set(beams.flatMap(({ ends }) => ends));
  const nodes = [...new Set([...support.nodes, ...used])].filter((node) => used.has(node));
  return { ...support, nodes, beams, footers: nodes.filter((node) => node.kind === 'footer') };
}

/**
 * One for each support, which may be left with no beams. Whatever is untouched is the same object. A beam goes if it
 * loses an end or its length, or if it comes to end on itself.
 */
export function rebuilt(supports: readonly Support[], changes: Changes): Support[] {
  const owners = ownersOf(supports);
  const [nodes, beams] = [new Map<SupportNode, SupportNode | null>(), new Map<Beam, Beam | null>()];
  let depth = 0;

  const nodeOf = (given: SupportNode, owner: Support): SupportNode | null => {
    const known = nodes.get(given);
    if (known !== undefined) return known;
    let node = changes.node ? changes.node(given, owner) : given;
    if (node?.kind === 'onBeam' && owners.has(node.beam)) {
      // Another node of the support may have been named, and the two must then be one.
      if (node !== given && owner.nodes.includes(node)) node = nodeOf(node, owner);
      else {
        const host = beamOf(node.beam);
        if (host !== node.beam) node = host && nodeOn(host, node.share);
      }
    }
    nodes.set(given, node);
    return node;
  };

  const beamOf = (was: Beam): Beam | null => {
    const known = beams.get(was);
    if (known !== undefined || depth > 2 * MAX_NESTED_BEAMS) return known ?? null;
    const owner = owners.get(was) as Support;
    beams.set(was, null);
    depth++;
    const [from, to] = was.ends.map((end) => nodeOf(end, owner));
    depth--;
    if (!from || !to) return null;
    const isSame = from === was.ends[0] && to === was.ends[1];
    if (!isSame && from.place.distanceTo(to.place) < LEAST_LENGTH_M) return null;
    const moved: Beam = isSame ? was : { ...was, ends: [from, to], from: from.place, to: to.place };
    const beam = changes.beam ? changes.beam(moved, was, owner) : moved;
    beams.set(was, beam);
    return beam;
  };

  return supports.map((support) => {
    const made = support.beams.map(beamOf);
    if (made.every((beam, index) => beam === support.beams[index])) return support;
    const kept = support.nodes.flatMap((node) => nodes.get(node) ?? []);
    return withParts(
      { ...support, nodes: kept },
      made.filter((beam) => beam !== null),
    );
  });
}
