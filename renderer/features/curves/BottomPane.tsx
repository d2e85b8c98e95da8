import { ChartLine, ChartSpline } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { hasCurves } from '../../../shared/design';
import { Hint } from '../../kit/widgets/Hint';
import { PaneBoundary } from '../../kit/widgets/PaneBoundary';
import { useOnlySelected } from '../../state/document/selection';
import { useCurveEditor } from '../../state/panes/curveStore';
import { usePlayback } from '../../state/playback/playback';
import { FeaturePanel } from '../../view/controls/FeaturePanel';
import type { PanelProps } from '../../view/registry/feature';
import { CurveEditor } from './CurveEditor';
import { CURVE_COMMANDS } from './commands';
import { useRoomForCurves } from './useRoomForCurves';

const PANES = {
  curves: { label: 'Curves', hint: 'Edit this section’s curves', Icon: ChartSpline },
  charts: { label: 'Charts', hint: 'Chart the whole ride', Icon: ChartLine },
};

function PaneSwitch({ pane }: { pane: keyof typeof PANES }): ReactNode {
  const { keys, run } = CURVE_COMMANDS.curveEditor;
  return (
    <ToggleGroup.Root
      className="pane-switch"
      type="single"
      orientation="vertical"
      aria-label="Bottom pane"
      value={pane}
      onValueChange={(next) => next && run()}
    >
      {Object.entries(PANES).map(([name, { label, hint, Icon }]) => (
        <Hint key={name} text={hint} keys={keys?.[0]}>
          <ToggleGroup.Item value={name}>
            <Icon aria-hidden />
            {label}
          </ToggleGroup.Item>
        </Hint>
      ))}
    </ToggleGroup.Root>
  );
}

/** The ride's charts or, for a section that is shaped by curves, the editor of those. */
export function BottomPane({ panel }: PanelProps['bottomPane']): ReactNode {
  const selected = useOnlySelected();
  const isBuilding = usePlayback((state) => state.mode === 'build');
  const pane = useCurveEditor((state) => state.pane);
  const section = isBuilding && selected && hasCurves(selected) ? selected : null;
  useRoomForCurves(panel, section !== null);
  return (
    <div className="bottom-pane">
      {section && <PaneSwitch pane={pane} />}
      {section && pane === 'curves' ? (
        <PaneBoundary key={section.id} name="curve editor">
          <CurveEditor section={section} />
        </PaneBoundary>
      ) : (
        <PaneBoundary name="chart pane">
          <FeaturePanel name="charts" />
        </PaneBoundary>
      )}
    </div>
  );
}
