// Gathers what is to be drawn, from the ride, its details, the frozen run, another coaster and a recording.

import type { Details, RecordingReport, RideView, SeatCurves } from '../../../shared/analysis';
import { lowPass, withGaps, withoutLag } from '../../../shared/analysis';
import { AXES, type Axis, STEPS_PER_SECOND } from '../../../shared/dynamics';
import { holds } from '../../kit/range';
import type { ChannelName, ChartedDetails } from '../../state/channels';
import { CHANNELS } from '../../state/channels';
import type { Overlay } from '../../state/results/comparisonStore';
import type { FrozenRun } from '../../state/results/frozenRun';
import type { Neighbour } from '../../state/results/neighbourRides';
import { sampleAt } from '../../state/results/sampling';
import {
  type AxisMeasure,
  type ChartAxis,
  comparedPositionsOf,
  extentOf,
  type Positions,
  positionsOf,
  timeAt,
} from './chartAxis';
import type { ChartSettings } from './chartSettings';

/** Where a line's data comes from. Colour shows the channel, and the style of the stroke shows the source. */
export const SOURCE_LABELS = {
  ride: 'Now',
  frozen: 'Frozen',
  coaster: 'Other',
  front: 'Front',
  back: 'Back',
  envelope: 'All seats',
  recorded: 'Recorded',
  difference: 'Difference',
};
export type Source = keyof typeof SOURCE_LABELS;

/** Each has positions of its own, so that runs of different lengths can share a plot. */
export interface Series {
  source: Source;
  channel: ChannelName;
  positions: Positions;
  values: ArrayLike<number>;
  /** Makes it a band, from these up to the values. */
  lowValues?: ArrayLike<number>;
  /** Of another coaster. */
  name?: string;
}

/** Details, with the view that they describe. For a moment after an edit, that is the previous view. */
export interface DetailedRun {
  view: RideView;
  details: Details;
}

type Choices = Pick<ChartSettings, 'channels' | 'isFiltered'>;

export const isForce = (channel: ChannelName): channel is Axis => AXES.some((axis) => axis === channel);

export function needsDetails({ channels, showsEnvelope, showsFrontAndBack }: ChartSettings): boolean {
  return (
    channels.some((name) => CHANNELS[name].ofDetails) ||
    ((showsEnvelope || showsFrontAndBack) && channels.some(isForce))
  );
}

function channelSeries(source: Source, view: RideView, positions: Positions, choices: Choices): Series[] {
  return choices.channels.flatMap((channel) => {
    const raw = CHANNELS[channel].ofRide?.(view);
    if (!raw) return [];
    const values = choices.isFiltered && isForce(channel) ? withoutLag(lowPass(raw, STEPS_PER_SECOND)) : raw;
    return { source, channel, positions, values };
  });
}

function laterSeries(source: Source, details: ChartedDetails, positions: Positions, choices: Choices): Series[] {
  return choices.channels.flatMap((channel) => {
    const values = CHANNELS[channel].ofDetails?.(details);
    return values ? { source, channel, positions, values } : [];
  });
}

export const rideSeries = (view: RideView, { positions }: ChartAxis, choices: Choices): Series[] =>
  channelSeries('ride', view, positions, choices);

export function frozenSeries({ view, details }: FrozenRun, measure: AxisMeasure, choices: Choices): Series[] {
  const positions = positionsOf(view, measure);
  const later = details ? laterSeries('frozen', details, positions, choices) : [];
  return [...channelSeries('frozen', view, positions, choices), ...later];
}

export function coasterSeries(other: Neighbour, measure: AxisMeasure, choices: Choices): Series[] {
  const series = channelSeries('coaster', other.view, comparedPositionsOf(other, measure), choices);
  return series.map((one) => ({ ...one, name: other.name }));
}

export function detailSeries({ view, details }: DetailedRun, measure: AxisMeasure, settings: ChartSettings): Series[] {
  const positions = positionsOf(view, measure);
  const axes = settings.channels.filter(isForce);
  const kind = settings.isFiltered ? 'filtered' : 'raw';
  const aligned = (force: Float64Array): Float64Array => (settings.isFiltered ? withoutLag(force) : force);
  const envelopeOf = (channel: Axis): Series => {
    const { min, max } = details.spread[kind].envelope[channel];
    return { source: 'envelope', channel, positions, values: aligned(max), lowValues: aligned(min) };
  };
  const rowSeries = (source: Source, curves: SeatCurves): Series[] => {
    const ofRow = positionsOf(view, measure, curves.row);
    return axes.map((channel) => ({ source, channel, positions: ofRow, values: aligned(curves[kind][channel]) }));
  };
  return [
    ...(settings.showsEnvelope ? axes.map(envelopeOf) : []),
    ...(settings.showsFrontAndBack ? [...rowSeries('front', details.front), ...rowSeries('back', details.back)] : []),
    ...laterSeries('ride', details, positions, settings),
  ];
}

/** A recording alone takes the place of the ride. */
export function recordingSeries(report: RecordingReport, { positions }: ChartAxis, choices: Choices): Series[] {
  return choices.channels.toReversed().flatMap((channel): Series[] => {
    const values = CHANNELS[channel].ofRecording?.(report, choices.isFiltered);
    return values ? [{ source: 'ride', channel, positions, values: withGaps(values, report.isInGap) }] : [];
  });
}

/** Always filtered, since that is how the two were compared. */
export function overlaySeries({ comparison, view }: Overlay, measure: AxisMeasure, { channels }: Choices): Series[] {
  const { firstStep, recordedS } = comparison;
  const positions = positionsOf(view, measure).subarray(firstStep, firstStep + recordedS.length);
  return (['recorded', 'difference'] as const).flatMap((source) =>
    channels
      .filter(isForce)
      .toReversed()
      .map((channel) => ({ source, channel, positions, values: withoutLag(comparison[source][channel]) })),
  );
}

/** A place on the axis, with the ride's time there: a train that stands still has many times at one distance. */
export interface Cursor {
  position: number;
  timeS: number;
}

/** The value, or the two edges of a band. Nothing where the series does not reach, or has a gap. */
export function valuesAt({ source, positions, values, lowValues }: Series, cursor: Cursor): number[] {
  if (!holds(extentOf(positions), cursor.position)) return [];
  const timeS = source === 'ride' || source === 'envelope' ? cursor.timeS : timeAt(positions, cursor.position);
  return (lowValues ? [lowValues, values] : [values]).map((column) => sampleAt(column, timeS)).filter(Number.isFinite);
}

export const findSeries = (all: Series[], source: Source, channel: ChannelName): Series | undefined =>
  all.find((series) => series.source === source && series.channel === channel);

/** Another coaster goes by its name. */
export const sourceLabelIn = (all: Series[], source: Source): string =>
  all.find((series) => series.source === source)?.name ?? SOURCE_LABELS[source];

export const sourcesIn = (all: Series[]): Source[] =>
  (Object.keys(SOURCE_LABELS) as Source[]).filter((source) => all.some((series) => series.source === source));
