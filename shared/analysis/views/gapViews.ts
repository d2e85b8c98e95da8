// The crossings and near misses of a track, for the 3D view.

import type { Vector3Tuple } from 'three';
import { sectionAt } from '../../geometry';
import type { GapKind, SitedTrack } from '../clearance/gap';
import { gapsOf, narrowPlaces } from '../clearance/gaps';

/** A crossing is of interest at a wider gap than a wall, and track often runs low. */
const SHOWN: { kinds: GapKind[]; withinM: number }[] = [
  { kinds: ['track', 'coaster'], withinM: 4 },
  { kinds: ['station', 'scenery', 'boundary', 'heightCap'], withinM: 2 },
  { kinds: ['ground'], withinM: 0.5 },
];

export interface GapView {
  kind: GapKind;
  gapM: number;
  /** Of the scenery, or the other coaster. */
  name?: string;
  /** Of the section, and for other track that section's too. */
  sectionIds: string[];
  /** A line across the gap. For a clash, it is the move that would clear it. */
  ends: [Vector3Tuple, Vector3Tuple];
}

/** The narrowest first. */
export function gapViewsOf(sited: SitedTrack): GapView[] {
  const idAt = (distanceM: number): string => sectionAt(sited.track.sections, distanceM).section.id;
  const gaps = SHOWN.flatMap((options) => gapsOf(sited, options));
  return narrowPlaces(gaps).map(({ kind, gapM, name, distanceM, otherM = 0, from, away }) => ({
    kind,
    gapM,
    name,
    sectionIds: (kind === 'track' ? [distanceM, otherM].sort((a, b) => a - b) : [distanceM]).map(idAt),
    ends: [from.toArray(), from.clone().addScaledVector(away, -gapM).toArray()],
  }));
}
