import { ticks } from 'd3-array';
import type { PointerEvent, ReactNode } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, ReferenceDot, Tooltip, usePlotArea, XAxis, YAxis } from 'recharts';
import type { Entrant, LeadSample } from '../../../../shared/analysis';
import { lerp } from '../../../../shared/core';
import { pause, seek } from '../../../state/playback/playback';
import type { ShownRace } from '../../../state/results/raceStore';
import { useUnits } from '../../../state/units';
import { AXIS, CHART, MARK, STILL } from '../../../view/figures/chartStyles';
import { scaleOver } from '../../../view/figures/limitSeries';

/** So that a close race does not look like a wide one. */
const LEAST_RANGE_S = [-0.5, 0.5];

function LeadReadout({ sample, entrants }: { sample?: LeadSample; entrants: Entrant[] }): ReactNode {
  const units = useUnits();
  if (!sample) return null;
  const { timeS, leadS } = sample;
  return (
    <div className="hint">
      {units.format(timeS, 's', 1)}:{' '}
      {leadS === 0 ? 'level' : `${entrants[leadS > 0 ? 0 : 1].name} by ${units.format(Math.abs(leadS), 's', 2)}`}
    </div>
  );
}

/** It covers the plot, which runs from one time of the playhead to the other. */
function SeekSurface({ fromS, toS }: { fromS: number; toS: number }): ReactNode {
  const area = usePlotArea();
  const seekTo = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    pause();
    seek(lerp(fromS, toS, (clientX - left) / width));
  };
  return area && <rect {...area} className="seek-surface" onPointerDown={seekTo} />;
}

/** On the race's clock. A click moves the playhead. */
export function LeadChart({ race: { entrants }, heat, clockS }: ShownRace): ReactNode {
  const samples = heat.lead.map(({ timeS, leadS }) => ({
    timeS,
    leadS,
    sides: [Math.max(0, leadS), Math.min(0, leadS)],
  }));
  const [fromS, toS] = [samples[0].timeS, samples[samples.length - 1].timeS];
  return (
    <figure className="lead-chart">
      <figcaption className="row">
        {entrants.map(({ id, name, colour }, side) => (
          <span key={id} className="row">
            <span className="dot" style={{ background: colour }} />
            <span className="clipped">{`${side === 0 ? '↑' : '↓'} ${name} leads`}</span>
          </span>
        ))}
      </figcaption>
      <ComposedChart {...CHART} height={140} data={samples} aria-label="Lead against time">
        <CartesianGrid stroke="var(--grid)" />
        <XAxis
          {...AXIS}
          dataKey="timeS"
          domain={['dataMin', 'dataMax']}
          ticks={ticks(fromS, toS, 6)}
          unit=" s"
          height={18}
        />
        <YAxis
          {...AXIS}
          {...scaleOver([...LEAST_RANGE_S, ...samples.map(({ leadS }) => leadS)])}
          tickFormatter={(leadS) => `${Math.abs(leadS)}`}
          unit=" s"
          width={36}
        />
        {entrants.map(({ id, colour }, side) => (
          <Area key={id} {...STILL} dataKey={`sides.${side}`} stroke="none" fill={colour} fillOpacity={0.55} />
        ))}
        <Line {...STILL} dataKey="leadS" stroke="var(--text)" strokeWidth={1.25} />
        {heat.nearMisses.map(({ timeS }) => (
          <ReferenceDot key={timeS} {...MARK} x={timeS} y={0} />
        ))}
        <SeekSurface fromS={fromS - clockS} toS={toS - clockS} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--text-faint)' }}
          content={({ payload }) => <LeadReadout sample={payload?.[0]?.payload} entrants={entrants} />}
        />
      </ComposedChart>
    </figure>
  );
}
