// Moves the anchors of support overrides, and takes away whatever is left with nothing to stand on.
import {
  type Anchor,
  isOnTrack,
  type PlacedBeam,
  type PlacedNode,
  type PlacedSupport,
  type SupportOverrides,
} from '../document/supports';

/**
 * Without the beams that end on a node in `lost`, or on a beam that is gone, nor the supports that are left with none.
 * The indices of the rest close up.
 */
export function standingOf(
  placed: readonly PlacedSupport[],
  lost: ReadonlySet<PlacedNode> = new Set(),
): PlacedSupport[] {
  const byId = new Map(placed.map((support) => [support.id, support]));
  const known = new Map(placed.map((support) => [support, new Map<PlacedBeam, boolean>()]));
  const stands = (support: PlacedSupport | undefined, index: number): boolean => {
    const [beam, answers] = [support?.beams[index], support && known.get(support)];
    if (!support || !beam || !answers) return false;
    if (!answers.has(beam)) {
      answers.set(beam, false);
      const hasPlace = (node: PlacedNode): boolean =>
        node.kind === 'onBeam' ? stands(byId.get(node.supportId ?? support.id), node.beam) : !lost.has(node);
      answers.set(
        beam,
        beam.ends.every((end) => hasPlace(support.nodes[end])),
      );
    }
    return answers.get(beam) === true;
  };
  const closedUp = (kept: number[]): Map<number, number> => new Map(kept.map((index, at) => [index, at]));
  const beamsAt = new Map(
    placed.map((support) => [support.id, closedUp([...support.beams.keys()].filter((at) => stands(support, at)))]),
  );
  if (placed.every(({ id, beams }) => beamsAt.get(id)?.size === beams.length)) return [...placed];

  return placed.flatMap((support) => {
    const kept = support.beams.filter((_, index) => stands(support, index));
    if (kept.length === 0) return [];
    const nodesAt = closedUp([...new Set(kept.flatMap(({ ends }) => ends))].sort((a, b) => a - b));
    const nodes = [...nodesAt.keys()].map((index): PlacedNode => {
      const node = support.nodes[index];
      if (node.kind !== 'onBeam') return node;
      return { ...node, beam: beamsAt.get(node.supportId ?? support.id)?.get(node.beam) as number };
    });
    const beams = kept.map((beam) => ({ ...beam, ends: beam.ends.map((end) => nodesAt.get(end)) as [number, number] }));
    return { ...support, nodes, beams };
  });
}

/** What has no new anchor is dropped. The styles stay as they are. */
export function reanchored(
  overrides: SupportOverrides,
  moved: (anchor: Anchor) => Anchor | undefined,
): SupportOverrides {
  const lost = new Set<PlacedNode>();
  const movedNode = (node: PlacedNode): PlacedNode => {
    if (!isOnTrack(node) || !node.at) return node;
    const at = moved(node.at);
    if (!at) lost.add(node);
    return at ? { ...node, at } : node;
  };
  const placed = overrides.placed.flatMap(({ replaces: given, ...support }): PlacedSupport | [] => {
    const [at, replaces] = [moved(support.at), given && moved(given)];
    return at ? { ...support, at, ...(replaces && { replaces }), nodes: support.nodes.map(movedNode) } : [];
  });
  const removed = overrides.removed.flatMap((anchor) => moved(anchor) ?? []);
  const painted = overrides.painted.flatMap(({ colour, ...anchor }) => {
    const at = moved(anchor);
    return at ? { ...at, colour } : [];
  });
  return { styles: overrides.styles, removed, painted, placed: standingOf(placed, lost) };
}

/** `ids` gives the new id of each section whose overrides are kept. */
export function onSections(overrides: SupportOverrides, ids: ReadonlyMap<string, string>): SupportOverrides {
  const renamed = <Part extends Pick<Anchor, 'sectionId'>>(part: Part): Part | undefined => {
    const sectionId = ids.get(part.sectionId);
    return sectionId === undefined ? undefined : { ...part, sectionId };
  };
  return { ...reanchored(overrides, renamed), styles: overrides.styles.flatMap((style) => renamed(style) ?? []) };
}
