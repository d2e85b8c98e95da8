// Adding a switch to track that is there, and bringing its branch back in.
import { buildTrack, type Track } from '../../build';
import { clamp, GRAVITY_MPS2, InputError, type Phrase, quoted } from '../../core';
import {
  changeSection,
  createSection,
  type Design,
  type Fork,
  forkAt,
  insertionIndex,
  insertSections,
  isHeldByPin,
  joinsFor,
  labelOf,
  mirrorSections,
  removeSections,
  type SectionDraft,
  sectionsOf,
  withInflowKept,
} from '../../design';
import { CRAWL_MPS } from '../../sections';
import { autoBankSections } from '../banking/autoBankSections';
import { newFaultIn } from '../checks/newFault';
import { approachAfter, fastestApproachAfter } from '../checks/riddenTrack';
import { tyres } from '../palette/leadTrack';
import { siding } from '../palette/switchPieces';

const UNMOVED_M = 0.01;
/** Sideways pull, in g, of the turns to try for a connector, from the gentlest on. */
const TURN_PULLS_G = [0.3, 0.6, 1.2, 2, 3];
/** A gentler connector is taken if it is no more than this many times as long as the shortest. */
const DETOUR = 1.15;

/** Puts marks at a join. They take over the pin of the section after it, and an element before it ends as it did. */
function markedAt(design: Design, index: number, drafts: SectionDraft[]): Design {
  const next = sectionsOf(design)[index];
  const marked = insertSections(design, index, drafts);
  if (!next) return marked;
  const flowing = withInflowKept(marked, next, index);
  if (!isHeldByPin(sectionsOf(design), index)) return flowing;
  const pinned = changeSection(flowing, sectionsOf(marked)[index].id, { pin: next.pin });
  return changeSection(pinned, next.id, { pin: undefined });
}

function checkIsUnmoved(before: Design, after: Design): void {
  const [was, now] = [before, after].map(({ tracks }) => buildTrack(tracks[0]).track?.sections ?? []);
  const moved = was.find(({ section, exitFrame }) => {
    const exit = now.find((built) => built.section.id === section.id)?.exitFrame;
    return !exit || exit.position.distanceTo(exitFrame.position) > UNMOVED_M;
  });
  if (!moved) return;
  const name = quoted(labelOf(sectionsOf(before), moved.section));
  throw new InputError(`${name} bends across that join, and would move. Choose another join.`);
}

/** A switch at the end of a section, with the start of a siding to one side. The rails that are there stay. */
export function addSwitchAfter(design: Design, id: string, side: 'left' | 'right'): Design {
  const index = insertionIndex(design, id);
  const added = markedAt(design, index, siding(fastestApproachAfter(design.tracks[0], index)).branch);
  const sided = side === 'left' ? mirrorSections(added, [sectionsOf(added)[index + 1].id]) : added;
  checkIsUnmoved(design, sided);
  return sided;
}

function forkOf(design: Design, id: string): Fork {
  const sections = sectionsOf(design);
  const fork = forkAt(
    sections,
    sections.findIndex((section) => section.id === id),
  );
  const opener = fork && sections[fork.switchAt];
  if (!fork || opener?.kind !== 'switch') throw new InputError('Select a section of the branch first.');
  if (opener.layout !== 'ahead') throw new InputError('Only a branch that leaves ahead of its switch can rejoin.');
  return fork;
}

/** The gentlest connector at `index` that makes no detour. */
function withBestRadius(design: Design, index: number, speedMps: number): Design {
  const { id } = sectionsOf(design)[index];
  const lengthOf = ({ sections }: Track): number => sections[index].endM - sections[index].startM;
  const versions = TURN_PULLS_G.map((pullG) => {
    const turnRadiusM = Math.round(clamp(speedMps ** 2 / (pullG * GRAVITY_MPS2), 8, 300));
    const version = changeSection(design, id, { turnRadiusM });
    const { track, problem } = buildTrack(version.tracks[0]);
    const fault = problem?.sectionId === id || !track?.sections[index] ? problem : null;
    return { version, fault, lengthM: track && !fault ? lengthOf(track) : Infinity };
  });
  const shortestM = Math.min(...versions.map(({ lengthM }) => lengthM));
  const { version, fault } = versions.find(({ lengthM }) => lengthM <= DETOUR * shortestM) ?? versions[0];
  if (fault) throw new InputError(fault.message);
  return version;
}

/**
 * Ends the branch of the section with `id` in a connector, which comes back in at the end of `afterId`. Trains take a
 * siding in turn from then on, so that both ways are ridden and checked.
 */
export function rejoinBranch(given: Design, id: string, afterId: string): { design: Design; advice: Phrase | null } {
  const { switchAt, connectorAt } = forkOf(given, id);
  const opener = sectionsOf(given)[switchAt];
  const design = connectorAt === undefined ? given : removeSections(given, [sectionsOf(given)[connectorAt].id]);
  const fork = forkOf(design, opener.id);
  const join = joinsFor(sectionsOf(design), fork).find((at) => sectionsOf(design)[at].id === afterId);
  if (join === undefined) throw new InputError('A branch can only rejoin the line that it left, further on.');

  const merged = markedAt(design, join + 1, [createSection('merge')]);
  checkIsUnmoved(design, merged);
  const { speedMps } = approachAfter(design.tracks[0], fork.endAt);
  const isCrawling = speedMps < CRAWL_MPS;
  const connector = createSection('connector', { name: 'Rejoin', devices: isCrawling ? [tyres()] : [] });
  const taken = changeSection(insertSections(merged, fork.endAt, [connector]), opener.id, {
    visits: 1,
    isInTurn: false,
  });
  const joined = withBestRadius(taken, fork.endAt, speedMps);
  const banked = isCrawling ? joined : autoBankSections(joined, [sectionsOf(joined)[fork.endAt].id], 0);
  const isAlwaysTaken = opener.kind === 'switch' && opener.visits > 0 && !opener.isInTurn;
  const rejoined = changeSection(banked, opener.id, { isInTurn: !isAlwaysTaken });
  // Open track has one train, which would keep to the main line.
  const isClosed = buildTrack(rejoined.tracks[0]).track?.bones.isClosed;
  return { design: rejoined, advice: newFaultIn(isClosed ? rejoined : banked, given) };
}
