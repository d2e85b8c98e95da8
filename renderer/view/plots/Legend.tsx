import { memo, type ReactNode } from 'react';
import { CHANNELS, type ChannelName, isWheelLoad } from '../../state/channels';
import { useUnits } from '../../state/units';
import { LiveText } from '../controls/LiveText';
import { type ChartAxis, positionAt } from './chartAxis';
import { toggleChannel, useChartSettings } from './chartSettings';
import { readoutOf } from './readout';
import { findSeries, type Series, SOURCE_LABELS, type Source, sourceLabelIn, sourcesIn } from './series';

const READ_OUT: Source[] = ['ride', 'frozen', 'coaster', 'recorded'];

function rideLabelAmong(sources: Source[]): string {
  if (sources.includes('recorded')) return 'Design';
  return sources.includes('frozen') ? SOURCE_LABELS.ride : 'This';
}

interface Props {
  series: Series[];
  axis: ChartAxis;
  offered: ChannelName[];
}

/** Turns each channel on and off, and reads it out at the playhead. */
export const Legend = memo(function Legend({ series, axis, offered }: Props): ReactNode {
  const units = useUnits();
  const channels = useChartSettings((state) => state.channels);
  const sources = sourcesIn(series).filter((source) => READ_OUT.includes(source));
  const isComparing = sources.length > 1;
  const liveValue = (source: Source, channel: ChannelName): ReactNode => {
    const read = findSeries(series, source, channel);
    const textAt = (timeS: number): string =>
      readoutOf(read, { timeS, position: positionAt(axis.positions, timeS) }, units);
    return <LiveText key={source} className={`readout-value ${source}`} textAt={textAt} />;
  };
  const listOf = (title: string, listed: ChannelName[]): ReactNode =>
    listed.length > 0 && (
      <fieldset className="channels" aria-label={title} data-is-comparing={isComparing} data-sources={sources.length}>
        {isComparing && (
          <div className="readout heading">
            {sources.map((source) => (
              <span key={source} className="readout-value" data-source={source}>
                {source === 'ride' ? rideLabelAmong(sources) : sourceLabelIn(series, source)}
              </span>
            ))}
          </div>
        )}
        {listed.map((channel) => {
          const { label, colour } = CHANNELS[channel];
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
              onClick={() => toggleChannel(channel)}
            >
              <span className="dot" style={{ color: colour }} />
              <span className="grow">{label}</span>
              {isShown && sources.map((source) => liveValue(source, channel))}
            </button>
          );
        })}
      </fieldset>
    );
  return (
    <>
      {listOf(
        'Channels',
        offered.filter((channel) => !isWheelLoad(channel)),
      )}
      {listOf('Wheel loads', offered.filter(isWheelLoad))}
    </>
  );
});
