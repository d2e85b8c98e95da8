import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSettings } from '../../../shared/design';
import { HEIGHT_CAP_FIELD, PLOT_RECTANGLE_FIELDS } from '../../../shared/site';
import { FlagInput } from '../../kit/widgets/Choice';
import { Group } from '../../kit/widgets/Group';
import { type Change, edit, useDesign } from '../../state/document/documentStore';
import { CommandButton } from '../../view/controls/CommandButton';
import { FieldInput, FieldList } from '../../view/controls/FieldList';
import { SITE_COMMANDS } from './commands';
import { removeBoundary } from './outlines';
import { changingPlot, rectangleIn } from './plotActions';

const REMOVE = { label: 'Remove the boundary', icon: Trash2, run: removeBoundary };

const capAt =
  (heightCapM: unknown): Change =>
  (design) =>
    changeSettings(design, 'plot', { heightCapM });

export function PlotGroup(): ReactNode {
  const design = useDesign();
  const { boundaryM, heightCapM } = design.site.plot;
  const rectangle = rectangleIn(design);
  return (
    <Group title="Plot" action={boundaryM && <CommandButton command={REMOVE} className="icon-button small" />}>
      {rectangle && <FieldList fields={PLOT_RECTANGLE_FIELDS} values={rectangle} changeTo={changingPlot} />}
      <CommandButton command={SITE_COMMANDS.placePlot} text={rectangle ? 'Place round the track' : 'Type a size'} />
      <CommandButton command={SITE_COMMANDS.drawBoundary} text={boundaryM ? 'Move or reshape' : 'Draw a boundary'} />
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
