// The part of the ride that the charts show.
import { create } from 'zustand';
import { atShare, fitted, holds, pagedTo, type Range, shifted, sizeOf, zoomed } from '../../kit/range';
import { isOtherCoaster, useDocument } from '../../state/document/documentStore';
import { isShowingRecording, usePlayback } from '../../state/playback/playback';
import { chartedCoaster, useChartedId } from '../../state/results/chartedCoaster';
import { useFrozenRun } from '../../state/results/frozenRun';
import { useNeighbourRides } from '../../state/results/neighbourRides';
import { recordingView, useRecording } from '../../state/results/recordingStore';
import { useRide } from '../../state/results/rideStore';
import type { TimeSpan } from '../../state/results/timeSpan';
import { AXIS_MEASURES, axisOf, type ChartAxis, positionAt, rangeOf, spanOf, timeAxisOf } from './chartAxis';
import { useChartSettings } from './chartSettings';

interface ChartWindow {
  /** Null when there is no ride. */
  axis: ChartAxis | null;
  /** On that axis. Null for the ride, however long an edit makes it. */
  zoom: Range | null;
  /** With no zoom, the charts include what follows the ride while the playhead is there. */
  isPastRide: boolean;
}

const AROUND_A_TIME_S = 3;
/** A span that is zoomed to gets this much room, so that what leads in and out of it shows. */
const ROOM_FACTOR = 1.12;

export const useChartWindow = create<ChartWindow>(() => ({ axis: null, zoom: null, isPastRide: false }));

export const unzoomedOf = (axis: ChartAxis, isPastRide: boolean): Range => (isPastRide ? axis.whole : axis.ride);

export const isZoomed = (): boolean => useChartWindow.getState().zoom !== null;

/** Whether there is more of the run than the charts show. */
export function isShowingPart(): boolean {
  const { axis, zoom, isPastRide } = useChartWindow.getState();
  return axis !== null && sizeOf(zoom ?? unzoomedOf(axis, isPastRide)) < sizeOf(axis.whole);
}

export const showWholeRide = (): void => useChartWindow.setState({ zoom: null });

function zoomOn({ whole, ride, measure }: ChartAxis, wanted: Range): Range | null {
  const range = fitted(wanted, whole, AXIS_MEASURES[measure].leastSize);
  return range === whole && ride.to === whole.to ? null : range;
}

/** Shows as much of the range that `change` returns as the ride allows. */
export function changeWindow(change: (shown: Range, axis: ChartAxis) => Range): void {
  const { axis, zoom, isPastRide } = useChartWindow.getState();
  if (axis) useChartWindow.setState({ zoom: zoomOn(axis, change(zoom ?? unzoomedOf(axis, isPastRide), axis)) });
}

/** A factor above 1 zooms out. With no `anchorShare`, it zooms about the playhead if that is in view. */
export function zoomCharts(factor: number, anchorShare?: number): void {
  changeWindow((shown, { positions, measure }) => {
    const playhead = positionAt(positions, usePlayback.getState().timeS);
    const isAboutPlayhead = anchorShare === undefined && holds(shown, playhead);
    const anchor = isAboutPlayhead ? playhead : atShare(shown, anchorShare ?? 0.5);
    return zoomed(shown, factor, anchor, AXIS_MEASURES[measure].leastSize);
  });
}

/** By a share of the width. */
export function panCharts(share: number): void {
  changeWindow((shown) => shifted(shown, share * sizeOf(shown)));
}

export function showSpanInCharts(span: TimeSpan): void {
  changeWindow((_, { positions }) => {
    const { from, to } = rangeOf(positions, span);
    const margin = ((ROOM_FACTOR - 1) / 2) * (to - from);
    return { from: from - margin, to: to + margin };
  });
}

/** Zooms to a few seconds around a time. */
export function showTimeInCharts(timeS: number): void {
  showSpanInCharts({ startS: timeS - AROUND_A_TIME_S, endS: timeS + AROUND_A_TIME_S });
}

/** The window keeps its place through an edit, and its stretch of the ride through a change of measure. */
function rebuildAxis(): void {
  if (isShowingRecording()) return;
  const { view } = useRide.getState();
  const { axis: before, zoom } = useChartWindow.getState();
  const compared = [useFrozenRun.getState().frozen ?? [], chartedCoaster() ?? []].flat();
  const axis = view && axisOf(view, useChartSettings.getState().against, ...compared);
  if (axis && before && zoom) {
    const kept = axis.measure === before.measure ? zoom : rangeOf(axis.positions, spanOf(before.positions, zoom));
    useChartWindow.setState({ axis, zoom: zoomOn(axis, kept) });
  } else useChartWindow.setState({ axis, zoom: null });
}

/** A recording that is shown alone has its own time axis, so the design's zoom is dropped. */
function changeClock(): void {
  const recording = isShowingRecording() ? recordingView() : null;
  useChartWindow.setState({ axis: recording && timeAxisOf(recording.report.filtered.vertical), zoom: null });
  rebuildAxis();
}

usePlayback.subscribe(
  ({ mode }, previous) => (mode === 'recording') !== (previous.mode === 'recording') && changeClock(),
);
useRecording.subscribe(({ opened }, previous) => opened !== previous.opened && isShowingRecording() && changeClock());
useRide.subscribe(({ view }, previous) => view !== previous.view && rebuildAxis());
useChartSettings.subscribe(({ against }, previous) => against !== previous.against && rebuildAxis());
useFrozenRun.subscribe(rebuildAxis);
useChartedId.subscribe(rebuildAxis);
useNeighbourRides.subscribe(
  ({ neighbours }, previous) => neighbours !== previous.neighbours && useChartedId.getState().id && rebuildAxis(),
);
useDocument.subscribe((state, previous) => isOtherCoaster(state, previous) && showWholeRide());

function notePastRide(): void {
  const { axis, isPastRide: wasPast } = useChartWindow.getState();
  const isPastRide = axis !== null && positionAt(axis.positions, usePlayback.getState().timeS) > axis.ride.to;
  if (isPastRide !== wasPast) useChartWindow.setState({ isPastRide });
}

usePlayback.subscribe(notePastRide);
useChartWindow.subscribe(notePastRide);

// The window turns a page at a time, so playback redraws the plots only now and then.
usePlayback.subscribe((now, previous) => {
  const { axis, zoom } = useChartWindow.getState();
  const hasMoved = now.timeS !== previous.timeS || (now.isPlaying && !previous.isPlaying);
  if (!axis || !zoom || !hasMoved) return;
  const playhead = positionAt(axis.positions, now.timeS);
  // A window that the user has panned away from a playing ride is not brought back.
  const wasLeftBehind = previous.isPlaying && !holds(zoom, positionAt(axis.positions, previous.timeS));
  if (!holds(zoom, playhead) && !wasLeftBehind) changeWindow((shown) => pagedTo(shown, playhead));
});
