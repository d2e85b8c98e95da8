// Keeps a circuit closed through an edit that would open it, or would throw the rest of it out of place.

import { sum } from 'd3-array';
import type { BuildCache, Track } from '../../build';
import { type Build, buildTrack } from '../../build';
import { InputError, quoted } from '../../core';
import type { Design, Section } from '../../design';
import { changeSection, isHeldByPin, labelOf, returnIndex, sectionsOf, switchOver } from '../../design';
import { pinOf } from '../reshape/pins';
import { closeCircuit } from './closeCircuit';
import { startingAtPin } from './holdStation';
import { joinGap } from './joinGap';
import { hasOnlyBrakes } from './returnBrakes';
import { closedBySlack } from './slackClosure';

/** Converting sections to splines moves what follows them by less than this. */
const UNMOVED_M = 0.1;

export interface ClosedEdit {
  design: Design;
  /** What was added to keep the circuit closed. */
  note: string | null;
  isOpened: boolean;
}

const isDrawn = ({ kind }: Section): boolean => kind === 'spline' || kind === 'imported';
const isClosed = ({ track }: Build): boolean => track?.bones.isClosed ?? false;

/** True of an imported circuit, whose sections make sense only where they are. */
function isMostlyDrawn({ sections, bones }: Track): boolean {
  const drawn = sections.filter(({ section }) => isDrawn(section));
  return sum(drawn, ({ startM, endM }) => endM - startM) > bones.lengthM / 2;
}

/** To delete the closing connector, or to take the slack from the last section, is to ask for open track. */
function isOpenedOnPurpose(was: Section[], sections: Section[]): boolean {
  const last = was[was.length - 1];
  const kept = sections.find(({ id }) => id === last.id);
  if (kept) return Boolean(last.isSlack) && !kept.isSlack;
  return last.kind === 'connector' && sections.every(({ id }) => was.some((section) => section.id === id));
}

/** How many sections at the end of the list are those that were there. */
function sharedEndCount(was: Section[], sections: Section[]): number {
  let count = 0;
  while (count < sections.length && sections.at(-1 - count)?.id === was.at(-1 - count)?.id) count++;
  return count;
}

const exitBefore = (track: Track | null, index: number) => track?.sections[index - 1]?.exitFrame.position;

/** After sections were added, removed or reordered: pins those that follow where they were, and joins up to them. */
function withRestHeld(before: Design, wasTrack: Track, edited: Design, build: Build): ClosedEdit | null {
  const [was, sections] = [sectionsOf(before), sectionsOf(edited)];
  const count = sharedEndCount(was, sections);
  const [wasIndex, index] = [was.length - count, sections.length - count];
  const next = sections[index];
  if (wasIndex === 0 || index >= returnIndex(sections) || next.kind === 'branchEnd') return null;
  const pinned = (): Design =>
    changeSection(edited, next.id, {
      pin: (isHeldByPin(was, wasIndex) && next.pin) || pinOf(before.tracks[0], wasTrack, wasIndex),
    });
  const belongsThere = isDrawn(next) && isMostlyDrawn(wasTrack);
  if (index === 0) return belongsThere ? withNewReturn(startingAtPin(pinned())) : null;
  const isAfterConnector = sections[index - 1].kind === 'connector';
  // What follows on a branch may move: its end is free, or its connector finds the merge again.
  if (switchOver(sections, index) >= 0 && !isAfterConnector) return null;
  const isPinnedLater = sections.some(
    (_, at) => at >= index && isHeldByPin(sections, at) && switchOver(sections, at) < 0,
  );
  const isTakenUp = isPinnedLater || returnIndex(sections) < sections.length;
  if (isTakenUp && isClosed(build) && !belongsThere && !isAfterConnector) return null;
  const [wasAt, isAt] = [exitBefore(wasTrack, wasIndex), exitBefore(build.track, index)];
  const isUnmoved = wasAt && isAt && wasAt.distanceTo(isAt) < UNMOVED_M && build.problem?.cause !== 'pin';
  if (isAfterConnector ? next.pin : isUnmoved) return null;

  const design = isAfterConnector ? pinned() : joinGap(pinned(), index);
  if (!design || !isClosed(buildTrack(design.tracks[0]))) return null;
  return {
    design,
    note: `${quoted(labelOf(sections, next))} is pinned where it was, and a connector leads to it.`,
    isOpened: false,
  };
}

function withNewReturn(edited: Design): ClosedEdit | null {
  try {
    return { design: closeCircuit(edited).design, note: 'A new return leads home.', isOpened: false };
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** A return that has become a spline cannot be solved afresh, and an edit before it may ask more than it can bend. */
function isReturnOverstretched(was: Section[], sections: Section[], { problem }: Build): boolean {
  const drawn = sections.slice(returnIndex(sections));
  return (
    problem?.cause === 'pin' &&
    problem.sectionId === drawn.at(-1)?.id &&
    drawn.every((section) => section.isReturn && hasOnlyBrakes(section)) &&
    JSON.stringify(drawn) === JSON.stringify(was.slice(-drawn.length))
  );
}

/** `caches` are for building the two designs. */
export function keepClosed(
  before: Design,
  edited: Design,
  caches: { before?: BuildCache; edited?: BuildCache },
): ClosedEdit {
  const [was, sections] = [sectionsOf(before), sectionsOf(edited)];
  const build = buildTrack(edited.tracks[0], caches.edited);
  const unaided = { design: edited, note: null, isOpened: false };
  const isRearranged = was.map(({ id }) => id).join() !== sections.map(({ id }) => id).join();
  if (isClosed(build) && !build.problem && !isRearranged) return unaided;
  const { track: wasTrack } = buildTrack(before.tracks[0], caches.before);
  if (!wasTrack?.bones.isClosed) return unaided;
  const left = { ...unaided, isOpened: !isClosed(build) };
  if (sections.length === 0 || isOpenedOnPurpose(was, sections)) return left;

  const held = isRearranged && withRestHeld(before, wasTrack, edited, build);
  if (held) return held;
  if (isReturnOverstretched(was, sections, build)) return withNewReturn(edited) ?? left;
  const isEndChanged = sharedEndCount(was, sections) === 0;
  const isEndStrained = build.problem?.cause === 'pin' && build.problem.sectionId === sections.at(-1)?.id;
  if (isClosed(build) && !(isEndChanged && isEndStrained)) return left;
  // A section that was not drawn to close the circuit is not bent far to do so.
  const slack = closedBySlack(edited, build, isEndChanged ? 'near' : 'any');
  if (slack) return { ...unaided, design: slack };
  return ((isRearranged || returnIndex(sections) < sections.length) && withNewReturn(edited)) || left;
}
