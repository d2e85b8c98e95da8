import { BuildCache, buildTrack, TrackBuilder } from '../../build';
import { InputError, quoted, toRadians, unwrapAngle } from '../../core';
import type { Design, SectionDraft } from '../../design';
import { hasStation, insertSections, joinBetween, mirrorSections, sectionsOf } from '../../design';
import { type Bones, bonesBetween, segmentsOf } from '../../geometry';
import { FORCE_LEVELS } from '../../sections';
import { groundOf } from '../../site';
import { approachAfter, fastestApproachAfter } from '../checks/riddenTrack';
import { fitLake, withLakeFollowing } from '../land/fitLake';
import { PALETTE, type PieceName } from '../palette/palette';
import { type Assembly, isAssembly, type Piece } from '../palette/piece';
import { arrivalSpeedMps } from '../reshape/arrival';
import { aimPiece } from './aimPiece';
import { sizePiece } from './sizePiece';
import { leadInOf } from './testBed';

const LEVEL_DEG = 0.5;

/** A splashdown runs out into a channel, in a lake. */
function withSplashPool(design: Design, index: number): Design {
  const extended = addPiece(design, { piece: 'channel', side: 'right', index });
  return fitLake(extended, sectionsOf(extended)[index].id);
}

/** An element before the one at `index` changes as it flows into it, and so does the speed that it hands on. */
function flowingSpeedMps(design: Design, index: number): number | null {
  const [before, section] = [sectionsOf(design)[index - 1], sectionsOf(design)[index]];
  return before && joinBetween(before, section) ? arrivalSpeedMps(design, index, new BuildCache()) : null;
}

/** The track is first brought level, if it is not. */
function insertAssembly(design: Design, assembly: Assembly, placement: Required<Placement>): Design {
  const { side, index, pullG } = placement;
  const indexIn = (longer: Design): number => index + sectionsOf(longer).length - sectionsOf(design).length;
  if (assembly.needsStation && !sectionsOf(design).slice(0, index).some(hasStation))
    throw new InputError(`${quoted(assembly.label)} goes after the station where riders board. Add that first.`);
  const ground = groundOf(design.site?.terrain);
  const { pitchDeg, bankDeg } = approachAfter(design.tracks[0], index, ground);
  const isLevel = Math.abs(pitchDeg) < LEVEL_DEG && Math.abs(unwrapAngle(toRadians(bankDeg), 0)) < toRadians(LEVEL_DEG);
  const level = isLevel ? design : insertPiece(design, { ...placement, piece: 'levelOut' });
  const at = indexIn(level);
  const drafts = assembly.drafts({ ...fastestApproachAfter(level.tracks[0], at, ground), pullG });
  const inserted = insertSections(level, at, drafts);
  const ids = sectionsOf(inserted)
    .slice(at, at + drafts.length)
    .map(({ id }) => id);
  const added = side === 'left' ? mirrorSections(inserted, ids) : inserted;
  return assembly.endsWith
    ? insertPiece(added, { ...placement, piece: assembly.endsWith, index: indexIn(added) })
    : added;
}

/**
 * Inserts a piece from the palette, sized for the train as it arrives there. If it is too slow for a force piece, a
 * blank one goes in.
 */
export function insertPiece(design: Design, { piece, side, index, pullG = FORCE_LEVELS.classic }: Placement): Design {
  const [track] = design.tracks;
  const at = Math.min(index, track.sections.length);
  const chosen: Piece | Assembly = PALETTE[piece];
  if (isAssembly(chosen)) return insertAssembly(design, chosen, { piece, side, index: at, pullG });
  const approach = { ...approachAfter(track, at, groundOf(design.site?.terrain)), pullG };
  const { aim, refusal }: Piece = chosen;
  const reason = refusal?.(approach);
  if (reason) throw new InputError(reason);
  // A piece is drafted to the right, and so one for the left is drafted for a mirrored approach.
  const drafting = side === 'left' ? { ...approach, bankDeg: 0 - approach.bankDeg } : approach;
  const placing = (draft: SectionDraft): Design => {
    const inserted = insertSections(design, at, [draft]);
    return side === 'left' ? mirrorSections(inserted, [sectionsOf(inserted)[at].id]) : inserted;
  };
  const speedMps = flowingSpeedMps(placing(chosen.draft(drafting, 0)), at) ?? approach.speedMps;
  const leadIn = leadInOf(track, at, side === 'left');
  const added = placing(sizePiece(chosen, { ...drafting, speedMps }, track.designedFor, leadIn));
  if (piece === 'splashdown') return withSplashPool(added, at + 1);
  if (piece === 'channel' || piece === 'channelTurn') return withLakeFollowing(added, sectionsOf(added)[at].id);
  if (!aim) return added;
  const before = { ...track, sections: track.sections.slice(0, at) };
  const aimed = aimPiece(before, sectionsOf(added)[at], aim.adjust, aim.pitchDeg(approach));
  return insertSections(design, at, [aimed ?? PALETTE.force.draft(approach)]);
}

export interface Placement {
  piece: PieceName;
  side: 'left' | 'right';
  index: number;
  /** The force that an element is to give. */
  pullG?: number;
}

/** True of a circuit that has just been imported. Its only joint is at the station. */
function isOneLap({ tracks: [design] }: Design): boolean {
  const [first, ...rest] = design.sections;
  const isDrawn = first?.kind === 'imported' || first?.kind === 'spline';
  return isDrawn && rest.every(({ kind }) => kind === 'connector') && Boolean(buildTrack(design).track?.bones.isClosed);
}

export function addPiece(design: Design, placement: Placement): Design {
  const [next, ...rest] = sectionsOf(design).slice(placement.index);
  if (isOneLap(design))
    throw new InputError(
      'This circuit is all one section. Select it, put the playhead where the piece should go, and split it there with Shift+X.',
    );
  // No train would reach the second of two spikes.
  if (placement.piece === 'spike' && next?.kind === 'spike' && rest.length === 0)
    throw new InputError('The track ends in a spike already. Select that one to change it.');
  return insertPiece(design, placement);
}

/** The bones of some sections of a design, as far as they can be built; null if the first cannot. */
export function bonesOfSections({ tracks: [design] }: Design, index: number, count: number): Bones | null {
  const builder = new TrackBuilder(design);
  builder.addAll(design.sections, index + count);
  const track = builder.finish();
  const first = track?.sections[index];
  if (!track || !first) return null;
  // Bones cannot show a gap, so only the first continuous stretch of rails is given.
  const segment = segmentsOf(track.bones).find(({ endM }) => endM > first.startM);
  return segment ? bonesBetween(track.bones, Math.max(first.startM, segment.startM), segment.endM) : null;
}

/**
 * The bones of the piece that `addPiece` would insert, and of one before it that it reshapes; null if it could not be
 * built.
 */
export function ghostOf(design: Design, placement: Placement): Bones | null {
  const added = addPiece(design, placement);
  const { index } = placement;
  const [before, piece] = [sectionsOf(added)[index - 1], sectionsOf(added)[index]];
  return before && joinBetween(before, piece) ? bonesOfSections(added, index - 1, 2) : bonesOfSections(added, index, 1);
}
