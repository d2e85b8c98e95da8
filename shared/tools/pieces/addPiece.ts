import { BuildCache, buildTrack, TrackBuilder } from '../../build';
import { InputError, quoted, toRadians, unwrapAngle } from '../../core';
import type { Design, Section, SectionDraft } from '../../design';
import {
  createSection,
  hasStation,
  insertSections,
  isJunction,
  joinBetween,
  mirrorSections,
  returnIndex,
  sectionsOf,
} from '../../design';
import { type Bones, bonesBetween, segmentsOf } from '../../geometry';
import { FORCE_LEVELS } from '../../sections';
import { groundOf } from '../../site';
import { approachAfter, fastestApproachAfter } from '../checks/riddenTrack';
import { fitLake, withLakeFollowing } from '../land/fitLake';
import { PALETTE, type PieceName } from '../palette/palette';
import { type Assembly, isAssembly, type Piece } from '../palette/piece';
import { withPinsFollowing } from '../pinning/turnBackPins';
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

/** Whether the train is going backwards after so many sections, and nothing further on turns it round. */
function needsTurningAfter({ tracks: [design] }: Design, count: number): boolean {
  if (!design.sections.slice(0, count).some(isJunction)) return false;
  // A junction leads nowhere until some track starts from it.
  const stub = { ...createSection('straight', { lengthM: 1 }), id: '' };
  const isBackwardsAtEnd = (sections: Section[]): boolean =>
    buildTrack({ ...design, sections: [...sections, stub] }).track?.network?.laps[0].legs.at(-1)?.direction === -1;
  return [count, Math.max(count, returnIndex(design.sections))].every((end) =>
    isBackwardsAtEnd(design.sections.slice(0, end)),
  );
}

/** The track is first brought level, if it is not. */
function insertAssembly(design: Design, assembly: Assembly, place: Place): Design {
  const { side, index, pullG } = place;
  const indexIn = (longer: Design): number => index + sectionsOf(longer).length - sectionsOf(design).length;
  if (assembly.needsStation && !sectionsOf(design).slice(0, index).some(hasStation))
    throw new InputError(`${quoted(assembly.label)} goes after the station where riders board. Add that first.`);
  const ground = groundOf(design.site?.terrain);
  const { pitchDeg, bankDeg } = approachAfter(design.tracks[0], index, ground);
  const isLevel = Math.abs(pitchDeg) < LEVEL_DEG && Math.abs(unwrapAngle(toRadians(bankDeg), 0)) < toRadians(LEVEL_DEG);
  const level = isLevel ? design : insertPiece(design, { ...place, piece: 'levelOut' });
  const at = indexIn(level);
  const approach = { ...fastestApproachAfter(level.tracks[0], at, ground), pullG };
  const drafts = assembly.drafts(approach, needsTurningAfter(level, at));
  const inserted = insertSections(level, at, drafts);
  const ids = sectionsOf(inserted)
    .slice(at, at + drafts.length)
    .map(({ id }) => id);
  const added = side === 'left' ? mirrorSections(inserted, ids) : inserted;
  return assembly.endsWith ? insertOne(added, assembly.endsWith, { ...place, index: indexIn(added) }) : added;
}

/** If the train is too slow for a force piece, a blank one goes in. */
function insertOne(design: Design, piece: Piece, { side, index: at, pullG }: Place): Design {
  const [track] = design.tracks;
  const approach = { ...approachAfter(track, at, groundOf(design.site?.terrain)), pullG };
  const { aim, refusal } = piece;
  const reason = refusal?.(approach);
  if (reason) throw new InputError(reason);
  // A piece is drafted to the right, and so one for the left is drafted for a mirrored approach.
  const drafting = side === 'left' ? { ...approach, bankDeg: 0 - approach.bankDeg } : approach;
  const placing = (draft: SectionDraft): Design => {
    const inserted = insertSections(design, at, [draft]);
    return side === 'left' ? mirrorSections(inserted, [sectionsOf(inserted)[at].id]) : inserted;
  };
  const speedMps = flowingSpeedMps(placing(piece.draft(drafting, 0)), at) ?? approach.speedMps;
  const leadIn = leadInOf(track, at, side === 'left');
  const added = placing(sizePiece(piece, { ...drafting, speedMps }, track.designedFor, leadIn));
  if (!aim) return added;
  const before = { ...track, sections: track.sections.slice(0, at) };
  const aimed = aimPiece(before, sectionsOf(added)[at], aim.adjust, aim.pitchDeg(approach));
  return insertSections(design, at, [aimed ?? PALETTE.force.draft(approach)]);
}

/** Inserts a piece from the palette, sized for the train as it arrives there. */
export function insertPiece(design: Design, { piece, side, index, pullG = FORCE_LEVELS.classic }: Placement): Design {
  const at = Math.min(index, sectionsOf(design).length);
  const chosen: Piece | Assembly = PALETTE[piece];
  if (isAssembly(chosen)) return insertAssembly(design, chosen, { side, index: at, pullG });
  const added = insertOne(design, chosen, { side, index: at, pullG });
  if (piece === 'splashdown') return withSplashPool(added, at + 1);
  return piece === 'channel' || piece === 'channelTurn' ? withLakeFollowing(added, sectionsOf(added)[at].id) : added;
}

type Place = Required<Omit<Placement, 'piece'>>;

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
  const { bones } = track;
  const part = bonesBetween(bones, first.startM, bones.lengthM);
  if (!bones.routing) return part;
  const fromM = Math.floor(first.startM / bones.spacingM) * bones.spacingM;
  const segments = segmentsOf(bones)
    .filter(({ endM }) => endM > first.startM)
    .map(({ startM, endM }) => ({ startM: Math.max(startM, first.startM) - fromM, endM: endM - fromM }));
  return segments.length > 0 ? { ...part, routing: { segments, copies: [] } } : null;
}

/**
 * The bones of the piece that `addPiece` would insert, and of one before it that it reshapes; null if it could not be
 * built.
 */
export function ghostOf(design: Design, placement: Placement): Bones | null {
  const added = withPinsFollowing(design, addPiece(design, placement));
  const { index } = placement;
  const [before, piece] = [sectionsOf(added)[index - 1], sectionsOf(added)[index]];
  const count = isAssembly(PALETTE[placement.piece]) ? sectionsOf(added).length - sectionsOf(design).length : 1;
  const reshaped = before && joinBetween(before, piece) ? 1 : 0;
  return bonesOfSections(added, index - reshaped, count + reshaped);
}
