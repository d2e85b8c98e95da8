// A design's coasters. The engine works on the first, and the rest are its neighbours.
import type { Design, TrackDesign } from './design';

/** A lone coaster with no name of its own goes by the design's. */
export const coasterNameOf = (design: Design, coaster: TrackDesign = design.tracks[0]): string =>
  coaster.name || design.name;

/** Names that differ only in case or in the spaces round them are one name. */
export const nameKeyOf = (name: string): string => name.trim().toLowerCase();

/** Brings a coaster to the front. The others keep their order. */
export function withFirst(design: Design, index: number): Design {
  return index === 0 ? design : { ...design, tracks: [design.tracks[index], ...design.tracks.toSpliced(index, 1)] };
}

/** Puts a changed first coaster in its place. */
export const replaceFirst = (design: Design, coaster: TrackDesign): Design => ({
  ...design,
  tracks: [coaster, ...design.tracks.slice(1)],
});

export const coasterWithId = (design: Design, id: string): TrackDesign | undefined =>
  design.tracks.find((coaster) => coaster.id === id);

/** The design as it is, if it has no such coaster. */
export const withFirstId = (design: Design, id: string): Design =>
  withFirst(
    design,
    Math.max(
      0,
      design.tracks.findIndex((coaster) => coaster.id === id),
    ),
  );

/** The design as it is, if those are its coasters already. There must be at least one. */
export function withCoasters(design: Design, coasters: readonly TrackDesign[]): Design {
  const isSame = coasters.length === design.tracks.length && coasters.every((each, at) => each === design.tracks[at]);
  return isSame ? design : { ...design, tracks: [coasters[0], ...coasters.slice(1)] };
}

/** Whether they differ at most in name, and in being hidden or locked. */
export function isSameCoaster(one: TrackDesign, other: TrackDesign): boolean {
  const parts = ['designedFor', 'train', 'start', 'look', 'operation', 'sections', 'supports'] as const;
  return parts.every((part) => one[part] === other[part]);
}

/** Parts of a design are equal whatever the order of their keys, which validation changes. */
export function isCopyOf(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => isCopyOf(Reflect.get(one, key), Reflect.get(other, key)));
}

/** The locked coaster, if there is one, that an edit has changed or removed. It may be hidden, shown and unlocked. */
export function lockBrokenBy(before: Design, edited: Design): TrackDesign | undefined {
  return before.tracks.find((coaster) => {
    if (!coaster.isLocked) return false;
    const after = coasterWithId(edited, coaster.id);
    if (!after) return true;
    const { isHidden, isLocked, name } = after;
    // A coaster is given a name when another joins it, and loses it when it is left alone.
    return !isCopyOf({ ...coaster, isHidden, isLocked, name: name && (coaster.name || name) }, after);
  });
}

/**
 * An edited design with its coasters back in the document's order, and any new ones last. A worker answers with a copy
 * of every coaster, so those that it left alone are exchanged for the document's own.
 */
export function inOrderOf(document: Design, edited: Design): Design {
  const kept = document.tracks.flatMap((before): TrackDesign[] => {
    const after = coasterWithId(edited, before.id);
    if (!after) return [];
    if (after === edited.tracks[0] || !isCopyOf({ ...before, name: after.name }, after)) return [after];
    return [before.name === after.name ? before : { ...before, name: after.name }];
  });
  return withCoasters(edited, [...kept, ...edited.tracks.filter(({ id }) => !coasterWithId(document, id))]);
}
