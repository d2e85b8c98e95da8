// The playhead. It changes every frame, so views follow it through refs and not by rendering.
import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { clamp } from '../../../shared/core';
import { dispatchTimeS, STEP_S, STEPS_PER_SECOND } from '../../../shared/dynamics';
import { selectedIds } from '../document/selection';
import { recordingView } from '../results/recordingStore';
import { chooseRow, showsOtherCoaster, useRide } from '../results/rideStore';
import { advanceInLoop, spanOfSections, type TimeSpan, wholeRideOf } from '../results/timeSpan';

export { frontAt, nearestAt } from '../results/sampling';

/** `recording` shows a recording alone, and `compare` shows it over the design. */
export type Mode = 'build' | 'ride' | 'review' | 'explore' | 'recording' | 'compare';

interface Playback {
  mode: Mode;
  /** The mode whose panes are laid out. Ride and Explore cover those panes, and return to that mode. */
  panes: Exclude<Mode, 'ride' | 'explore'>;
  timeS: number;
  isPlaying: boolean;
  /** Seconds of the ride in a second of the clock. */
  rate: number;
  /** Whether the selection repeats or, with nothing selected, the whole ride. */
  isLooping: boolean;
  isFullScreen: boolean;
  /** From 0 at the left of the row; null for the middle of the car. */
  seat: number | null;
}

export const RATES = [0.1, 0.25, 0.5, 1, 2, 4];

/** After a long stall, such as a hidden window, the ride picks up where it was. */
const MAX_FRAME_S = 1;

export const usePlayback = create<Playback>(() => ({
  mode: 'build',
  panes: 'build',
  timeS: 0,
  isPlaying: false,
  rate: 1,
  isLooping: false,
  isFullScreen: false,
  seat: null,
}));

export const isRiding = (): boolean => usePlayback.getState().mode === 'ride';

/** In that mode the design is hidden, and the playhead runs on the recording's time. */
export const isShowingRecording = (): boolean => usePlayback.getState().mode === 'recording';

const durationS = (): number =>
  (isShowingRecording() ? recordingView()?.report : useRide.getState().view)?.summary.durationS ?? 0;

export function seek(timeS: number): void {
  usePlayback.setState({ timeS: clamp(timeS, 0, durationS()) });
}

/** When the row is on the selected sections. Null if it never is. */
export function selectedSpan(): TimeSpan | null {
  const { view } = useRide.getState();
  return view && spanOfSections(view, selectedIds());
}

/** Moves the playhead on by some time on the clock, and returns whether there is more to play. */
function advance(elapsedS: number): boolean {
  const { timeS, rate, isLooping } = usePlayback.getState();
  const { view } = useRide.getState();
  if (!view || durationS() === 0) return false;
  const byS = rate * Math.min(MAX_FRAME_S, elapsedS);
  seek(isLooping ? advanceInLoop(selectedSpan() ?? wholeRideOf(view), timeS, byS) : timeS + byS);
  return isLooping || timeS + byS < durationS();
}

let frameRequest = 0;

export function pause(): void {
  cancelAnimationFrame(frameRequest);
  usePlayback.setState({ isPlaying: false });
}

export function play(): void {
  const { isPlaying, mode } = usePlayback.getState();
  if (isPlaying || durationS() === 0 || mode === 'recording' || mode === 'explore') return;
  if (usePlayback.getState().timeS >= durationS()) seek(0);
  usePlayback.setState({ isPlaying: true });
  let previousMs: number | null = null;
  const tick = (nowMs: number): void => {
    const hasMore = advance((nowMs - (previousMs ?? nowMs)) / 1000);
    previousMs = nowMs;
    if (hasMore) frameRequest = requestAnimationFrame(tick);
    else pause();
  };
  frameRequest = requestAnimationFrame(tick);
}

export const togglePlaying = (): void => (usePlayback.getState().isPlaying ? pause() : play());

export function playFromSelection(): void {
  seek(selectedSpan()?.startS ?? 0);
  play();
}

/** Pauses on a whole step of the run. */
export function stepFrames(count: number): void {
  pause();
  seek((Math.round(usePlayback.getState().timeS * STEPS_PER_SECOND) + count) * STEP_S);
}

export function changeRate(notches: number): void {
  usePlayback.setState(({ rate }) => ({ rate: RATES[clamp(RATES.indexOf(rate) + notches, 0, RATES.length - 1)] }));
}

/** Whether Ride switched to the front row by itself, and so must switch back afterwards. */
let hasBorrowedFrontRow = false;

/** The charts default to the middle row, but a ride is best from the front, unless the user has chosen a row. */
export function setMode(mode: Mode): void {
  if (mode === usePlayback.getState().mode) return;
  const wasRiding = isRiding();
  const changesClock = isShowingRecording() || mode === 'recording';
  const { row, sensor } = useRide.getState();
  const isGivingBack = mode !== 'ride' && hasBorrowedFrontRow && row === 1;
  hasBorrowedFrontRow = mode === 'ride' && row === null && sensor === null;
  if (hasBorrowedFrontRow || isGivingBack) chooseRow(hasBorrowedFrontRow ? 1 : null);
  if (mode === 'ride') usePlayback.setState({ mode });
  else if (mode === 'explore') usePlayback.setState({ mode, isFullScreen: false });
  else usePlayback.setState({ mode, panes: mode, isFullScreen: false });
  if (changesClock) seek(0);
  if (mode === 'ride') play();
  else if (wasRiding || changesClock || mode === 'explore') pause();
}

export const leaveRide = (): void => setMode(usePlayback.getState().panes);

export function startFollowingRun(): void {
  useRide.subscribe((state, previous) => {
    if (state.view === previous.view || isShowingRecording()) return;
    const isNewDocument = state.shownSerial !== previous.shownSerial;
    if (isNewDocument || !state.view) {
      pause();
      if (state.view) leaveRide();
      else setMode('build');
    }
    const [now, before] = [state, previous].map(({ shownDesign }) => shownDesign?.tracks[0].operation ?? {});
    const { timeS } = usePlayback.getState();
    if (isNewDocument) seek(0);
    // The clock starts at the chosen coaster's dispatch, and every train is to stay where it is.
    else if (showsOtherCoaster(state, previous) && timeS > 0) seek(timeS - dispatchTimeS(now, before));
    else if (timeS > durationS()) seek(durationS());
  });
}

/** While frames take longer than this, readouts are updated less often, to leave more time for the 3D view. */
const SLOW_FRAME_MS = 25;
const STRUGGLING_READOUT_MS = 125;

/** Calls `draw` after each render, and as the playhead moves. */
export function usePlayhead(draw: (timeS: number) => void): void {
  useLayoutEffect(() => {
    draw(usePlayback.getState().timeS);
    let [movedAtMs, drawnAtMs] = [0, 0];
    return usePlayback.subscribe(({ timeS, isPlaying }) => {
      const nowMs = performance.now();
      const isStruggling = isPlaying && nowMs - movedAtMs > SLOW_FRAME_MS;
      movedAtMs = nowMs;
      if (isStruggling && nowMs - drawnAtMs < STRUGGLING_READOUT_MS) return;
      drawnAtMs = nowMs;
      draw(timeS);
    });
  });
}
