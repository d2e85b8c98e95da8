// The sets of beams that are joined to each other: which of them stand, and which hold track.
import type { Beam, Support, SupportNode } from '../support';

/** Holds that are nearer each other than this are one, and a part could swing about them. */
const ONE_HOLD_M = 1;

interface Part {
  beams: Beam[];
  /** Along the track. */
  holdsM: number[];
  hasFooter: boolean;
}

function joinedPartsOf(supports: readonly Support[]): Part[] {
  const joined = new Map<SupportNode, SupportNode[]>();
  const join = (one: SupportNode, other: SupportNode): void => {
    if (!joined.get(one)?.push(other)) joined.set(one, [other]);
    if (!joined.get(other)?.push(one)) joined.set(other, [one]);
  };
  for (const { beams, nodes } of supports) {
    for (const { ends } of beams) join(...ends);
    for (const node of nodes) if (node.kind === 'onBeam') join(node, node.beam.ends[0]);
  }
  const footers = new Set<SupportNode>(supports.flatMap((support) => support.footers));
  const partsOfNodes = new Map<SupportNode, Part>();
  const parts: Part[] = [];
  const partFrom = (first: SupportNode): Part => {
    const part: Part = { beams: [], holdsM: [], hasFooter: false };
    // A set's loop also visits what is added to it.
    const nodes = new Set([first]);
    for (const node of nodes) {
      partsOfNodes.set(node, part);
      part.hasFooter ||= footers.has(node);
      if (node.kind === 'track') part.holdsM.push(node.distanceM);
      for (const next of joined.get(node) ?? []) nodes.add(next);
    }
    parts.push(part);
    return part;
  };
  for (const beam of supports.flatMap(({ beams }) => beams))
    (partsOfNodes.get(beam.ends[0]) ?? partFrom(beam.ends[0])).beams.push(beam);
  return parts;
}

/** Where the track is held by beams that lead to a footer. */
export const standingHoldsM = (supports: readonly Support[]): number[] =>
  joinedPartsOf(supports).flatMap(({ hasFooter, holdsM }) => (hasFooter ? holdsM : []));

/** The beams that reach no footer. Those that hold the track at two places, as a truss does, are carried by it. */
export const looseBeamsOf = (supports: readonly Support[]): Beam[] =>
  joinedPartsOf(supports).flatMap(({ beams, hasFooter, holdsM }) =>
    hasFooter || holdsM.some((atM) => Math.abs(atM - holdsM[0]) > ONE_HOLD_M) ? [] : beams,
  );

/** The placed supports that stand but hold no track, and neither brace nor carry one that does. */
export function idleSupportsOf(supports: readonly Support[]): Support[] {
  const holdless = supports.filter(({ isPlaced, nodes }) => isPlaced && !nodes.some(({ kind }) => kind === 'track'));
  if (holdless.length === 0) return [];
  const idle = new Set(
    joinedPartsOf(supports).flatMap(({ beams, hasFooter, holdsM }) => (hasFooter && holdsM.length === 0 ? beams : [])),
  );
  return holdless.filter(({ beams }) => beams.every((beam) => idle.has(beam)));
}
