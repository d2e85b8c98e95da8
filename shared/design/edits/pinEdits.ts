// Finding the sections that bend to meet a pin, and removing pins.
import { isJunction } from '../document/branches';
import type { Design, Section } from '../document/design';
import { pinAfter, pinHolderOf } from '../document/lines';
import { changeSection, sectionsOf } from './edits';

/**
 * The sections that bend to meet the one at `index`. For the end of the list, those that bend to meet the track's
 * start.
 */
export function slackSectionsBefore(sections: readonly Section[], index: number): Section[] {
  const before = sections.slice(0, index);
  const runStart = Math.max(
    before.findLastIndex(isJunction) + 1,
    before.findLastIndex(({ pin }) => pin),
  );
  const run = sections.slice(runStart, index);
  const slack = run.filter(({ isSlack }) => isSlack);
  return slack.length === 0 || run.at(-1)?.kind === 'connector' ? run.slice(-1) : slack;
}

/** Removes the pins that hold the given sections. A slack section with no pin left to bend to loses its mark. */
export function removePins(design: Design, ids: readonly string[]): Design {
  const was = sectionsOf(design);
  const holders = was.flatMap(({ id }, index) => (ids.includes(id) ? was[pinHolderOf(was, index)].id : []));
  const loose = holders.reduce((changed, id) => changeSection(changed, id, { pin: undefined }), design);
  const sections = sectionsOf(loose);
  const isIdle = ({ isSlack }: Section, index: number): boolean => {
    const next = isSlack ? pinAfter(sections, index) : index;
    return next < 0 || (next === sections.length && !sections[next - 1].isSlack);
  };
  return sections.filter(isIdle).reduce((changed, { id }) => changeSection(changed, id, { isSlack: undefined }), loose);
}
