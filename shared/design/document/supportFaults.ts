// What must hold between the parts of a coaster's support overrides, once each part is well formed.
import { MAX_NESTED_BEAMS, quoted } from '../../core';
import { isCopyOf } from './coasters';
import { type Anchor, isOnTrack, type PlacedBeam, type PlacedSupport, type SupportOverrides } from './supports';

/** The message follows the name of the field at `path`. */
interface SupportFault {
  path: PropertyKey[];
  message: string;
}

type Faults = Generator<SupportFault>;
type ById = ReadonlyMap<string, PlacedSupport>;

function* unknownSections({ styles, removed, painted, placed }: SupportOverrides, ids: ReadonlySet<string>): Faults {
  function* check(anchor: Pick<Anchor, 'sectionId'> | undefined, ...path: PropertyKey[]): Faults {
    if (!anchor || ids.has(anchor.sectionId)) return;
    const message = `is ${quoted(anchor.sectionId)}, which no section of this coaster has as its id`;
    yield { path: [...path, 'sectionId'], message };
  }
  for (const [index, style] of styles.entries()) yield* check(style, 'styles', index);
  for (const [index, anchor] of removed.entries()) yield* check(anchor, 'removed', index);
  for (const [index, paint] of painted.entries()) yield* check(paint, 'painted', index);
  for (const [index, { at, replaces, nodes }] of placed.entries()) {
    yield* check(at, 'placed', index, 'at');
    yield* check(replaces, 'placed', index, 'replaces');
    for (const [nodeAt, node] of nodes.entries())
      if (isOnTrack(node)) yield* check(node.at, 'placed', index, 'nodes', nodeAt, 'at');
  }
}

function* repeats(keys: string[], list: string, field: string, what: string): Faults {
  const seen = new Set<string>();
  for (const [index, key] of keys.entries()) {
    if (seen.has(key)) yield { path: [list, index, field], message: `is ${quoted(key)}, ${what}` };
    seen.add(key);
  }
}

function* badIndices({ id, nodes, beams }: PlacedSupport, path: PropertyKey[], byId: ById): Faults {
  for (const [index, { ends }] of beams.entries()) {
    const at = [...path, 'beams', index, 'ends'];
    const [from, to] = ends.map((end) => nodes.at(end));
    if (!from || !to) yield { path: at, message: `must each be below ${nodes.length}, the number of nodes` };
    else if (isCopyOf({ ...from, radiusM: 0 }, { ...to, radiusM: 0 }))
      yield { path: at, message: 'are in one place, so the beam has no length' };
  }
  const used = new Set(beams.flatMap(({ ends }) => ends));
  for (const [index, node] of nodes.entries()) {
    const at = [...path, 'nodes', index];
    if (!used.has(index)) yield { path: at, message: 'is the end of no beam' };
    if (node.kind !== 'onBeam') continue;
    const { supportId = id, beam } = node;
    const host = byId.get(supportId);
    if (!host)
      yield { path: [...at, 'supportId'], message: `is ${quoted(supportId)}, which no placed support has as its id` };
    else if (beam >= host.beams.length)
      yield { path: [...at, 'beam'], message: `must be below ${host.beams.length}, the number of beams` };
  }
}

/** A node on a beam has a place only once that beam's own ends have theirs. */
function* badNesting(placed: readonly PlacedSupport[], byId: ById): Faults {
  const depths = new Map<PlacedBeam, number>();
  const open = new Set<PlacedBeam>();
  let isCircular = false;
  const depthOf = (support: PlacedSupport, beam: PlacedBeam): number => {
    isCircular ||= open.has(beam);
    if (isCircular || open.size > MAX_NESTED_BEAMS) return Infinity;
    const known = depths.get(beam);
    if (known !== undefined) return known;
    open.add(beam);
    const under = beam.ends.map((end) => {
      const node = support.nodes[end];
      if (node.kind !== 'onBeam') return 0;
      const host = byId.get(node.supportId ?? support.id) as PlacedSupport;
      return depthOf(host, host.beams[node.beam]);
    });
    open.delete(beam);
    const depth = 1 + Math.max(...under);
    depths.set(beam, depth);
    return depth;
  };
  for (const [index, support] of placed.entries()) {
    const beamAt = support.beams.findIndex((beam) => depthOf(support, beam) > MAX_NESTED_BEAMS);
    if (beamAt < 0) continue;
    const message = isCircular
      ? 'has no place: it ends on itself, or on beams that end on each other'
      : `ends on a chain of more than ${MAX_NESTED_BEAMS} beams that each end on the next`;
    yield { path: ['placed', index, 'beams', beamAt], message };
  }
}

/** Each check takes it that those before it found nothing. */
function* faultsIn(overrides: SupportOverrides, sections: readonly { id: string }[]): Faults {
  const { styles, placed } = overrides;
  const byId = new Map(placed.map((support) => [support.id, support]));
  const [styledIds, ids] = [styles.map(({ sectionId }) => sectionId), placed.map(({ id }) => id)];
  yield* unknownSections(overrides, new Set(sections.map(({ id }) => id)));
  yield* repeats(styledIds, 'styles', 'sectionId', 'which has a style already');
  yield* repeats(ids, 'placed', 'id', 'the id of another support');
  for (const [index, support] of placed.entries()) yield* badIndices(support, ['placed', index], byId);
  yield* badNesting(placed, byId);
}

export function faultInSupports(
  overrides: SupportOverrides,
  sections: readonly { id: string }[],
): SupportFault | undefined {
  const [first] = faultsIn(overrides, sections);
  return first;
}
