import { Move, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../shared/core';
import { changeLake, lakesOf } from '../../../shared/design';
import { LAKE_FIELDS } from '../../../shared/site';
import { Select } from '../../kit/widgets/Choice';
import { DraftInput } from '../../kit/widgets/DraftInput';
import { Group } from '../../kit/widgets/Group';
import { edit, useDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldList } from '../../view/controls/FieldList';
import { SITE_COMMANDS } from './commands';
import { chosenLakeIn, removeLake } from './lakeActions';
import { useSiteTool } from './siteTools';
import { useShownWithTool } from './useShownWithTool';

function ChosenLake({ index }: { index: number }): ReactNode {
  const lakes = lakesOf(useDesign());
  const names = Object.fromEntries(lakes.map(({ name }, at) => [at, `${at + 1}. ${name}`]));
  const rename = (name: string): void => edit('Rename Lake', (design) => changeLake(design, index, { name }));
  return (
    <>
      <div className="row scenery-choice">
        <Select
          label="Lake"
          options={names}
          value={String(index)}
          onChange={(at) => useSiteTool.setState({ lakeIndex: Number(at) })}
        />
        <CommandButton command={{ ...SITE_COMMANDS.moveLake, icon: Move }} className="icon-button small" />
        <CommandButton
          command={{ label: 'Remove the lake', icon: Trash2, actsOnce: true, run: () => removeLake(index) }}
          className="icon-button small"
        />
      </div>
      <div className="field">
        <span>Name</span>
        <DraftInput
          key={index}
          aria-label="Lake name"
          maxLength={MAX_NAME_LENGTH}
          value={lakes[index].name}
          onCommit={rename}
        />
      </div>
      <FieldList
        fields={LAKE_FIELDS}
        values={lakes[index]}
        changeTo={(key, value) => (design) => changeLake(design, index, { [key]: value })}
      />
    </>
  );
}

export function LakesGroup(): ReactNode {
  const index = chosenLakeIn(
    useDesign(),
    useSiteTool((state) => state.lakeIndex),
  );
  const add = { ...SITE_COMMANDS.addLake, icon: Plus };
  return (
    <div ref={useShownWithTool('moveLake')}>
      <Group title="Lakes" action={index >= 0 && <CommandButton command={add} className="icon-button small" />}>
        {index >= 0 ? (
          <ChosenLake index={index} />
        ) : (
          <>
            <p className="note">Water for boats to splash into and float on. A lake digs its own bed.</p>
            <CommandButton command={add} text="Add a lake" />
          </>
        )}
      </Group>
    </div>
  );
}
