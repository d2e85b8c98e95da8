import type { ReactNode } from 'react';
import { quoted } from '../../../shared/core';
import type { Section } from '../../../shared/design';
import {
  hasStation,
  isHeldByPin,
  isRejoin,
  labelOf,
  lineTo,
  pinHolderOf,
  sectionsOf,
  slackSectionsBefore,
  switchOver,
} from '../../../shared/design';
import { Group } from '../../kit/widgets/Group';
import { useCommittedDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { commandOf } from '../../view/registry/features';

/** Sentences on whether a section is pinned, and on how far a change to it reaches. */
function pinNotesOf(sections: Section[], index: number): string[] {
  const section = sections[index];
  const namesOf = (named: Section[]): string =>
    new Intl.ListFormat('en-GB').format(named.map((each) => quoted(labelOf(sections, each))));
  if (isRejoin(sections, index)) return ['It is solved to meet the merge.'];
  const isAhead = (later: number): boolean => lineTo(sections, later).includes(index);
  const nextPin = sections.findIndex((_, later) => later > index && isHeldByPin(sections, later) && isAhead(later));
  const anchor = nextPin < 0 ? sections.length : nextPin;
  const isAnchored = nextPin >= 0 || sections[anchor - 1].isSlack || sections[anchor - 1].kind === 'connector';
  const giving = isAnchored ? slackSectionsBefore(sections, anchor) : [];
  const anchorName = nextPin < 0 ? 'the start' : namesOf([sections[nextPin]]);
  const holder = pinHolderOf(sections, index);
  const before = sections[holder].pin && holder > 0 ? slackSectionsBefore(sections, holder) : [];
  const stays = holder === index ? 'It stays put.' : `It stays put, since ${namesOf([sections[holder]])} is pinned.`;
  const lines = before.length > 0 ? [`${stays} Changes before it are taken up by ${namesOf(before)}.`] : [];
  if (giving.includes(section))
    return [
      ...lines,
      `It ${section.kind === 'connector' ? 'is solved' : 'bends and stretches'} to meet ${anchorName}.`,
    ];
  if (lines.length > 0) return lines;
  const station = Math.max(0, sections.findIndex(hasStation));
  if (isAhead(station) && ![...lineTo(sections, station), station].some((at) => isHeldByPin(sections, at)))
    return ['Changes here leave the station where it is.'];
  if (section.kind === 'branchEnd' || section.kind === 'merge') return [];
  if (nextPin < 0 && switchOver(sections, index) >= 0) return ['Changes here move only the rest of its branch.'];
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
