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
