import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../../../shared/design';
import { HEIGHT_CAP_FIELD } from '../../../shared/site';
import { FlagInput } from '../../kit/widgets/Choice';
import { Group } from '../../kit/widgets/Group';
import { type Change, edit, useDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldInput } from '../../view/controls/FieldList';
import { removeBoundary } from './boundaryTool';
import { SITE_COMMANDS } from './commands';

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
