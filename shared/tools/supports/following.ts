// Support overrides follow the track through any edit, given only the design before it and the design after.
import { group } from 'd3-array';
import { BuildCache, buildTrack, type Track } from '../../build';
import {
  type Anchor,
  anchorsIn,
  changeOverrides,
  coasterWithId,
  type Design,
  isCopyOf,
  NO_OVERRIDES,
  reanchored,
  type SupportOverrides,
  standingOf,
  type TrackDesign,
  withoutLostSupportsOf,
} from '../../design';
import { withPlainShapesRemade } from './plainShapes';
import { forerunnersOf, type Move, movedOnStorage, moveOf, type Replacement, replacementsOf } from './sectionMoves';

/** The edited coaster's, with those that were taken away because their sections were. */
function withLostRestored(before: TrackDesign, edited: TrackDesign): SupportOverrides {
  const [was, is] = [before.supports ?? NO_OVERRIDES, edited.supports ?? NO_OVERRIDES];
  const pruned = withoutLostSupportsOf({ ...edited, supports: was }).supports ?? NO_OVERRIDES;
  if (isCopyOf(pruned, is) || isCopyOf(was, is)) return was;
  // The supports have been edited too.
  const ids = new Set(edited.sections.map(({ id }) => id));
  const isLost = ({ sectionId }: Pick<Anchor, 'sectionId'>): boolean => !ids.has(sectionId);
  const lost = was.placed.filter(({ id, at }) => isLost(at) && !is.placed.some((other) => other.id === id));
  return {
    styles: [...is.styles.filter((style) => !isLost(style)), ...was.styles.filter(isLost)],
    removed: [...is.removed.filter((anchor) => !isLost(anchor)), ...was.removed.filter(isLost)],
    painted: [...is.painted.filter((paint) => !isLost(paint)), ...was.painted.filter(isLost)],
    placed: standingOf([...is.placed, ...lost]),
  };
}

/** Each section of `from` is one of `to`, or has been replaced, or else its overrides are dropped. */
export function followed(
  overrides: SupportOverrides,
  [from, to]: (Track | null)[],
  keptIds: ReadonlySet<string>,
  replacements: readonly Replacement[],
): SupportOverrides {
  const bySection = group(anchorsIn(overrides), ({ sectionId }) => sectionId);
  const kept = [...bySection.keys()].filter((id) => keptIds.has(id)).map((id) => ({ gone: [id], come: [id] }));
  const moves = new Map<string, Move>();
  for (const replacement of [...kept, ...replacements]) {
    const anchors = replacement.gone.flatMap((id) => bySection.get(id) ?? []);
    const move = anchors.length > 0 && moveOf(from, to, replacement, anchors);
    if (move) for (const id of replacement.gone) moves.set(id, move);
  }
  const styles = new Map(overrides.styles.map((style) => [style.sectionId, style]));
  const inherited = replacements
    .flatMap((replacement) => [...forerunnersOf(from, to, replacement, [...styles.keys()])])
    .flatMap(([sectionId, oldId]) =>
      keptIds.has(sectionId) && styles.has(sectionId) ? [] : { ...styles.get(oldId), sectionId },
    );
  const moved = (anchor: Anchor): Anchor | undefined =>
    anchor.distanceM < 0 && keptIds.has(anchor.sectionId)
      ? movedOnStorage(from, to, anchor)
      : moves.get(anchor.sectionId)?.(anchor);
  return {
    ...reanchored(overrides, moved),
    styles: [...overrides.styles.filter(({ sectionId }) => keptIds.has(sectionId)), ...inherited],
  };
}

/** What decides where there is room for a support. */
const obstaclesIn = ({ site, tracks }: Design): object => ({
  site,
  tracks: tracks.map(({ start, sections, train, look }) => [start, sections, train, look.trackStyle]),
});

interface Versions {
  before: Design;
  /** As the user left it, if `after` has had track added since. That takes over nothing from a deleted section. */
  edited?: Design;
  after: Design;
}

/** `after`, with its first coaster's overrides on the track as it now is. `caches` are for building the designs. */
export function withSupportsFollowing(
  { before, after, edited = after }: Versions,
  caches = { before: new BuildCache(), edited: new BuildCache() },
): Design {
  const [is] = after.tracks;
  const was = coasterWithId(before, is.id);
  if (!was || !(was.supports || is.supports)) return after;
  const deleted = replacementsOf(was.sections, edited.tracks[0].sections).filter(({ come }) => come.length === 0);
  const deletedIds = new Set(deleted.flatMap(({ gone }) => gone));
  const left = was.sections.filter(({ id }) => !deletedIds.has(id));
  const replacements = replacementsOf(left, is.sections).filter(({ come }) => come.length > 0);
  const tracks = [buildTrack(was, caches.before).track, buildTrack(is, caches.edited).track];
  const given = withLostRestored(was, is);
  const moved = changeOverrides(after, followed(given, tracks, new Set(is.sections.map(({ id }) => id)), replacements));
  const [from, to] = tracks;
  const mayClash = !isCopyOf(obstaclesIn(before), obstaclesIn(after));
  return to ? withPlainShapesRemade(moved, to, { track: from, overrides: given, mayClash }) : moved;
}
