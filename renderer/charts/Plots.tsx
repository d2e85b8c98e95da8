import { memo, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import { extremesOf } from '../../shared/math/scalar';
import type { Channel, RideView } from '../../shared/protocol';
import { AXES } from '../../shared/ride/seatForces';
import { CHANNELS } from '../display/channels';
import { multiplesWithin, niceStep } from '../display/ticks';
import { type Units, useUnits } from '../display/units';
import { downsample } from './downsample';

/** The width of the value axes. The playhead and the section bands are laid over the space between them. */
export const GUTTER_PX = 64;

const BUCKETS = 320;
const TIME_AXIS_PX = 20;
const AXIS_STYLE = { tickLine: false, axisLine: false, tick: { fill: 'var(--text-muted)', fontSize: 11 } };

interface Scale {
  domain: [number, number];
  ticks: number[];
}

function scaleOf(
  view: RideView,
  channels: readonly Channel[],
  atLeast: [number, number],
  intervals: number,
  units: Units,
): Scale {
  const { factor } = units.of(CHANNELS[channels[0]].unit);
  const extremes = channels.map((channel) => extremesOf(view.channels[channel]));
  const min = factor * Math.min(atLeast[0], ...extremes.map((range) => range.min));
  const max = factor * Math.max(atLeast[1], ...extremes.map((range) => range.max));
  const margin = 0.04 * (max - min);
  const domain: [number, number] = [min < 0 ? min - margin : 0, max + margin];
  return { domain, ticks: multiplesWithin(...domain, niceStep((max - min) / intervals)) };
}

function lineOf(view: RideView, channel: Channel, yAxisId: string, units: Units): ReactNode {
  const { colour, unit, label } = CHANNELS[channel];
  const data = downsample(view.channels[channel], BUCKETS, units.of(unit).factor);
  return (
    <Line
      key={channel}
      className={`line-${channel}`}
      name={label}
      data={data}
      dataKey="value"
      yAxisId={yAxisId}
      stroke={colour}
      strokeWidth={1.5}
      dot={false}
      activeDot={false}
      isAnimationActive={false}
    />
  );
}

export const Plots = memo(function Plots({ view }: { view: RideView }): ReactNode {
  const units = useUnits();
  const durationS = Math.max(view.summary.durationS, 0.1);
  const time = {
    type: 'number' as const,
    dataKey: 'timeS',
    domain: [0, durationS],
    ticks: multiplesWithin(0, durationS, niceStep(durationS / 14)),
  };
  const valueAxis = {
    ...AXIS_STYLE,
    width: GUTTER_PX,
    type: 'number' as const,
    allowDataOverflow: true,
    interval: 0,
  };
  const chart = { responsive: true, accessibilityLayer: false };
  const grid = <CartesianGrid yAxisId="left" stroke="var(--grid)" syncWithTicks />;
  return (
    <>
      <LineChart {...chart} className="plot forces" margin={{ top: 6, right: GUTTER_PX, bottom: 6, left: 0 }}>
        {grid}
        <XAxis {...time} hide />
        <YAxis {...valueAxis} {...scaleOf(view, AXES, [-1, 2.5], 6, units)} yAxisId="left" unit=" g" />
        <ReferenceLine y={0} yAxisId="left" stroke="var(--text-faint)" />
        {AXES.toReversed().map((axis) => lineOf(view, axis, 'left', units))}
      </LineChart>
      <LineChart {...chart} className="plot pace" margin={{ top: 6, right: 0, bottom: 0, left: 0 }}>
        {grid}
        <XAxis {...time} {...AXIS_STYLE} height={TIME_AXIS_PX} unit=" s" interval={0} />
        <YAxis
          {...valueAxis}
          {...scaleOf(view, ['speed'], [0, 10], 2.5, units)}
          yAxisId="left"
          unit={`\u00a0${units.of('m/s').symbol}`}
          tick={{ fill: CHANNELS.speed.colour, fontSize: 11 }}
        />
        <YAxis
          {...valueAxis}
          {...scaleOf(view, ['intensity'], [0, 10], 2, units)}
          yAxisId="right"
          orientation="right"
          tick={{ fill: CHANNELS.intensity.colour, fontSize: 11 }}
        />
        {lineOf(view, 'intensity', 'right', units)}
        {lineOf(view, 'speed', 'left', units)}
      </LineChart>
    </>
  );
});
