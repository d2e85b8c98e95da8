import type { Design } from '../design/design';
import { insertSections, mirrorSections, sectionsOf } from '../design/edits';
import { PALETTE } from '../design/palette';
import { groundOf } from '../park/ground';
import type { Placement } from '../protocol';
import { BONE_STRIDE, type Bones } from '../track/bones';
import { buildTrack } from '../track/buildTrack';
import { approachAfter } from './riddenTrack';
import { sizePiece } from './sizePiece';

/** Inserts a piece from the palette, sized for the train as it arrives there. */
export function addPiece(design: Design, { piece, side, index }: Placement): Design {
  const [track] = design.tracks;
  const at = Math.min(index, track.sections.length);
  const approach = approachAfter(track, at, groundOf(design.site?.terrain));
  const added = insertSections(design, at, [sizePiece(PALETTE[piece], approach, track.designedFor)]);
  return side === 'left' ? mirrorSections(added, [sectionsOf(added)[at].id]) : added;
}

/** The bones of the piece that `addPiece` would insert; null if it could not be built. */
export function ghostOf(design: Design, placement: Placement): Bones | null {
  const [added] = addPiece(design, placement).tracks;
  const { track } = buildTrack({ ...added, sections: added.sections.slice(0, placement.index + 1) });
  const piece = track?.sections[placement.index];
  if (!track || !piece) return null;
  const { data, spacingM } = track.bones;
  const tail = new Float32Array(data.subarray(Math.floor(piece.startM / spacingM) * BONE_STRIDE));
  return { data: tail, spacingM, lengthM: (tail.length / BONE_STRIDE - 1) * spacingM, isClosed: false };
}
