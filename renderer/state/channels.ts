// Every quantity that can be charted along a ride, declared once for the charts, their legend and menus, and heat maps.
import { type Details, type RecordingReport, type RideView, withoutLag } from '../../shared/analysis';
import type { ShownUnit } from '../../shared/core';
import type { Axis, WheelLoads } from '../../shared/dynamics';

/** The channels on one value axis share its scale, and so must share a unit. */
export type ValueAxis = 'force' | 'rate' | 'speed' | 'rating' | 'wheelLoad';

export type ChartedDetails = Pick<Details, 'ratings' | 'wheels'>;

type Column = ArrayLike<number>;

export interface HeatScale {
  /** In the menu of heat maps, from 1. It also sets the key. */
  place: number;
  colours: string[];
  /** The values at the low end, the middle and the high end. */
  range(view: RideView): [number, number, number];
  /** Whether the sign is left out. */
  isUnsigned?: boolean;
}

/** Columns have a value for each step, in `unit`. */
export interface ChannelSpec {
  label: string;
  unit: ShownUnit;
  decimals: number;
  /** In CSS, for both themes. */
  colour: string;
  valueAxis: ValueAxis;
  /** Its axis spans at least this, so that a gentle ride looks gentle. */
  leastRange: [number, number];
  isChartedAtFirst?: boolean;
  /** Undefined for a ride that has no such column. */
  ofRide?(view: RideView): Column | undefined;
  /** In place of `ofRide`, for a column that comes later, with the details of the analysis. */
  ofDetails?(details: ChartedDetails): Column;
  ofRecording?(report: RecordingReport, isFiltered: boolean): Float64Array;
  heat?: HeatScale;
}

// Both scales vary in lightness as well as hue, so that colour-blind readers can read them.
const SEQUENTIAL = ['#3b1f8c', '#8f1fa4', '#d6456c', '#f89441', '#f5e626'];
const DIVERGING = ['#12459e', '#58a6e0', '#f2f2f2', '#f5a03c', '#b3300b'];

/** What the three forces have in common. */
const force = (axis: Axis): Omit<ChannelSpec, 'label' | 'colour' | 'heat'> => ({
  unit: 'g',
  decimals: 2,
  valueAxis: 'force',
  leastRange: [-1, 2.5],
  isChartedAtFirst: true,
  ofRide: ({ channels }) => channels[axis],
  ofRecording: ({ filtered, forces }, isFiltered) => (isFiltered ? withoutLag(filtered[axis]) : forces[axis]),
});

/** Of one bogie of the charted row's car. */
const wheelLoad = (
  bogie: keyof WheelLoads,
  kind: keyof WheelLoads['left'],
): Omit<ChannelSpec, 'label' | 'colour' | 'heat'> => ({
  unit: 'N',
  decimals: 1,
  valueAxis: 'wheelLoad',
  leastRange: [0, 5000],
  ofDetails: ({ wheels }) => wheels[bogie][kind],
});

/**
 * In the legend's order. Colours are from the Okabe–Ito set, which colour-blind readers can tell apart. It is too
 * small for them all, so the rest differ in lightness from the lines that they share a plot with.
 */
