import type { ReactNode } from 'react';
import { Curve, usePlotArea, useXAxisScale, useYAxisScale } from 'recharts';
import { CHART_CHANNELS } from '../display/channels';
import { sampleAt } from '../ride/sampling';
import { positionAt, spanOf } from './chartAxis';
import { downsample } from './downsample';
import type { Range } from './range';
import type { Series } from './series';
import type { ValueScale } from './valueScales';

/** Each bucket gives two points. */
const BUCKET_PX = 3;

/** The times that hold the peaks in the window: for a band, those of both its edges. */
function peakTimesS({ positions, values, lowValues }: Series, shown: Range, buckets: number): number[] {
  const span = spanOf(positions, shown);
  const points = (lowValues ? [values, lowValues] : [values]).flatMap((column) => downsample(column, buckets, 1, span));
  return [...new Set(points.map(({ timeS }) => timeS))].sort((a, b) => a - b);
}

interface Props {
  scale: ValueScale;
  yAxisId: string;
  shown: Range;
}

/**
 * The lines and bands of one value axis. They are Recharts' bare curves on its scales: a `Line` or an `Area` would pass
 * every point through the chart's store, which is too slow for a window that moves under the pointer.
 */
export function Curves({ scale, yAxisId, shown }: Props): ReactNode {
  const area = usePlotArea();
  const xOf = useXAxisScale();
  const yOf = useYAxisScale(yAxisId);
  if (!area || !xOf || !yOf) return null;

  const curveOf = (series: Series): ReactNode => {
    const { source, channel, positions, values, lowValues } = series;
    const timesS = peakTimesS(series, shown, Math.max(1, Math.round(area.width / BUCKET_PX)));
    const pointsOf = (column: ArrayLike<number>): { x: number; y: number }[] =>
      timesS.map((timeS) => ({
        x: xOf(positionAt(positions, timeS)) ?? 0,
        y: yOf(scale.factor * sampleAt(column, timeS)) ?? 0,
      }));
    return (
      <Curve
        key={`${source} ${channel}`}
        className={`${lowValues ? 'recharts-area-area' : 'recharts-line-curve'} series ${source} line-${channel}`}
        color={CHART_CHANNELS[channel].colour}
        layout="horizontal"
        points={pointsOf(values)}
        baseLine={lowValues && pointsOf(lowValues)}
      />
    );
  };
  // A nested picture clips what is in it to the plot's area.
  const { x, y, width, height } = area;
  return (
    <svg x={x} y={y - 1} width={width} height={height + 2} viewBox={`${x} ${y - 1} ${width} ${height + 2}`} aria-hidden>
      {scale.series.map(curveOf)}
    </svg>
  );
}
