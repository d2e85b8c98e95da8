import { memo, type ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { Select } from '../../kit/widgets/Choice';
import { RATES, usePlayback } from '../../state/playback/playback';
import { CommandButton } from '../../view/controls/CommandButton';
import { LiveText } from '../../view/controls/LiveText';
import { PlayButton, SoundControls } from '../../view/controls/PlaybackControls';
import { useChartWindow } from '../../view/plots/chartWindow';
import { Overview } from '../../view/plots/Overview';
import { commandOf } from '../../view/registry/features';
import { ChartOptions, FreezeButton } from './ChartOptions';
import { CHART_COMMANDS } from './commands';
import { SeatPickers } from './SeatPickers';

const RatePicker = memo(function RatePicker(): ReactNode {
  const rate = usePlayback((state) => state.rate);
  // Keyed by their text, since keys that are whole numbers would be listed first.
  const options = Object.fromEntries(RATES.map((option) => [`${option}×`, `${option}×`]));
  const choose = (text: string): void => usePlayback.setState({ rate: Number.parseFloat(text) });
  return <Select label="Playback speed" options={options} value={`${rate}×`} onChange={choose} />;
});

export function Transport({ view }: { view: RideView | null }): ReactNode {
  const axis = useChartWindow((state) => state.axis);
  return (
    <header className="transport">
      <CommandButton command={commandOf('rewind')} />
      <CommandButton command={commandOf('stepBack')} />
      <PlayButton />
      <CommandButton command={commandOf('stepAhead')} />
      <CommandButton command={commandOf('playSelection')} />
      <CommandButton command={commandOf('loop')} />
      {view && axis && (
        <>
          <RatePicker />
          <LiveText
            className="clock"
            textAt={(timeS) => `${timeS.toFixed(2)} / ${view.summary.durationS.toFixed(1)} s`}
          />
          <SoundControls />
          <Overview verticalG={view.channels.vertical} axis={axis} />
          <CommandButton command={CHART_COMMANDS.chartZoomOut} />
          <CommandButton command={CHART_COMMANDS.chartZoomIn} />
          <CommandButton command={CHART_COMMANDS.chartSelection} />
          <CommandButton command={CHART_COMMANDS.chartWholeRide} />
          <hr />
          <FreezeButton />
          <ChartOptions />
          <SeatPickers view={view} />
        </>
      )}
    </header>
  );
}
