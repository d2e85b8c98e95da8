// Saves changed supports in the design, together with all that ends on them.
import {
  type Anchor,
  changeOverrides,
  checkSupports,
  type Design,
  isCopyOf,
  overridesOf,
  type Paint,
  type PlacedSupport,
  standingOf,
} from '../../design';
import {
  anchorAt,
  nodeNear,
  nodeOnSuccessor,
  ownersOf,
  rebuilt,
  type Support,
  type SupportNode,
  sketchOf,
} from '../../structure';
import type { SupportScene } from './scene';

/** With no `was` it adds a support, and with no `is` it deletes one. */
export interface SupportChange {
  was?: Support;
  is?: Support;
}

/** The scene's supports after the changes. A placed one that ended on a changed one ends on its successor. */
function supportsAfter({ supports }: SupportScene, changes: readonly SupportChange[]): Support[] {
  const successors = new Map(changes.map(({ was, is }) => [was, is]));
  const all = [
    ...changes.flatMap(({ is }): Support | [] => (is ? { ...is, isPlaced: true } : [])),
    ...supports.filter((support) => !successors.has(support)),
  ];
  const [owners, oldOwners] = [ownersOf(all), ownersOf(supports)];
  const hung = (node: SupportNode, owner: Support): SupportNode | null => {
    if (!owner.isPlaced || node.kind !== 'onBeam' || owners.has(node.beam)) return node;
    const was = oldOwners.get(node.beam);
    const is = was && successors.get(was);
    const isDeleted = !is || is.beams.every((beam) => oldOwners.get(beam) === was);
    if (was && is && !isDeleted && is.id !== owner.id) return nodeOnSuccessor(node, was, is);
    // A ribbon goes on to the next bent, and an end on a copy of a beam finds the beam itself.
    const others = all.filter(({ id }) => id !== owner.id);
    return (owner.type === 'bent' || !was) && !is ? nodeNear(node.place, others) : null;
  };
  return rebuilt(all, { node: hung });
}

/** The ids of those that end on another's beam, or have another's end on one of theirs. */
function joinedIdsOf(supports: readonly Support[]): Set<string> {
  const owners = ownersOf(supports);
  return new Set(
    supports.flatMap(({ id, nodes, isPlaced }) =>
      nodes.flatMap((node) => {
        const host = isPlaced && node.kind === 'onBeam' && owners.get(node.beam);
        return host && host.id !== id ? [id, host.id] : [];
      }),
    ),
  );
}

/** The design's, but for those on some supports. */
export function paintsBut(design: Design, supports: readonly Support[]): Paint[] {
  const theirs = supports.flatMap(({ paints = [] }) => paints);
  return overridesOf(design).painted.filter((paint) => !theirs.some((other) => isCopyOf(paint, other)));
}

/** An automatic support that is changed becomes a placed one. Throws an `InputError` for a result past the limits. */
export function withSupportChanges(design: Design, scene: SupportScene, changes: readonly SupportChange[]): Design {
  const { plan } = scene.site;
  const { placed: given, removed } = overridesOf(design);
  const old = new Map(given.map((sketch) => [sketch.id, sketch]));
  const supports = supportsAfter(scene, changes);
  const [owners, joinedIds, untouched] = [ownersOf(supports), joinedIdsOf(supports), new Set(scene.supports)];
  const origins = new Map(changes.map(({ was, is }) => [is?.id, was]));
  const placeOf = (support: Support | undefined): Anchor | undefined =>
    support?.isPlaced ? old.get(support.id)?.replaces : support && anchorAt(plan.sections, support.distanceM);

  const sketches = new Map(old);
  const vacated = changes.flatMap(({ was, is }) => (is ? [] : (placeOf(was) ?? [])));
  for (const { was, is } of changes) if (was && was.id !== is?.id) sketches.delete(was.id);
  for (const support of supports) {
    const { id, isPlaced, beams } = support;
    if (!isPlaced || (untouched.has(support) && !joinedIds.has(id))) continue;
    const replaces = origins.has(id) ? placeOf(origins.get(id)) : old.get(id)?.replaces;
    const colour = old.get(id)?.colour ?? origins.get(id)?.paints?.at(-1)?.colour;
    if (beams.length === 0) {
      sketches.delete(id);
      if (replaces) vacated.push(replaces);
    } else
      sketches.set(id, {
        ...sketchOf(plan, support, owners),
        ...(replaces && { replaces }),
        ...(colour && { colour }),
      });
  }
  const kept = (sketch: PlacedSupport): PlacedSupport => {
    const was = old.get(sketch.id);
    return was && isCopyOf(was, sketch) ? was : sketch;
  };
  const placed = standingOf([...sketches.values()]).map(kept);
  const changed = changes.flatMap(({ was }) => was ?? []);
  const edited = changeOverrides(design, {
    placed,
    painted: paintsBut(design, changed),
    removed: [...removed, ...vacated],
  });
  checkSupports(edited.tracks[0]);
  return edited;
}
