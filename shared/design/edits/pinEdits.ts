// Which sections give way to which pins, and letting pins go.
import type { Design, Section } from '../document/design';
import { changeSection, sectionsOf } from './edits';

/** The sections that take up a change before the one at `index`: for the end of the list, before the start. */
export function givingWayTo(sections: readonly Section[], index: number): Section[] {
  const runStart = Math.max(
    0,
    sections.slice(0, index).findLastIndex(({ pin }) => pin),
  );
  const run = sections.slice(runStart, index);
  const slack = run.filter(({ isSlack }) => isSlack);
  return slack.length === 0 || run.at(-1)?.kind === 'connector' ? run.slice(-1) : slack;
}

/** Without the given sections' pins. Slack that is left with nothing to give way to is slack no longer. */
export function released(design: Design, ids: readonly string[]): Design {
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
