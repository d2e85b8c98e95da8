// The jobs in a drag: the track alone, and its ride, both on bones that lie further apart.

import { type DraftView, draftViewOf, type RideView, rideTrack, type SectionView } from '../../analysis';
import { BuildCache, type BuildProblem, buildTrack } from '../../build';
import type { Design } from '../../design';
import { validateDesign } from '../../design';
import { drawnZonesOf, zonesOf } from '../../dynamics';
import { DRAFT_SPACING_M, inSinglePrecision } from '../../geometry';
import { holdStation } from '../../tools';
import type { JobInput, Work } from '../jobs/table';
import { optionsFor } from './rideOptions';

/** Track that has been built, but not yet ridden. */
export interface Draft extends Pick<RideView, 'bones' | 'zones' | 'network'> {
  sections: Pick<SectionView, 'id' | 'startM' | 'endM' | 'entryHeadingRad'>[];
}

/** It has no findings, and no other trains. */
interface DraftRide {
  view: DraftView | null;
  problem: BuildProblem | null;
}

const lastDraft = new BuildCache();

const beforeDrag = new BuildCache();

function draftedDesign({ design, before }: JobInput<'draft'>): Design {
  return before ? holdStation(validateDesign(before), validateDesign(design), beforeDrag) : validateDesign(design);
}

export const DRAFT_WORK = {
  draft(request): Draft | null {
    const { track } = buildTrack(draftedDesign(request).tracks[0], lastDraft, DRAFT_SPACING_M);
    if (!track) return null;
    return {
      bones: inSinglePrecision(track.bones),
      network: track.network,
      zones: drawnZonesOf(zonesOf(track)),
      sections: track.sections.map(({ section, startM, endM, entryAttitude }) => ({
        id: section.id,
        startM,
        endM,
        entryHeadingRad: entryAttitude.headingRad,
      })),
    };
  },

  draftRide(request): DraftRide {
    const design = draftedDesign(request);
    const [trackDesign] = design.tracks;
    const { track, problem } = buildTrack(trackDesign, lastDraft, DRAFT_SPACING_M);
    const options = { ...optionsFor(design, request), operation: { trains: 1 }, checks: 'none' as const };
    return { view: track && draftViewOf(trackDesign, rideTrack(trackDesign, track, problem, options)), problem };
  },
} satisfies Partial<Work>;
