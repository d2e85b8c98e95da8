// How each channel of a run is named, coloured and scaled, wherever it appears.
import type { Channel, RideView } from '../../shared/analysis';
import type { ShownUnit } from '../../shared/core';

// Both scales are told apart by lightness as well as hue, so that they hold for colour-blind eyes.
const SEQUENTIAL = ['#3b1f8c', '#8f1fa4', '#d6456c', '#f89441', '#f5e626'];
const DIVERGING = ['#12459e', '#58a6e0', '#f2f2f2', '#f5a03c', '#b3300b'];

export interface LineStyle {
  label: string;
  unit: ShownUnit;
  decimals: number;
  /** A design token. */
  colour: string;
}

interface ChannelStyle extends LineStyle {
  heatColours: string[];
  /** The values at the low end, the middle and the high end of the heat scale. */
  heatRange(view: RideView): [number, number, number];
}

const force = (label: string, name: string, range: [number, number, number]): ChannelStyle => ({
  label,
  unit: 'g',
  decimals: 2,
  colour: `var(--${name})`,
  heatColours: DIVERGING,
  heatRange: () => range,
});

export const CHANNELS: Record<Channel, ChannelStyle> = {
  speed: {
    label: 'Speed',
    unit: 'm/s',
    decimals: 0,
    colour: 'var(--speed)',
    heatColours: SEQUENTIAL,
    heatRange: ({ summary }) => [0, Math.max(1, summary.maxSpeedMps) / 2, Math.max(1, summary.maxSpeedMps)],
  },
  vertical: force('Vertical', 'vertical', [-1, 1, 5]),
  lateral: force('Lateral', 'lateral', [-1.5, 0, 1.5]),
  longitudinal: force('Longitudinal', 'longitudinal', [-1, 0, 1]),
  rollRate: {
    label: 'Roll rate',
    unit: '°/s',
    decimals: 0,
    colour: 'var(--roll-rate)',
    heatColours: DIVERGING,
    heatRange: () => [-180, 0, 180],
  },
  intensity: {
    label: 'Intensity',
    unit: '',
    decimals: 1,
    colour: 'var(--intensity)',
    heatColours: SEQUENTIAL,
    heatRange: () => [0, 4, 8],
  },
};

export const CHANNEL_NAMES = Object.keys(CHANNELS) as Channel[];

/** The running ratings come with the details, so they are charted but have no heat map. Nor has a car's spin. */
export type ChartChannel = Channel | 'spinRate' | 'excitement' | 'nausea';

/** In the legend's order. */
export const CHART_CHANNELS: Record<ChartChannel, LineStyle> = {
  vertical: CHANNELS.vertical,
  lateral: CHANNELS.lateral,
  longitudinal: CHANNELS.longitudinal,
  rollRate: CHANNELS.rollRate,
  spinRate: { label: 'Spin rate', unit: '°/s', decimals: 0, colour: 'var(--spin-rate)' },
  speed: CHANNELS.speed,
  intensity: CHANNELS.intensity,
  excitement: { label: 'Excitement', unit: '', decimals: 1, colour: 'var(--excitement)' },
  nausea: { label: 'Nausea', unit: '', decimals: 1, colour: 'var(--nausea)' },
};

export const CHART_CHANNEL_NAMES = Object.keys(CHART_CHANNELS) as ChartChannel[];
const UNSPUN_CHANNELS = CHART_CHANNEL_NAMES.filter((name) => name !== 'spinRate');

/** Only a spinning train has a spin rate. */
export const chartChannelsOf = ({ spinRateDps }: RideView): ChartChannel[] =>
  spinRateDps ? CHART_CHANNEL_NAMES : UNSPUN_CHANNELS;
