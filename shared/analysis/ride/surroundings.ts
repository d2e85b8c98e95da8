// What stands around a design's first coaster: the site, and the other coasters.

import { buildOnce, type Track } from '../../build';
import { memoizeLast } from '../../core';
import { coasterNameOf, type Design, type TrackDesign } from '../../design';
import { type Zone, zonesOf } from '../../dynamics';
import type { Site, Terrain } from '../../site';
import type { SupportedTrack } from '../../structure';

/** Another coaster, where it stands. It is not ridden. */
export interface Neighbour extends SupportedTrack {
  name: string;
  design: TrackDesign;
  track: Track;
  zones: Zone[];
}

export interface Neighbours {
  /** As much of each as could be built, in the order of their ids. */
  coasters: Neighbour[];
  /** Those that could not be built as they are designed. */
  unbuiltNames: string[];
}

export const NO_NEIGHBOURS: Neighbours = { coasters: [], unbuiltNames: [] };

export interface Surroundings {
  /** The land under the track. With none, it is flat. */
  site: Site;
  neighbours: Neighbours;
}

export const sectionSpansOf = ({ sections }: Track): SupportedTrack['sections'] =>
  sections.map(({ section, startM, endM }) => ({ id: section.id, startM, endM }));

/** Supports are kept while they stand on the same ground, and each job of a worker has its own copy of the design. */
const sameTerrain = memoizeLast((terrain: Terrain): Terrain => terrain);

/** Every ride, review and tool takes these, so none can miss a neighbour. Each is built once, until it is edited. */
export function surroundingsOf(design: Design): Surroundings {
  const { site, tracks } = design;
  if (tracks.length === 1) return { site, neighbours: NO_NEIGHBOURS };
  const neighbours: Neighbours = { coasters: [], unbuiltNames: [] };
  for (const other of tracks.slice(1).sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const { id, train, look } = other;
    const name = coasterNameOf(design, other);
    const { track, problem } = buildOnce(other);
    if (problem) neighbours.unbuiltNames.push(name);
    if (!track || problem?.isTooLong) continue;
    const { trackStyle } = look;
    neighbours.coasters.push({
      id,
      name,
      design: other,
      track,
      bones: track.bones,
      network: track.network,
      sections: sectionSpansOf(track),
      zones: zonesOf(track),
      overrides: other.supports,
      train,
      trackStyle,
    });
  }
  return { site: { ...site, terrain: sameTerrain(site.terrain) }, neighbours };
}
