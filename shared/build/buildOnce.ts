// The tracks of a design's coasters, kept so that an edit of one does not build the others again.

import { MAX_COASTERS } from '../core';
import type { TrackDesign } from '../design';
import { type Build, buildTrack } from './buildTrack';

/** The latest build of each coaster, by its id. The one that has gone unused for longest comes first. */
const builds = new Map<string, { key: string; build: Build }>();

/** As `buildTrack`, but the same object for as long as nothing that shapes the coaster changes. */
export function buildOnce(design: TrackDesign): Build {
  const {
    id,
    name: _name,
    look: _look,
    isHidden: _isHidden,
    isLocked: _isLocked,
    supports: _supports,
    ...shape
  } = design;
  const key = JSON.stringify(shape);
  const known = builds.get(id);
  const entry = known?.key === key ? known : { key, build: buildTrack(design) };
  builds.delete(id);
  builds.set(id, entry);
  if (builds.size > MAX_COASTERS) builds.delete([...builds.keys()][0]);
  return entry.build;
}
