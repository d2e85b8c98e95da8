// The edits of supports that need no geometry. The rest are in shared/tools/supports.

import { isCopyOf, replaceFirst, withCoasters } from '../document/coasters';
import type { Design, TrackDesign } from '../document/design';
import { newSupportIds } from '../document/ids';
import { checkSupports } from '../document/schema';
import {
  NO_OVERRIDES,
  type PlacedNode,
  type SupportOverrides,
  type SupportSide,
  type SupportStyle,
  sectionIdsIn,
} from '../document/supports';
import { onSections } from './supportAnchors';

export const overridesOf = (design: Design): SupportOverrides => design.tracks[0].supports ?? NO_OVERRIDES;

/** The same coaster if they are the same. Overrides that hold nothing are left out. */
export function withOverrides(coaster: TrackDesign, overrides: SupportOverrides = NO_OVERRIDES): TrackDesign {
  const { supports = NO_OVERRIDES, ...plain } = coaster;
  if (isCopyOf(supports, overrides)) return coaster;
  return isCopyOf(overrides, NO_OVERRIDES) ? plain : { ...plain, supports: overrides };
}

export function changeOverrides(design: Design, changes: Partial<SupportOverrides>): Design {
  const coaster = withOverrides(design.tracks[0], { ...overridesOf(design), ...changes });
  return coaster === design.tracks[0] ? design : replaceFirst(design, coaster);
}

/** A value of undefined makes that choice automatic again. */
export function setSupportStyle(design: Design, sectionIds: readonly string[], changes: SupportStyle): Design {
  const { styles: given } = overridesOf(design);
  const styles = design.tracks[0].sections.flatMap(({ id }) => {
    const { sectionId: _sectionId, ...style } = given.find(({ sectionId }) => sectionId === id) ?? {};
    const choices = Object.entries({ ...style, ...(sectionIds.includes(id) && changes) });
    const made = choices.filter(([, value]) => value !== undefined);
    return made.length > 0 ? { sectionId: id, ...Object.fromEntries(made) } : [];
  });
  return changeOverrides(design, { styles });
}

export const resetAllSupports = (design: Design): Design => changeOverrides(design, NO_OVERRIDES);

export function withoutLostSupportsOf(coaster: TrackDesign): TrackDesign {
  if (!coaster.supports) return coaster;
  const ids = new Map(coaster.sections.map(({ id }) => [id, id]));
  const isWhole = sectionIdsIn(coaster.supports).every((id) => ids.has(id));
  return isWhole ? coaster : withOverrides(coaster, onSections(coaster.supports, ids));
}

/**
 * The last step of any edit that may remove a section. Where other track has taken its place, `withSupportsFollowing`
 * brings the overrides back on that.
 */
export const withoutLostSupports = (design: Design): Design =>
  withCoasters(design, design.tracks.map(withoutLostSupportsOf));

/** Those of `source` that are on the sections `ids`, for the sections that have just been copied from them. */
export function supportsForCopies(
  source: SupportOverrides,
  ids: readonly string[],
  copyIds: readonly string[],
): SupportOverrides {
  return onSections(source, new Map(ids.map((id, index) => [id, copyIds[index]])));
}

/** The placed supports among them get ids of their own. Throws an `InputError` for a result past the limits. */
export function addOverrides(design: Design, added: SupportOverrides): Design {
  const { styles, removed, painted, placed } = overridesOf(design);
  const newId = newSupportIds(placed);
  const ids = new Map(added.placed.map(({ id }) => [id, newId()]));
  const renamed = (node: PlacedNode): PlacedNode =>
    node.kind === 'onBeam' && node.supportId ? { ...node, supportId: ids.get(node.supportId) } : node;
  const copies = added.placed.map((each) => ({
    ...each,
    id: ids.get(each.id) as string,
    nodes: each.nodes.map(renamed),
  }));
  const edited = changeOverrides(design, {
    styles: [...styles, ...added.styles],
    removed: [...removed, ...added.removed],
    painted: [...painted, ...added.painted],
    placed: [...placed, ...copies],
  });
  if (edited !== design) checkSupports(edited.tracks[0]);
  return edited;
}

export function mirroredNode(node: PlacedNode): PlacedNode {
  if (node.kind === 'onBeam') return node;
  return { ...node, offsetM: node.offsetM.with(0, 0 - node.offsetM[0]) } as PlacedNode;
}

const onOtherSide = <Part extends { side?: SupportSide }>(part: Part): Part =>
  part.side ? { ...part, side: part.side === 'left' ? 'right' : 'left' } : part;

export function withSupportsMirrored(design: Design, sectionIds: readonly string[]): Design {
  const { styles, placed } = overridesOf(design);
  return changeOverrides(design, {
    styles: styles.map((style) => (sectionIds.includes(style.sectionId) ? onOtherSide(style) : style)),
    placed: placed.map((support) =>
      sectionIds.includes(support.at.sectionId)
        ? { ...onOtherSide(support), nodes: support.nodes.map(mirroredNode) }
        : support,
    ),
  });
}
