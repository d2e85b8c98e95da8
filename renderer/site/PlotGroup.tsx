import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../../shared/design';
import { HEIGHT_CAP_FIELD } from '../../shared/site';
import { CommandButton } from '../commands/CommandButton';
import { SITE_COMMANDS } from '../commands/sceneCommands';
import { type Change, edit, useDesign } from '../document/documentStore';
import { FieldInput } from '../inspector/FieldList';
import { Group } from '../inspector/Group';
import { FlagInput } from '../widgets/Choice';
import { removeBoundary } from './boundaryTool';

const REMOVE = { label: 'Remove the boundary', icon: Trash2, run: removeBoundary };

const capAt =
  (heightCapM: unknown): Change =>
  (design) =>
    changeSettings(design, 'plot', { heightCapM });

export function PlotGroup(): ReactNode {
  const { boundaryM, heightCapM } = useDesign().tracks[0].plot;
  return (
    <Group title="Plot" action={boundaryM && <CommandButton command={REMOVE} className="icon-button small" />}>
      <CommandButton
        command={SITE_COMMANDS.drawBoundary}
        text={boundaryM ? 'Reshape the boundary' : 'Draw a boundary'}
      />
      <FlagInput
        label="Limit the height"
        hint={HEIGHT_CAP_FIELD.hint}
        value={heightCapM !== null}
        onChange={(isCapped) => edit('Change Height Cap', capAt(isCapped ? HEIGHT_CAP_FIELD.initial : null))}
      />
      {heightCapM !== null && <FieldInput field={HEIGHT_CAP_FIELD} value={heightCapM} changeTo={capAt} />}
    </Group>
  );
}
