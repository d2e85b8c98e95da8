import { memo, type ReactNode } from 'react';
import { CHART_COMMANDS } from '../commands/chartCommands';
import { CHART_CHANNEL_NAMES, CHART_CHANNELS, type ChartChannel } from '../display/channels';
import { useUnits } from '../display/units';
import { LiveText } from '../ride/LiveText';
import { type ChartAxis, positionAt } from './chartAxis';
import { useChartSettings } from './chartSettings';
import { useFrozenRun } from './frozenRun';
import { readoutOf } from './readout';
import { findSeries, type Series, SOURCE_LABELS, type Source } from './series';

/** Turns each channel on and off, and reads it out at the playhead. */
export const Legend = memo(function Legend({ series, axis }: { series: Series[]; axis: ChartAxis }): ReactNode {
  const units = useUnits();
  const channels = useChartSettings((state) => state.channels);
  const isComparing = useFrozenRun((state) => state.frozen !== null);
  const sources: Source[] = isComparing ? ['ride', 'frozen'] : ['ride'];
  const liveValue = (source: Source, channel: ChartChannel): ReactNode => {
    const read = findSeries(series, source, channel);
    const textAt = (timeS: number): string =>
      readoutOf(read, { timeS, position: positionAt(axis.positions, timeS) }, units);
    return <LiveText key={source} className={`readout-value ${source}`} textAt={textAt} />;
  };
  return (
    <fieldset className="channels" aria-label="Channels" data-is-comparing={isComparing}>
      {isComparing && (
        <div className="readout heading">
          {sources.map((source) => (
            <span key={source} className="readout-value">
              {SOURCE_LABELS[source]}
            </span>
          ))}
        </div>
      )}
      {CHART_CHANNEL_NAMES.map((channel) => {
        const { label, colour } = CHART_CHANNELS[channel];
        const isShown = channels.includes(channel);
        return (
          <button
            key={channel}
            type="button"
            className="readout"
            data-channel={channel}
            aria-label={`Chart ${label}`}
            aria-pressed={isShown}
            title={`${isShown ? 'Hide' : 'Show'} ${label.toLowerCase()}`}
            onClick={CHART_COMMANDS[`chart-${channel}`].run}
          >
            <span className="dot" style={{ color: colour }} />
            <span className="grow">{label}</span>
            {isShown && sources.map((source) => liveValue(source, channel))}
          </button>
        );
      })}
    </fieldset>
  );
});
