import { memo, type ReactNode } from 'react';
import type { Channel, RideView } from '../../shared/analysis';
import { ARTICLE_COMMANDS } from '../commands/articleCommands';
import { CommandButton } from '../commands/CommandButton';
import { TRACK_COMMANDS } from '../commands/editCommands';
import { SITE_COMMANDS } from '../commands/sceneCommands';
import { VIEW_COMMANDS } from '../commands/viewCommands';
import { CHANNEL_NAMES, CHANNELS } from '../display/channels';
import { usePreferences } from '../display/preferences';
import { useUnits } from '../display/units';
import { usePlayback } from '../ride/playback';
import { Segments, Select } from '../widgets/Choice';
import { showView } from './cameraCommands';
import { useCamera } from './cameraStore';

const VIEW_LABELS = { free: '3D', top: 'Top', side: 'Side', front: 'Front' };
const HEAT_MAP_LABELS = {
  off: 'No heat map',
  ...Object.fromEntries(CHANNEL_NAMES.map((name) => [name, CHANNELS[name].label])),
};

function Legend({ channel, view }: { channel: Channel; view: RideView }): ReactNode {
  const units = useUnits();
  const { label, unit, heatColours, heatRange } = CHANNELS[channel];
  return (
    <figure className="legend glass" aria-label={`${label} scale`}>
      <div className="legend-ramp" style={{ background: `linear-gradient(to right, ${heatColours.join()})` }} />
      <figcaption>
        {heatRange(view).map((value) => (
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
      {isBuilding && <CommandButton command={TRACK_COMMANDS.snap} />}
      <CommandButton command={SITE_COMMANDS.envelope} />
      <CommandButton command={ARTICLE_COMMANDS.dropArticle} />
    </div>
  );
});

export function ViewTools({ view }: { view: RideView | null }): ReactNode {
  const heatMap = usePreferences((state) => state.heatMap);
  const chooseHeatMap = (name: string): void =>
    void usePreferences.setState({ heatMap: name === 'off' ? null : (name as Channel) });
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
        {heatMap && view && <Legend channel={heatMap} view={view} />}
      </div>
    </>
  );
}
