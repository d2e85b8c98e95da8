// How a coaster's flat list of sections divides into a main line and branches.
import { SECTION_KINDS, type SectionKind } from '../../sections';
import type { Section, SectionDraft, SectionOf } from './design';

type OfKind = Pick<SectionDraft, 'kind'>;

export type MovingSection = Extract<Section, { leavesBy: string }>;

const kindOf = ({ kind }: OfKind): SectionKind => SECTION_KINDS[kind];

/** A switch, a merge, the end of a branch, or moving track: the next section does not simply carry on from it. */
export const isJunction = (section: OfKind): boolean => kindOf(section).isJunction === true;

export const isMovingTrack = (section: Section): section is MovingSection => kindOf(section).movement !== undefined;

/** The index of the end of the branch that the switch at `index` opens, or the number of sections if it has none. */
export function branchEndIndex(sections: readonly OfKind[], index: number): number {
  let depth = 0;
  for (let at = index; at < sections.length; at++) {
    if (sections[at].kind === 'switch') depth++;
    if (sections[at].kind === 'branchEnd' && --depth === 0) return at;
  }
  return sections.length;
}

/** Whether the main line carries on ahead from a switch, as if it were not there. */
export const isThroughSwitch = ({ layout }: Pick<SectionOf<'switch'>, 'layout'>): boolean => layout !== 'deadEnd';

/** Of the sections that come next in the list, those that a train meets by keeping straight on. */
export function straightOn(next: readonly Section[]): readonly Section[] {
  const index = next.findIndex(isJunction);
  if (index < 0) return next;
  const [before, junction] = [next.slice(0, index + 1), next[index]];
  if (junction.kind === 'branchEnd' || isMovingTrack(junction)) return before;
  const isPassed = junction.kind === 'switch' && isThroughSwitch(junction);
  return [...before, ...straightOn(next.slice((isPassed ? branchEndIndex(next, index) : index) + 1))];
}
