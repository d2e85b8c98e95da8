import { Copy, LocateFixed, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../shared/core';
import { changeScenery, sceneryOf } from '../../../shared/design';
import { modelOf, SCENERY_FIELDS } from '../../../shared/site';
import { Select } from '../../kit/widgets/Choice';
import { DraftInput } from '../../kit/widgets/DraftInput';
import { Group } from '../../kit/widgets/Group';
import { edit, useDesign } from '../../state/document/documentStore';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldList } from '../../view/controls/FieldList';
import { SCENERY_FILE_COMMANDS, SITE_COMMANDS } from './commands';
import { duplicateObject, placeAsInFile, removeObject } from './sceneryActions';
import { chosenIndexIn } from './sceneryTool';
import { useSiteTool } from './siteTools';
import { useShownWithTool } from './useShownWithTool';

function ChosenObject({ index }: { index: number }): ReactNode {
  const units = useUnits();
  const scenery = sceneryOf(useDesign());
  const object = scenery.objects[index];
  const [widthM, heightM, depthM] = (modelOf(scenery, object)?.sizeM ?? [0, 0, 0]).map(
    (m) => (m * object.scalePercent) / 100,
  );
  const names = Object.fromEntries(scenery.objects.map(({ name }, at) => [at, `${at + 1}. ${name}`]));
  const rename = (name: string): void => edit('Rename Scenery', (design) => changeScenery(design, index, { name }));
  return (
    <>
      <div className="row scenery-choice">
        <Select
          label="Scenery object"
          options={names}
          value={String(index)}
          onChange={(at) => useSiteTool.setState({ sceneryIndex: Number(at) })}
        />
        <CommandButton
          command={{ label: 'Duplicate the object', icon: Copy, actsOnce: true, run: () => duplicateObject(index) }}
          className="icon-button small"
        />
        <CommandButton
          command={{ label: 'Remove the object', icon: Trash2, actsOnce: true, run: () => removeObject(index) }}
          className="icon-button small"
        />
      </div>
      <div className="button-grid">
        <CommandButton command={SITE_COMMANDS.moveScenery} text="Move" />
        <CommandButton
          command={{ label: 'Put it where its own file has it', icon: LocateFixed, run: () => placeAsInFile(index) }}
          text="As in file"
        />
      </div>
      <div className="field">
        <span>Name</span>
        <DraftInput
          key={index}
          aria-label="Scenery name"
          maxLength={MAX_NAME_LENGTH}
          value={object.name}
          onCommit={rename}
        />
      </div>
      <FieldList
        fields={SCENERY_FIELDS}
        values={object}
        changeTo={(key, value) => (design) => changeScenery(design, index, { [key]: value })}
      />
      <p className="note">
        {units.number(widthM, 'm', 1)} × {units.format(depthM, 'm', 1)}, and {units.format(heightM, 'm', 1)} tall
      </p>
    </>
  );
}

export function SceneryGroup(): ReactNode {
  const index = chosenIndexIn(
    useDesign(),
    useSiteTool((state) => state.sceneryIndex),
  );
  const add = { ...SCENERY_FILE_COMMANDS.addScenery, icon: Plus };
  return (
    <div ref={useShownWithTool('moveScenery')}>
      <Group title="Scenery" action={index >= 0 && <CommandButton command={add} className="icon-button small" />}>
        {index >= 0 ? (
          <ChosenObject index={index} />
        ) : (
          <>
            <p className="note">Buildings, rocks and tunnels from glTF files. They count in the clearance check.</p>
            <CommandButton command={add} text="Add a model…" />
          </>
        )}
      </Group>
    </div>
  );
}
