// The worker's job of building a drag's track, with no ride.
import { validateDesign } from '../design/schema';
import type { Replies, RequestOf } from '../protocol';
import { zonesOf } from '../ride/zones';
import { BONE_STRIDE, type Bones, createBones, frameAt, writeBone } from '../track/bones';
import { BuildCache } from '../track/buildCache';
import { buildTrack } from '../track/buildTrack';
import { Frame } from '../track/frame';

/** Enough for bare rails, at a quarter of the cost of sending them. */
const DRAFT_SPACING_M = 1;

const lastDraft = new BuildCache();

function thinned(bones: Bones): Bones {
  const spans = Math.ceil(bones.lengthM / DRAFT_SPACING_M);
  const spacingM = bones.lengthM / spans;
  const data = new Float32Array((spans + 1) * BONE_STRIDE);
  const frame = new Frame();
  for (let bone = 0; bone <= spans; bone++) writeBone(data, bone, frameAt(bones, bone * spacingM, frame));
  return createBones(data, spacingM, bones.lengthM, bones.isClosed);
}

export const DRAFT_JOBS = {
  draft({ design }: RequestOf<'draft'>): Replies['draft'] {
    const { track } = buildTrack(validateDesign(design).tracks[0], lastDraft);
    if (!track) return null;
    return {
      bones: thinned(track.bones),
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
