// The worker's job of building a drag's track, with no ride.
import { validateDesign } from '../design/schema';
import type { Replies, RequestOf } from '../protocol';
import { zonesOf } from '../ride/zones';
import { BuildCache } from '../track/buildCache';
import { buildTrack } from '../track/buildTrack';

const lastDraft = new BuildCache();

export const DRAFT_JOBS = {
  draft({ design }: RequestOf<'draft'>): Replies['draft'] {
    const { track } = buildTrack(validateDesign(design).tracks[0], lastDraft);
    if (!track) return null;
    return {
      bones: { ...track.bones, data: new Float32Array(track.bones.data) },
      zones: zonesOf(track).map(({ device, startM, endM }) => ({ kind: device.kind, startM, endM })),
      sections: track.sections.map(({ section, startM, endM, entryAttitude }) => ({
        id: section.id,
        startM,
        endM,
        entryHeadingRad: entryAttitude.headingRad,
      })),
    };
  },
};
