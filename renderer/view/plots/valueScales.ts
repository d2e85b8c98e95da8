// The vertical axes: which channels share one, and what each must span.

import { peakLimitG, type Restraint, SIGNS } from '../../../shared/analysis';
import type { Conversion, Units } from '../../../shared/core';
import { clamp, extremesOf } from '../../../shared/core';
import type { Axis } from '../../../shared/dynamics';
import { multiplesWithin, niceStep } from '../../kit/ticks';
import { CHANNELS, type ChannelName, type ValueAxis } from '../../state/channels';
import type { Series } from './series';

type PlotName = 'forces' | 'difference' | 'wheels' | 'pace';

/** A plot's first value axis that has a channel being shown is on its left, and the other on its right. */
const PLOTS: Record<PlotName, ValueAxis[]> = {
  forces: ['force', 'rate'],
  difference: ['force'],
  wheels: ['wheelLoad'],
  pace: ['speed', 'rating'],
};

const LEAST_DIFFERENCES_G = [-0.5, 0.5];
const MARGIN_SHARE = 0.04;
const LEAST_TICK_GAP_PX = 13;
const LABEL_HEIGHT_PX = 11;
const MOST_INTERVALS = 8;

export interface ValueScale extends Conversion {
  /** In the unit that is shown. */
  domain: [number, number];
  /** Of its ticks: the channel's, if it has only one. */
  colour: string;
  series: Series[];
}

export interface PlotContent {
  name: PlotName;
  scales: ValueScale[];
}

/** The least and the most that may be sustained for 0.2 s. */
export const limitsOf = (axis: Axis, restraint: Restraint): number[] =>
  SIGNS.map((sign) => sign * peakLimitG(axis, sign, restraint));

function scaleOf(channels: ChannelName[], series: Series[], mustHold: number[], units: Units): ValueScale {
  const { unit, colour } = CHANNELS[channels[0]];
  const conversion = units.of(unit);
  const columns = series.flatMap(({ values, lowValues }) => (lowValues ? [values, lowValues] : [values]));
  const extremes = [mustHold, ...columns].map(extremesOf);
  const min = conversion.factor * Math.min(...extremes.map((each) => each.min));
  const max = conversion.factor * Math.max(...extremes.map((each) => each.max));
  const margin = MARGIN_SHARE * (max - min);
  return {
    ...conversion,
    domain: [min < 0 ? min - margin : 0, max + margin],
    colour: channels.length === 1 ? colour : 'var(--text-muted)',
    series,
  };
}

/** Widens the second of two scales that span zero until both have it at one height, where the plot rules its line. */
function withOneZero(scales: ValueScale[]): ValueScale[] {
  if (scales.length < 2 || scales.some(({ domain }) => domain[0] >= 0)) return scales;
  const [first, second] = scales;
  const ratio = Math.max(second.domain[0] / first.domain[0], second.domain[1] / first.domain[1]);
  return [first, { ...second, domain: [ratio * first.domain[0], ratio * first.domain[1]] }];
}

/** Scales fit the whole ride and not the window, so that they hold still under a pan. Empty plots are left out. */
export function plotsOf(shown: ChannelName[], series: Series[], limitsG: number[], units: Units): PlotContent[] {
  const scalesOf = (name: string, valueAxis: ValueAxis): ValueScale[] => {
    const isDifference = name === 'difference';
    const channels = shown.filter((channel) => CHANNELS[channel].valueAxis === valueAxis);
    const own = series.filter(
      ({ channel, source }) => channels.includes(channel) && (source === 'difference') === isDifference,
    );
    if ((isDifference ? own : channels).length === 0) return [];
    if (isDifference) return [scaleOf(channels, own, LEAST_DIFFERENCES_G, units)];
    // Each limit has a band beyond it, which needs some room.
    const bandsG = valueAxis === 'force' ? limitsG.map((limitG) => limitG + Math.sign(limitG) / 2) : [];
    const leastRanges = channels.flatMap((channel) => CHANNELS[channel].leastRange);
    return [scaleOf(channels, own, [...leastRanges, ...bandsG], units)];
  };
  return Object.entries(PLOTS)
    .map(([name, valueAxes]) => ({
      name: name as PlotName,
      scales: withOneZero(valueAxes.flatMap((valueAxis) => scalesOf(name, valueAxis))),
    }))
    .filter(({ scales }) => scales.length > 0);
}

/**
 * As many round values as can be read in the height. Zero alone would show no scale, so a second tick is added, which
 * takes its place if their labels would overlap.
 */
export function valueTicks([min, max]: [number, number], heightPx: number): number[] {
  const intervals = clamp(heightPx / LEAST_TICK_GAP_PX, 1, MOST_INTERVALS);
  const ticks = multiplesWithin(min, max, niceStep((max - min) / intervals));
  if (ticks.length > 1) return ticks;
  const farthest = max >= -min ? max : min;
  const power = 10 ** Math.floor(Math.log10(Math.abs(farthest)));
  const tick = power * Math.trunc(farthest / power);
  return (heightPx * Math.abs(tick)) / (max - min) < LABEL_HEIGHT_PX ? [tick] : [0, tick].sort((a, b) => a - b);
}
