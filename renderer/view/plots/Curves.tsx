import { memo, type ReactNode } from 'react';
import { Curve, usePlotArea } from 'recharts';
import { type Range, shareOf } from '../../kit/range';
import { CHANNELS } from '../../state/channels';
import { useIsDragging } from '../../state/document/documentStore';
import { sampleAt } from '../../state/results/sampling';
import { positionAt, spanOf } from './chartAxis';
import { downsample } from './downsample';
import type { Series } from './series';
import type { ValueScale } from './valueScales';

/** Each bucket gives two points. In a drag there are fewer, which are quicker to write and to paint. */
const BUCKET_PX = { still: 3, dragged: 6 };
/** So that a line along the foot of a plot keeps its width. */
const STROKE_ROOM_PX = 1;

/** Long decimals cost more to write into a path than all the rest of the drawing. */
const toTenths = (px: number): number => Math.round(10 * px) / 10;

/** The times that hold the peaks in the window: for a band, those of both its edges. */
function peakTimesS({ positions, values, lowValues }: Series, shown: Range, buckets: number): number[] {
  const span = spanOf(positions, shown);
  const timesOf = (column: ArrayLike<number>): number[] =>
    downsample(column, buckets, 1, span).map(({ timeS }) => timeS);
  if (!lowValues) return timesOf(values);
  return [...new Set([...timesOf(lowValues), ...timesOf(values)])].sort((a, b) => a - b);
}

interface Props {
  scale: ValueScale;
  series: Series[];
  shown: Range;
}

/**
 * The lines and bands of one value axis, as Recharts' bare curves. A `Line` or an `Area` would pass every point through
 * the chart's store, and the store's scales arrive a render late: both are too slow for a window that is being dragged.
 */
export const Curves = memo(function Curves({ scale, series: all, shown }: Props): ReactNode {
  const area = usePlotArea();
  const bucketPx = useIsDragging() ? BUCKET_PX.dragged : BUCKET_PX.still;
  if (!area) return null;
  const { x, y, width, height } = area;
  const downward = { from: scale.domain[1] / scale.factor, to: scale.domain[0] / scale.factor };

  const curveOf = (series: Series): ReactNode => {
    const { source, channel, positions, values, lowValues } = series;
    const timesS = peakTimesS(series, shown, Math.max(1, Math.round(width / bucketPx)));
    const pointsOf = (column: ArrayLike<number>): { x: number; y: number }[] =>
      timesS.map((timeS) => ({
        x: toTenths(width * shareOf(shown, positionAt(positions, timeS))),
        y: toTenths(STROKE_ROOM_PX + height * shareOf(downward, sampleAt(column, timeS))),
      }));
    return (
      <Curve
        key={`${source} ${channel}`}
        className={`${lowValues ? 'recharts-area-area' : 'recharts-line-curve'} series ${source} line-${channel}`}
        data-is-from-details={CHANNELS[channel].ofDetails !== undefined}
        color={CHANNELS[channel].colour}
        layout="horizontal"
        points={pointsOf(values)}
        baseLine={lowValues && pointsOf(lowValues)}
      />
    );
  };
  // A nested svg clips what is in it to the plot's area.
  return (
    <svg x={x} y={y - STROKE_ROOM_PX} width={width} height={height + 2 * STROKE_ROOM_PX} aria-hidden>
      {all.map(curveOf)}
    </svg>
  );
});
