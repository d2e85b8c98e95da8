import { type ReactNode, useMemo } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, ReferenceDot, Tooltip, XAxis, YAxis } from 'recharts';
import type { DurationPlot, EllipsePlot, Point } from '../../../shared/analysis';
import { shownPercent } from '../../../shared/analysis';
import type { Forces } from '../../../shared/dynamics';
import { AXIS_LABELS } from '../../../shared/report';
import { CHANNELS } from '../../state/channels';
import { useUnits } from '../../state/units';
import { AXIS, CHART, MARK, STILL } from './chartStyles';
import { type HeldForces, heldForcesOf, nearestToLimit, pathThrough, scaleOver } from './limitSeries';

const DURATION_TICKS_S = [0, 2, 4, 6, 8, 10, 12, 14];

const LIMIT = { ...STILL, stroke: 'var(--error)', strokeWidth: 1.25, strokeDasharray: '5 3' };

const signed = (forceG: number): string => `${forceG}`.replace('-', '−');

function ShareOfLimit({ share }: { share: number }): ReactNode {
  const isPast = share > 1;
  return (
    <span className="note">
      <strong className={isPast ? 'error' : 'share-within'}>{shownPercent(100 * share)}%</strong> of the limit
    </span>
  );
}

function HeldReadout({ held, isOneSeat }: { held?: HeldForces; isOneSeat?: boolean }): ReactNode {
  const units = useUnits();
  if (!held) return null;
  const felt: Record<string, Point> = isOneSeat
    ? { Recorded: held.seatG }
    : { 'Any seat': held.trainG, 'This seat': held.seatG };
  const ranges = { Limit: held.limitG, ...felt };
  return (
    <div className="hint held-readout">
      <strong>Held for {units.format(held.durationS, 's', 1)}</strong>
      {Object.entries(ranges).map(([label, [negativeG, positiveG]]) => (
        <span key={label} className="row">
          <span className="note grow">{label}</span>
          {units.number(negativeG, 'g', 2)} to {units.format(positiveG, 'g', 2)}
        </span>
      ))}
    </div>
  );
}

interface DurationChartProps {
  /** The two plots of one axis, or its positive one alone. */
  plots: DurationPlot[];
  isOneSeat?: boolean;
  /** When its limit applies, if not always. */
  when?: string;
}

export function DurationChart({ plots, isOneSeat, when }: DurationChartProps): ReactNode {
  const sides = plots.map(({ sign }) => (sign < 0 ? 0 : 1));
  const held = heldForcesOf(plots);
  const nearest = nearestToLimit(held);
  const { label: axisLabel, colour } = CHANNELS[plots[0].axis];
  const label = when ? `${axisLabel}, ${when}` : axisLabel;
  const description = `${axisLabel} force against how long it is held${when ? `, ${when}` : ''}`;
  const ticksS = DURATION_TICKS_S.filter((tickS) => tickS <= held[held.length - 1].durationS);
  const scale = scaleOver(held.flatMap(({ limitG, trainG }) => [...limitG, ...trainG]));
  return (
    <figure className="limit-chart">
      <figcaption className="row">
        <span className="dot" style={{ background: colour }} />
        <strong className="grow">{label}</strong>
        <ShareOfLimit share={nearest.share} />
      </figcaption>
      <ComposedChart {...CHART} height={132} data={held} aria-label={description}>
        <CartesianGrid stroke="var(--grid)" />
        <XAxis {...AXIS} dataKey="durationS" domain={[0, 'dataMax']} ticks={ticksS} unit=" s" height={18} />
        <YAxis {...AXIS} {...scale} tickFormatter={signed} unit=" g" width={36} />
        <Area {...STILL} dataKey="trainG" stroke="none" fill={colour} fillOpacity={0.22} />
        {sides.map((side) => (
          <Line key={side} {...STILL} dataKey={`seatG.${side}`} stroke={colour} strokeWidth={1.5} />
        ))}
        {sides.map((side) => (
          <Line key={side} {...LIMIT} dataKey={`limitG.${side}`} />
        ))}
        <ReferenceDot {...MARK} x={nearest.durationS} y={nearest.forceG} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--text-faint)' }}
          content={({ payload }) => <HeldReadout held={payload?.[0]?.payload} isOneSeat={isOneSeat} />}
        />
      </ComposedChart>
    </figure>
  );
}

const asData = (points: Point[]): { across: number; up: number }[] => points.map(([across, up]) => ({ across, up }));

export function EllipseChart({ plot, filtered }: { plot: EllipsePlot; filtered: Forces }): ReactNode {
  const { acrossAxis, upAxis, outlineG, worst } = plot;
  const path = useMemo(() => pathThrough(filtered[acrossAxis], filtered[upAxis]), [filtered, acrossAxis, upAxis]);
  const points = [...outlineG, ...path, worst.pointG];
  const title = `${AXIS_LABELS[upAxis]} against ${acrossAxis}`;
  return (
    <figure className="limit-chart">
      <ComposedChart {...CHART} height={150} accessibilityLayer={false} role="img" aria-label={title}>
        <CartesianGrid stroke="var(--grid)" />
        <XAxis
          {...AXIS}
          {...scaleOver(points.map(([across]) => across))}
          dataKey="across"
          tickFormatter={signed}
          height={18}
        />
        <YAxis {...AXIS} {...scaleOver(points.map(([, up]) => up))} tickFormatter={signed} width={24} />
        <Line {...LIMIT} data={asData(outlineG)} dataKey="up" />
        <Line {...STILL} data={asData(path)} dataKey="up" stroke={CHANNELS[upAxis].colour} strokeWidth={0.9} />
        <ReferenceDot {...MARK} x={worst.pointG[0]} y={worst.pointG[1]} />
      </ComposedChart>
      <figcaption className="below">
        <span>↑ {AXIS_LABELS[upAxis]}, g</span>
        <span>→ {AXIS_LABELS[acrossAxis]}, g</span>
        <ShareOfLimit share={worst.share} />
      </figcaption>
    </figure>
  );
}
