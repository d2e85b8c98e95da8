import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Channel, RideView } from '../../shared/protocol';
import { rowCount } from '../../shared/ride/train';
import { CommandButton } from '../commands/CommandButton';
import { RIDE_COMMANDS } from '../commands/viewCommands';
import { CHANNELS } from '../display/channels';
import { useUnits } from '../display/units';
import { LiveText } from '../ride/LiveText';
import { sampleAt, usePlayback } from '../ride/playback';
import { chooseRow } from '../ride/rideStore';
import { Select } from '../widgets/Choice';

const CHARTED: Channel[] = ['vertical', 'lateral', 'longitudinal', 'speed', 'intensity'];

function RowPicker({ view }: { view: RideView }): ReactNode {
  const rows = rowCount(view.train);
  const labelOf = (row: number): string => `Row ${row} of ${rows}${{ [rows]: ', back', 1: ', front' }[row] ?? ''}`;
  const options = Object.fromEntries(Array.from({ length: rows }, (_, index) => [index + 1, labelOf(index + 1)]));
  return <Select label="Row" options={options} value={`${view.row}`} onChange={(row) => chooseRow(Number(row))} />;
}

/** Play and pause, and the charts' legend, which reads out each channel at the playhead. */
export function Transport({ view }: { view: RideView | null }): ReactNode {
  const units = useUnits();
  const isPlaying = usePlayback((state) => state.isPlaying);
  const playCommand = { ...RIDE_COMMANDS.play, label: isPlaying ? 'Pause' : 'Play', icon: isPlaying ? Pause : Play };
  return (
    <header className="transport">
      <CommandButton command={RIDE_COMMANDS.rewind} />
      <CommandButton command={playCommand} className="icon-button primary" />
      {view && (
        <>
          <LiveText
            className="clock"
            textAt={(timeS) => `${timeS.toFixed(1)} / ${view.summary.durationS.toFixed(1)} s`}
          />
          <div className="readouts">
            {CHARTED.map((channel) => {
              const { label, colour, unit, decimals } = CHANNELS[channel];
              return (
                <span className="readout" key={channel}>
                  <span className="dot" style={{ background: colour }} />
                  {label}
                  <LiveText
                    className="readout-value"
                    textAt={(timeS) => units.format(sampleAt(view.channels[channel], timeS), unit, decimals)}
                  />
                </span>
              );
            })}
          </div>
          <RowPicker view={view} />
        </>
      )}
    </header>
  );
}
