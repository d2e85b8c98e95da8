import { createContext, memo, type ReactNode, use, useMemo } from 'react';
import { CartesianGrid, DefaultZIndexes, LineChart, ReferenceLine, usePlotArea, XAxis, YAxis } from 'recharts';
import type { Restraint } from '../../../shared/analysis';
import type { Axis } from '../../../shared/dynamics';
import { type Range, sizeOf } from '../../kit/range';
import { multiplesWithin, niceStep } from '../../kit/ticks';
import type { ChannelName } from '../../state/channels';
import { useUnits } from '../../state/units';
import { Curves } from './Curves';
import { AXIS_MEASURES, type AxisMeasure } from './chartAxis';
import { useChartSettings } from './chartSettings';
import { LimitBands } from './LimitBands';
import { isForce, type Series } from './series';
import { useSteadyPlot } from './steadyScales';
import { limitsOf, type PlotContent, plotsOf, type ValueScale, valueTicks } from './valueScales';
import './charts.css';
import './plots.css';
import './readouts.css';

/** The widths of the value axes. The playhead and the section bands are laid over the space between them. */
export const GUTTERS_PX = { left: 68, right: 52 };

const SIDES = ['left', 'right'] as const;
const AXIS_HEIGHT_PX = 22;
const LEAST_TICK_GAP_PX = 64;
const TICK = { fill: 'var(--text-muted)', fontSize: 11 };
const AXIS = { type: 'number', tickLine: false, axisLine: false, allowDataOverflow: true, interval: 0 } as const;

const withUnit = (value: number, symbol: string): string =>
  `${value}${/^(°|$)/.test(symbol) ? '' : '\u00a0'}${symbol}`.replace('-', '−');

function PositionAxis({
  shown,
  measure,
  isHidden,
}: {
  shown: Range;
  measure: AxisMeasure;
  isHidden: boolean;
}): ReactNode {
  const { factor, symbol } = useUnits().of(AXIS_MEASURES[measure].unit);
  const intervals = Math.max(1, (usePlotArea()?.width ?? 0) / LEAST_TICK_GAP_PX);
  const step = niceStep((factor * sizeOf(shown)) / intervals);
  const ticks = multiplesWithin(factor * shown.from, factor * shown.to, step).map((tick) => tick / factor);
  return (
    <XAxis
      {...AXIS}
      // With no key, Recharts would number the data's entries and ignore the domain.
      dataKey="position"
      domain={[shown.from, shown.to]}
      ticks={ticks}
      tickFormatter={(tick: number) => withUnit(Number((tick * factor).toPrecision(10)), symbol)}
      tick={TICK}
      tickSize={7}
      height={AXIS_HEIGHT_PX}
      hide={isHidden}
    />
  );
}

const ValueAxis = memo(function ValueAxis({ scale, side }: { scale: ValueScale; side: 'left' | 'right' }): ReactNode {
  return (
    <YAxis
      {...AXIS}
      yAxisId={side}
      orientation={side}
      width={GUTTERS_PX[side]}
      domain={scale.domain}
      ticks={valueTicks(scale.domain, usePlotArea()?.height ?? 0)}
      tickFormatter={(tick: number) => withUnit(tick, scale.symbol)}
      tick={{ ...TICK, fill: scale.colour }}
      tickSize={4}
    />
  );
});

function PlotTitle({ text }: { text: string }): ReactNode {
  const area = usePlotArea();
  return (
    area && (
      <text className="plot-title" x={area.x + 6} y={area.y + Math.min(9, area.height / 8)}>
        {text}
      </text>
    )
  );
}

interface PlotProps {
  plot: PlotContent;
  isLast: boolean;
  shown: Range;
  measure: AxisMeasure;
  limitedAxes: Axis[];
  restraint: Restraint;
}

/** New data reaches the curves through this context, so that the chart around them need not render. */
const LatestScales = createContext<ValueScale[]>([]);

function LatestCurves({ scale, side, shown }: { scale: ValueScale; side: number; shown: Range }): ReactNode {
  return <Curves scale={scale} series={use(LatestScales)[side].series} shown={shown} />;
}

const Plot = memo(function Plot({ plot, isLast, shown, measure, limitedAxes, restraint }: PlotProps): ReactNode {
  const { name, scales } = plot;
  const margin = { top: 4, right: scales.length > 1 ? 0 : GUTTERS_PX.right, bottom: isLast ? 0 : 6, left: 0 };
  return (
    <LineChart className={`plot ${name}`} margin={margin} responsive accessibilityLayer={false}>
      <CartesianGrid yAxisId="left" stroke="var(--grid)" syncWithTicks />
      <PositionAxis shown={shown} measure={measure} isHidden={!isLast} />
      {scales.map((scale, side) => (
        <ValueAxis key={SIDES[side]} scale={scale} side={SIDES[side]} />
      ))}
      {scales[0].domain[0] < 0 && (
        <ReferenceLine y={0} yAxisId="left" stroke="var(--text-faint)" zIndex={DefaultZIndexes.grid} />
      )}
      {name === 'forces' && <LimitBands axes={limitedAxes} restraint={restraint} yAxisId="left" />}
      {name === 'difference' && <PlotTitle text="Recorded less simulated" />}
      {scales.map((scale, side) => <LatestCurves key={SIDES[side]} {...{ scale, side, shown }} />).toReversed()}
    </LineChart>
  );
});

function SteadyPlot({ plot, ...rest }: PlotProps): ReactNode {
  return (
    <LatestScales value={plot.scales}>
      <Plot plot={useSteadyPlot(plot)} {...rest} />
    </LatestScales>
  );
}

interface Props {
  series: Series[];
  channels: ChannelName[];
  shown: Range;
  measure: AxisMeasure;
  restraint: Restraint;
}

export const Plots = memo(function Plots({ series, channels, shown, measure, restraint }: Props): ReactNode {
  const units = useUnits();
  const showsLimits = useChartSettings((state) => state.showsLimits);
  const limitedAxes = useMemo(() => (showsLimits ? channels.filter(isForce) : []), [channels, showsLimits]);
  const plots = useMemo(() => {
    const limitsG = limitedAxes.flatMap((axis) => limitsOf(axis, restraint));
    return plotsOf(channels, series, limitsG, units);
  }, [channels, series, limitedAxes, restraint, units]);

  if (plots.length === 0) return <p className="empty-state">Choose a channel from the list on the right.</p>;
  return plots.map((plot, index) => (
    <SteadyPlot
      key={plot.name}
      isLast={index === plots.length - 1}
      {...{ plot, shown, measure, limitedAxes, restraint }}
    />
  ));
});
