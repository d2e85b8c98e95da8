import { Pause, Play, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Channel, RideView } from '../../shared/protocol';
import { rowCount } from '../../shared/ride/train';
import { CommandButton } from '../commands/CommandButton';
import { RIDE_COMMANDS } from '../commands/rideCommands';
import { CHANNELS } from '../display/channels';
import { useUnits } from '../display/units';
import { LiveText } from '../ride/LiveText';
import { RATES, sampleAt, usePlayback } from '../ride/playback';
import { useRideSettings } from '../ride/rideSettings';
import { chooseRow } from '../ride/rideStore';
import { Select } from '../widgets/Choice';
import { Slider } from '../widgets/Slider';

/** With the label for a narrow window. A speed's unit says what it is. */
const CHARTED: [Channel, string][] = [
  ['vertical', 'Vert'],
  ['lateral', 'Lat'],
  ['longitudinal', 'Long'],
  ['speed', ''],
  ['intensity', 'Int'],
];

function RowPicker({ view }: { view: RideView }): ReactNode {
  const rows = rowCount(view.train);
  const labelOf = (row: number): string => `Row ${row} of ${rows}${{ [rows]: ', back', 1: ', front' }[row] ?? ''}`;
  const options = Object.fromEntries(Array.from({ length: rows }, (_, index) => [index + 1, labelOf(index + 1)]));
  return <Select label="Row" options={options} value={`${view.row}`} onChange={(row) => chooseRow(Number(row))} />;
}

function RatePicker(): ReactNode {
  const rate = usePlayback((state) => state.rate);
  // Keyed by their text, since keys that are whole numbers would be listed first.
  const options = Object.fromEntries(RATES.map((option) => [`${option}×`, `${option}×`]));
  const choose = (text: string): void => usePlayback.setState({ rate: Number.parseFloat(text) });
  return <Select label="Playback speed" options={options} value={`${rate}×`} onChange={choose} />;
}

export function PlayButton(): ReactNode {
  const isPlaying = usePlayback((state) => state.isPlaying);
  const command = { ...RIDE_COMMANDS.play, label: isPlaying ? 'Pause' : 'Play', icon: isPlaying ? Pause : Play };
  return <CommandButton command={command} className="icon-button primary" />;
}

export function SoundControls(): ReactNode {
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
}

/** The charts' legend, which reads out each channel at the playhead. */
function Readouts({ view }: { view: RideView }): ReactNode {
  const units = useUnits();
  return (
    <div className="readouts">
      {CHARTED.map(([channel, shortLabel]) => {
        const { label, colour, unit, decimals } = CHANNELS[channel];
        return (
          <span className="readout" key={channel} data-channel={channel}>
            <span className="dot" style={{ background: colour }} />
            <span className="readout-label">{label}</span>
            <span className="readout-label short">{shortLabel}</span>
            <LiveText
              className="readout-value"
              textAt={(timeS) => units.format(sampleAt(view.channels[channel], timeS), unit, decimals)}
            />
          </span>
        );
      })}
    </div>
  );
}

export function Transport({ view }: { view: RideView | null }): ReactNode {
  return (
    <header className="transport">
      <CommandButton command={RIDE_COMMANDS.rewind} />
      <CommandButton command={RIDE_COMMANDS.stepBack} />
      <PlayButton />
      <CommandButton command={RIDE_COMMANDS.stepAhead} />
      <CommandButton command={RIDE_COMMANDS.playSelection} />
      <CommandButton command={RIDE_COMMANDS.loop} />
      {view && (
        <>
          <RatePicker />
          <LiveText
            className="clock"
            textAt={(timeS) => `${timeS.toFixed(2)} / ${view.summary.durationS.toFixed(1)} s`}
          />
          <Readouts view={view} />
          <SoundControls />
          <RowPicker view={view} />
        </>
      )}
    </header>
  );
}
