import { memo, type ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { Segments, Select } from '../../kit/widgets/Choice';
import { CHANNELS, type HeatChannel, heatScaleOf } from '../../state/channels';
import { HEAT_MAPS, type HeatMap, heatMapLabelOf } from '../../state/heatMaps';
import { usePlayback } from '../../state/playback/playback';
import { usePreferences } from '../../state/preferences';
import { useUnits } from '../../state/units';
import { CommandButton } from '../../view/controls/CommandButton';
import { FeaturePanel } from '../../view/controls/FeaturePanel';
import { commandOf } from '../../view/registry/features';
import { showView } from '../../view/viewport/cameraMoves';
import { useCamera } from '../../view/viewport/cameraStore';
import { VIEW_COMMANDS } from './commands';
import './camera.css';

const VIEW_LABELS = { free: '3D', top: 'Top', side: 'Side', front: 'Front' };
const HEAT_MAP_LABELS = {
  off: 'No heat map',
  ...Object.fromEntries(HEAT_MAPS.map((name) => [name, heatMapLabelOf(name)])),
};

function Legend({ channel, view }: { channel: HeatChannel; view: RideView }): ReactNode {
  const units = useUnits();
  const { label, unit } = CHANNELS[channel];
  const { colours, range } = heatScaleOf(channel);
  return (
    <figure className="legend glass" aria-label={`${label} scale`}>
      <div className="legend-ramp" style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
      <figcaption>
        {range(view).map((value) => (
          <span key={value}>{units.format(value, unit, unit === 'g' && value % 1 !== 0 ? 1 : 0)}</span>
        ))}
      </figcaption>
    </figure>
  );
}

const ViewButtons = memo(function ViewButtons(): ReactNode {
  const viewName = useCamera((state) => state.viewName);
  const isBuilding = usePlayback((state) => state.mode === 'build');
  return (
    <div className="view-tools glass row">
      <Segments label="View" options={VIEW_LABELS} value={viewName} onChange={showView} />
      <CommandButton command={VIEW_COMMANDS.frame} />
      {isBuilding && <CommandButton command={commandOf('snap')} />}
      {viewName !== 'free' && <CommandButton command={commandOf('flatSupports')} />}
      <CommandButton command={commandOf('envelope')} />
      <CommandButton command={commandOf('dropArticle')} />
    </div>
  );
});

export function ViewTools({ view }: { view: RideView | null }): ReactNode {
  const heatMap = usePreferences((state) => state.heatMap);
  const chooseHeatMap = (name: string): void =>
    void usePreferences.setState({ heatMap: name === 'off' ? null : (name as HeatMap) });
  return (
    <>
      <ViewButtons />
      <div className="heat-tools">
        <div className="glass">
          <Select<string>
            label="Heat map"
            options={HEAT_MAP_LABELS}
            value={heatMap ?? 'off'}
            onChange={chooseHeatMap}
          />
        </div>
        {heatMap &&
          view &&
          (heatMap === 'utilisation' ? (
            <FeaturePanel name="utilisationLegend" />
          ) : (
            <Legend channel={heatMap} view={view} />
          ))}
      </div>
    </>
  );
}
