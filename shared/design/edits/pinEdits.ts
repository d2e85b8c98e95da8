// Finding the sections that bend to meet a pin, and removing pins.
import type { Design, Section } from '../document/design';
import { changeSection, sectionsOf } from './edits';

/**
 * The sections that bend to meet the one at `index`. For the end of the list, those that bend to meet the track's
 * start.
 */
export function slackSectionsBefore(sections: readonly Section[], index: number): Section[] {
  const runStart = Math.max(
    0,
    sections.slice(0, index).findLastIndex(({ pin }) => pin),
  );
  const run = sections.slice(runStart, index);
  const slack = run.filter(({ isSlack }) => isSlack);
  return slack.length === 0 || run.at(-1)?.kind === 'connector' ? run.slice(-1) : slack;
}

/** Removes the given sections' pins. A slack section with no pin left after it loses its mark. */
export function removePins(design: Design, ids: readonly string[]): Design {
  const loose = ids.reduce((changed, id) => changeSection(changed, id, { pin: undefined }), design);
  const sections = sectionsOf(loose);
  if (sections.at(-1)?.isSlack) return loose;
  const idle = sections.slice(
    Math.max(
      0,
      sections.findLastIndex(({ pin }) => pin),
    ),
  );
  return idle.reduce((changed, { id }) => changeSection(changed, id, { isSlack: undefined }), loose);
}
