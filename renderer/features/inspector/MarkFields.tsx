// A switch, a merge or the end of a branch: what it does, and its few settings.
import type { ReactNode } from 'react';
import { quoted } from '../../../shared/core';
import { fieldsOf, forkAt, labelOf, type Section, sectionsOf, switchSettingOf } from '../../../shared/design';
import { useDesign } from '../../state/document/documentStore';
import { settingField } from '../../state/editing/fieldChanges';
import { rejoinableFork } from '../../state/editing/selectedBranch';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldInput } from '../../view/controls/FieldList';
import { commandOf } from '../../view/registry/features';

const LAYOUT_NOTES = {
  ahead: 'Its branch is the indented sections below it. The main line goes on after them.',
  behind: 'Its branch leaves backwards, for a train that rolls back over it. The main line goes on after it.',
  deadEnd: 'The train runs into the indented sections and turns back. The main line then goes on backwards.',
};

function noteOn(sections: Section[], section: Section): string {
  if (section.kind === 'switch') return LAYOUT_NOTES[section.layout];
  const fork = forkAt(sections, sections.indexOf(section));
  if (!fork || (section.kind === 'merge' && sections[fork.mergeAt ?? -1] !== section))
    return 'No branch comes to it, so it can be deleted.';
  const name = quoted(labelOf(sections, sections[fork.switchAt]));
  return section.kind === 'merge'
    ? `The branch of ${name} comes back in here.`
    : `The branch of ${name} ends here. A piece that is added now goes on the line that it left.`;
}

export function MarkFields({ section }: { section: Section }): ReactNode {
  const sections = sectionsOf(useDesign());
  const fields = fieldsOf(section);
  const route = section.kind === 'switch' && switchSettingOf(section);
  const inputOf = (key: string): ReactNode =>
    key in fields && (
      <FieldInput
        field={fields[key]}
        value={Reflect.get(section, key)}
        changeTo={(value) => settingField(section, key, fields[key], value)}
      />
    );
  return (
    <>
      <p className="note">{noteOn(sections, section)}</p>
      {inputOf('layout')}
      {route && <FieldInput {...route} />}
      {inputOf('moveS')}
      {rejoinableFork(sections, [section.id]) && (
        <CommandButton command={commandOf('rejoin')} text="Rejoin…" className="button wide" />
      )}
    </>
  );
}
