import { clamp, peakSteps } from '../../../shared/core';
import { STEP_S, STEPS_PER_SECOND } from '../../../shared/dynamics';
import type { TimeSpan } from '../../state/results/timeSpan';

export interface ChartPoint {
  timeS: number;
  value: number;
}

const ALL_TIME: TimeSpan = { startS: 0, endS: Infinity };

/**
 * Thins a span of a column so that no peak is lost, however short it is. The steps on either side of the span are
 * taken too, so that a line reaches the edges of its plot.
 */
export function downsample(column: ArrayLike<number>, buckets: number, scale = 1, span = ALL_TIME): ChartPoint[] {
  const first = clamp(Math.floor(span.startS * STEPS_PER_SECOND), 0, column.length - 1);
  const last = clamp(Math.ceil(span.endS * STEPS_PER_SECOND), first, column.length - 1);
  return peakSteps(column, buckets, first, last).map((step) => ({ timeS: step * STEP_S, value: column[step] * scale }));
}
