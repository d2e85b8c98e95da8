// A switch with what belongs to it: its branch, the branch's end, and the merge at which it rejoins.
import { range } from 'd3-array';
import type { Section, SectionDraft } from './design';
import { isRejoin, switchOver } from './lines';
import { returnIndex } from './returns';

type OfKind = Pick<SectionDraft, 'kind'>;

/** Indices into the list of sections. */
export interface Fork {
  switchAt: number;
  /** The number of sections, if the branch has no end. */
  endAt: number;
  /** The connector that a branch which rejoins ends in. */
  connectorAt?: number;
  mergeAt?: number;
}

/** A switch, a merge or the end of a branch. None has any length. */
export const isMark = ({ kind }: OfKind): boolean => kind === 'switch' || kind === 'branchEnd' || kind === 'merge';

/** In the order of their switches. Of the branches of one line, the last to have left is the first to come back in. */
export function forksOf(sections: readonly Section[]): Fork[] {
  const forks: Fork[] = [];
  const open: { fork: Fork; unmerged: Fork[] }[] = [];
  let unmerged: Fork[] = [];
  for (const [at, { kind }] of sections.entries()) {
    if (kind === 'switch') {
      const fork = { switchAt: at, endAt: sections.length };
      forks.push(fork);
      open.push({ fork, unmerged });
      unmerged = [];
    }
    const ended = kind === 'branchEnd' && open.pop();
    if (ended) {
      const rejoins = isRejoin(sections, at - 1);
      Object.assign(ended.fork, { endAt: at, ...(rejoins && { connectorAt: at - 1 }) });
      unmerged = rejoins ? [...ended.unmerged, ended.fork] : ended.unmerged;
    }
    const merged = kind === 'merge' && unmerged.pop();
    if (merged) merged.mergeAt = at;
  }
  return forks;
}

/** The fork that the section at `index` opens or merges, or else that whose branch it is on. */
export function forkAt(sections: readonly Section[], index: number): Fork | undefined {
  const forks = forksOf(sections);
  const over = switchOver(sections, index);
  return (
    forks.find(({ switchAt, mergeAt }) => switchAt === index || mergeAt === index) ??
    forks.find(({ switchAt }) => switchAt === over)
  );
}

/** How many branches deep each section lies. The end of a branch is on it. */
export function depthsOf(sections: readonly Section[]): number[] {
  const forks = forksOf(sections);
  return sections.map((_, at) => forks.filter(({ switchAt, endAt }) => at > switchAt && at <= endAt).length);
}

/** The chosen sections, once `adjust` has added or left out the parts of each fork. */
function chosenWith(
  sections: readonly Section[],
  ids: readonly string[],
  adjust: (fork: Fork, chosen: Set<number>) => void,
): Section[] {
  const chosen = new Set(range(sections.length).filter((at) => ids.includes(sections[at].id)));
  for (const fork of forksOf(sections)) adjust(fork, chosen);
  return sections.filter((_, at) => chosen.has(at));
}

function addAll(chosen: Set<number>, indices: readonly (number | undefined)[]): void {
  for (const at of indices) if (at !== undefined) chosen.add(at);
}

/** Each switch among them brings its branch. */
export const withBranches = (sections: readonly Section[], ids: readonly string[]): Section[] =>
  chosenWith(sections, ids, ({ switchAt, endAt }, chosen) => {
    if (chosen.has(switchAt)) addAll(chosen, range(switchAt, endAt + 1));
  });

/** A switch takes its branch and its merge. A merge and its connector go together. An end never goes alone. */
export const deletedWith = (sections: readonly Section[], ids: readonly string[]): Section[] =>
  chosenWith(sections, ids, ({ switchAt, endAt, connectorAt = -1, mergeAt = -1 }, chosen) => {
    if (chosen.has(switchAt)) addAll(chosen, range(switchAt, endAt + 1));
    else chosen.delete(endAt);
    if (chosen.has(connectorAt) || chosen.has(mergeAt))
      addAll(
        chosen,
        [connectorAt, mergeAt].filter((at) => at >= 0),
      );
  });

/**
 * What is moved or copied for some sections. A switch brings its branch, and if that rejoins, the main line beside it.
 * Ends, merges and connectors make sense only where they are, or with their switch.
 */
export function carriedWith(sections: readonly Section[], ids: readonly string[]): Section[] {
  const isFree = (section: Section): boolean => !['branchEnd', 'merge', 'connector'].includes(section.kind);
  const free = sections.filter((section) => ids.includes(section.id) && isFree(section)).map(({ id }) => id);
  const rejoining = new Set(forksOf(sections).map(({ connectorAt }) => sections[connectorAt ?? -1]));
  return chosenWith(sections, free, ({ switchAt, endAt, mergeAt = endAt }, chosen) => {
    if (chosen.has(switchAt)) addAll(chosen, range(switchAt, mergeAt + 1));
  }).filter((section) => section.kind !== 'connector' || rejoining.has(section));
}

/** The indices of the sections after which a branch can rejoin: those of the line that it left, further on. */
export function joinsFor(sections: readonly Section[], { switchAt, endAt }: Fork): number[] {
  const forks = forksOf(sections);
  const joins: number[] = [];
  for (let at = endAt + 1; at < returnIndex(sections); at++) {
    const { kind } = sections[at];
    const isOwnMerge = forks.some((fork) => fork.switchAt === switchAt && fork.mergeAt === at);
    if (kind === 'branchEnd' || (kind === 'merge' && !isOwnMerge)) break;
    const passed = forks.find((fork) => fork.switchAt === at);
    if (passed) at = passed.mergeAt ?? passed.endAt;
    else if (kind !== 'connector' && kind !== 'merge') joins.push(at);
  }
  return joins;
}
