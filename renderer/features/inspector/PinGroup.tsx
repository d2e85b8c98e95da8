import type { ReactNode } from 'react';
import { quoted } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import { hasStation, labelOf, sectionsOf, slackSectionsBefore } from '../../../shared/design';
import { Group } from '../../kit/widgets/Group';
import { useCommittedDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { commandOf } from '../../view/registry/features';

/** Sentences on whether a section is pinned, and on how far a change to it reaches. */
function pinNotesOf(sections: Section[], index: number): string[] {
  const section = sections[index];
  const namesOf = (named: Section[]): string =>
    new Intl.ListFormat('en-GB').format(named.map((each) => quoted(labelOf(sections, each))));
  const nextPin = sections.findIndex(({ pin }, later) => pin && later > index);
  const anchor = nextPin < 0 ? sections.length : nextPin;
  const isAnchored = nextPin >= 0 || sections[anchor - 1].isSlack || sections[anchor - 1].kind === 'connector';
  const giving = isAnchored ? slackSectionsBefore(sections, anchor) : [];
  const anchorName = nextPin < 0 ? 'the start' : namesOf([sections[nextPin]]);
  const before = section.pin && index > 0 ? slackSectionsBefore(sections, index) : [];
  const lines = before.length > 0 ? [`It stays put. Changes before it are taken up by ${namesOf(before)}.`] : [];
  if (giving.includes(section))
    return [
      ...lines,
      `It ${section.kind === 'connector' ? 'is solved' : 'bends and stretches'} to meet ${anchorName}.`,
    ];
  if (lines.length > 0) return lines;
  const station = sections.findIndex(hasStation);
  if (index < station && !sections.slice(0, station + 1).some(({ pin }) => pin))
    return ['Changes here leave the station where it is.'];
  if (nextPin >= 0) return [`Changes here reach no further than ${anchorName}.`];
  return index < sections.length - 1 ? ['Changes here move the track after it. Pin a later section to hold it.'] : [];
}

export function PinGroup({ sections }: { sections: Section[] }): ReactNode {
  const all = sectionsOf(useCommittedDesign());
  const lines = sections.length === 1 ? pinNotesOf(all, all.indexOf(sections[0])) : [];
  return (
    <Group title="Aim and hold">
      <CommandButton command={commandOf('solve')} text="Solve for a goal…" className="button wide" />
      <div className="button-grid">
        <CommandButton command={commandOf('pin')} text="Pin" />
        <CommandButton command={commandOf('slack')} text="Slack" />
      </div>
      {lines.length > 0 && <p className="note">{lines.join(' ')}</p>}
    </Group>
  );
}
