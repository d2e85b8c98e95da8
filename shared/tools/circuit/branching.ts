// Adding a switch to track that is there, and bringing its branch back in.
import { buildTrack } from '../../build';
import { InputError, type Phrase, quoted } from '../../core';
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
import { describeInCase, newFaultFinderOf } from '../checks/newFault';
import { fastestApproachAfter } from '../checks/riddenTrack';
import { siding } from '../palette/switchPieces';
import { chooseRejoin } from './chooseRejoin';

const UNMOVED_M = 0.01;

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
  const isAlwaysTaken = opener.kind === 'switch' && opener.visits > 0 && !opener.isInTurn;
  // Open track has one train, which would keep to the main line.
  const isTriedInTurn = !isAlwaysTaken && buildTrack(design.tracks[0]).track?.bones.isClosed === true;
  const joinedBy = (connector: SectionDraft, isInTurn: boolean): Design =>
    changeSection(insertSections(merged, fork.endAt, [connector]), opener.id, { visits: 1, isInTurn });
  // The faults of a connector that is being replaced excuse nothing.
  const newFaultsIn = newFaultFinderOf(changeSection(design, opener.id, { visits: 0, isInTurn: false }));
  const { connector, findings } = chooseRejoin(design, fork, join, (each) =>
    newFaultsIn(joinedBy(each, isTriedInTurn)),
  );
  const finding = findings.at(0);
  return {
    design: joinedBy(connector, !isAlwaysTaken),
    advice: finding ? describeInCase(finding, finding.caseLabel) : null,
  };
}
