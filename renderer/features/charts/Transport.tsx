import { Pause, Play, Volume2, VolumeX } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { RideView } from '../../../shared/analysis';
import { Select } from '../../kit/widgets/Choice';
import { Slider } from '../../kit/widgets/Slider';
import { RATES, usePlayback } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { CommandButton } from '../../view/controls/CommandButton';
import { LiveText } from '../../view/controls/LiveText';
import { useChartWindow } from '../../view/plots/chartWindow';
import { Overview } from '../../view/plots/Overview';
import { RIDE_COMMANDS } from '../ride/playbackCommands';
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

export const PlayButton = memo(function PlayButton(): ReactNode {
  const isPlaying = usePlayback((state) => state.isPlaying);
  const command = { ...RIDE_COMMANDS.play, label: isPlaying ? 'Pause' : 'Play', icon: isPlaying ? Pause : Play };
  return <CommandButton command={command} className="icon-button primary" />;
});

export const SoundControls = memo(function SoundControls(): ReactNode {
  const isMuted = useRideSettings((state) => state.isMuted);
  const volume = useRideSettings((state) => state.volume);
  return (
    <div className="sound-controls">
      <CommandButton command={{ ...RIDE_COMMANDS.mute, icon: isMuted ? VolumeX : Volume2 }} />
      <Slider
        label="Volume"
        min={0}
        max={1}
        step={0.05}
        value={isMuted ? 0 : volume}
        onChange={(value) =>
          useRideSettings.setState(value > 0 ? { volume: value, isMuted: false } : { isMuted: true })
        }
      />
    </div>
  );
});

export function Transport({ view }: { view: RideView | null }): ReactNode {
  const axis = useChartWindow((state) => state.axis);
  return (
    <header className="transport">
      <CommandButton command={RIDE_COMMANDS.rewind} />
      <CommandButton command={RIDE_COMMANDS.stepBack} />
      <PlayButton />
      <CommandButton command={RIDE_COMMANDS.stepAhead} />
      <CommandButton command={RIDE_COMMANDS.playSelection} />
      <CommandButton command={RIDE_COMMANDS.loop} />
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