const TABLE = {
  vertical: {
    ...force('vertical'),
    label: 'Vertical',
    // The style sheets use it too.
    colour: 'var(--vertical)',
    heat: { place: 2, colours: DIVERGING, range: () => [-1, 1, 5] },
  },
  lateral: {
    ...force('lateral'),
    label: 'Lateral',
    colour: 'light-dark(#b87a00, #e69f00)',
    heat: { place: 3, colours: DIVERGING, range: () => [-1.5, 0, 1.5] },
  },
  longitudinal: {
    ...force('longitudinal'),
    label: 'Longitudinal',
    colour: 'light-dark(#b5538a, #d98cb8)',
    heat: { place: 4, colours: DIVERGING, range: () => [-1, 0, 1] },
  },
  rollRate: {
    label: 'Roll rate',
    unit: '°/s',
    decimals: 0,
    colour: 'light-dark(#565c00, #f0e442)',
    valueAxis: 'rate',
    leastRange: [-60, 60],
    ofRide: ({ channels }) => channels.rollRate,
    heat: { place: 5, colours: DIVERGING, range: () => [-180, 0, 180] },
  },
  spinRate: {
    label: 'Spin rate',
    unit: '°/s',
    decimals: 0,
    colour: 'light-dark(#4a5361, #ffffff)',
    valueAxis: 'rate',
    leastRange: [-60, 60],
    isChartedAtFirst: true,
    ofRide: ({ spinRateDps }) => spinRateDps,
  },
  speed: {
    label: 'Speed',
    unit: 'm/s',
    decimals: 0,
    colour: 'light-dark(#00835f, #22bd92)',
    valueAxis: 'speed',
    leastRange: [0, 10],
    isChartedAtFirst: true,
    ofRide: ({ channels }) => channels.speed,
    heat: {
      place: 1,
      colours: SEQUENTIAL,
      range: ({ summary }) => [0, Math.max(1, summary.maxSpeedMps) / 2, Math.max(1, summary.maxSpeedMps)],
      isUnsigned: true,
    },
  },
  intensity: {
    label: 'Intensity',
    unit: '',
    decimals: 1,
    colour: 'light-dark(#c75400, #f0752b)',
    valueAxis: 'rating',
    leastRange: [0, 10],
    isChartedAtFirst: true,
    ofRide: ({ channels }) => channels.intensity,
    ofRecording: ({ intensity }) => intensity.running,
    heat: { place: 6, colours: SEQUENTIAL, range: () => [0, 4, 8] },
  },
  excitement: {
    label: 'Excitement',
    unit: '',
    decimals: 1,
    colour: 'light-dark(#5b3fd0, #b3a1ff)',
    valueAxis: 'rating',
    leastRange: [0, 10],
    ofDetails: ({ ratings }) => ratings.excitement.running,
  },
  nausea: {
    label: 'Nausea',
    unit: '',
    decimals: 1,
    colour: 'light-dark(#4a5361, #d5dae3)',
    valueAxis: 'rating',
    leastRange: [0, 10],
    ofDetails: ({ ratings }) => ratings.nausea.running,
  },
  leftRunning: { ...wheelLoad('left', 'running'), label: 'Left running', colour: 'light-dark(#005a9e, #3d9bf0)' },
  rightRunning: { ...wheelLoad('right', 'running'), label: 'Right running', colour: 'light-dark(#2f9fd6, #b5e2ff)' },
  leftSide: { ...wheelLoad('left', 'side'), label: 'Left side', colour: 'light-dark(#8a5200, #e68a00)' },
  rightSide: { ...wheelLoad('right', 'side'), label: 'Right side', colour: 'light-dark(#cc8a00, #ffdf8f)' },
  leftUpstop: { ...wheelLoad('left', 'upstop'), label: 'Left up-stop', colour: 'light-dark(#8f2463, #de62a8)' },
  rightUpstop: { ...wheelLoad('right', 'upstop'), label: 'Right up-stop', colour: 'light-dark(#d16ba6, #ffcfe9)' },
} satisfies Record<string, ChannelSpec>;

export type ChannelName = keyof typeof TABLE;
/** One that can colour the track. */
export type HeatChannel = {
  [Name in ChannelName]: (typeof TABLE)[Name] extends { heat: object } ? Name : never;
}[ChannelName];

export const CHANNELS: Record<ChannelName, ChannelSpec> = TABLE;
export const CHANNEL_NAMES = Object.keys(TABLE) as ChannelName[];

export const heatScaleOf = (name: HeatChannel): HeatScale => TABLE[name].heat;

export const HEAT_CHANNELS = CHANNEL_NAMES.filter((name): name is HeatChannel => 'heat' in TABLE[name]).sort(
  (a, b) => heatScaleOf(a).place - heatScaleOf(b).place,
);

export const RECORDED_CHANNELS = CHANNEL_NAMES.filter((name) => CHANNELS[name].ofRecording);

export const isWheelLoad = (name: ChannelName): boolean => CHANNELS[name].valueAxis === 'wheelLoad';

/** Those that a ride has: only a spinning train has a spin rate. Wheel loads are offered while any is chosen. */
export const channelsOf = (view: RideView, chosen: readonly ChannelName[]): ChannelName[] =>
  CHANNEL_NAMES.filter((name) =>
    isWheelLoad(name) ? chosen.some(isWheelLoad) : CHANNELS[name].ofDetails || CHANNELS[name].ofRide?.(view),
  );
