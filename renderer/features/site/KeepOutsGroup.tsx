import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../shared/core';
import { changeKeepOut, keepOutsOf } from '../../../shared/design';
import { PATH_FIELDS } from '../../../shared/site';
import { Select } from '../../kit/widgets/Choice';
import { DraftInput } from '../../kit/widgets/DraftInput';
import { Group } from '../../kit/widgets/Group';
import { edit, useDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldList } from '../../view/controls/FieldList';
import { SITE_COMMANDS } from './commands';
import { chosenKeepOutIn, KEEP_OUT_NOUNS, removeKeepOut } from './outlines';
import { useSiteTool } from './siteTools';
import { useShownWithTool } from './useShownWithTool';

function ChosenKeepOut({ index }: { index: number }): ReactNode {
  const keepOuts = keepOutsOf(useDesign());
  const chosen = keepOuts[index];
  const names = Object.fromEntries(keepOuts.map(({ name }, at) => [at, `${at + 1}. ${name}`]));
  const rename = (name: string): void =>
    edit(`Rename ${KEEP_OUT_NOUNS[chosen.kind]}`, (design) => changeKeepOut(design, index, { name }));
  const remove = { label: `Remove the ${chosen.kind}`, icon: Trash2, actsOnce: true, run: () => removeKeepOut(index) };
  return (
    <>
      <div className="row scenery-choice">
        <Select
          label="Area or path"
          options={names}
          value={String(index)}
          onChange={(at) => useSiteTool.setState({ keepOutIndex: Number(at) })}
        />
        <CommandButton command={SITE_COMMANDS.moveKeepOut} className="icon-button small" />
        <CommandButton command={remove} className="icon-button small" />
      </div>
      <div className="field">
        <span>Name</span>
        <DraftInput
          key={index}
          aria-label={`Name of the ${chosen.kind}`}
          maxLength={MAX_NAME_LENGTH}
          value={chosen.name}
          onCommit={rename}
        />
      </div>
      {chosen.kind === 'path' && (
        <FieldList
          fields={PATH_FIELDS}
          values={chosen}
          changeTo={(key, value) => (design) => changeKeepOut(design, index, { [key]: value })}
        />
      )}
    </>
  );
}

export function KeepOutsGroup(): ReactNode {
  const index = chosenKeepOutIn(
    useDesign(),
    useSiteTool((state) => state.keepOutIndex),
  );
  return (
    <div ref={useShownWithTool('area', 'path', 'moveKeepOut')}>
      <Group title="Keep-out areas and paths">
        {index >= 0 ? (
          <ChosenKeepOut index={index} />
        ) : (
          <p className="note">Ground that supports and trees must keep off. Track may pass over it.</p>
        )}
        <div className="button-grid">
          <CommandButton command={SITE_COMMANDS.drawArea} text="Draw an area" />
          <CommandButton command={SITE_COMMANDS.drawPath} text="Draw a path" />
        </div>
      </Group>
    </div>
  );
}
