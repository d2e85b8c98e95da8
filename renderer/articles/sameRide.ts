import type { Design } from '../../shared/design/design';

/** Whether articles would fly the same in both. Edits share what they leave alone, so identity tells. */
export const isSameRide = (a: Design, b: Design): boolean =>
  a.tracks === b.tracks && a.site.terrain === b.site.terrain && a.site.scenery === b.site.scenery;
