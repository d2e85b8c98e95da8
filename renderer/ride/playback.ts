// The playhead. It changes every frame, so views follow it through refs and not by rendering.
import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { clamp } from '../../shared/math/scalar';
import { chooseRow, useRide } from './rideStore';

export { frontAt, nearestAt, sampleAt } from './sampling';

export type Mode = 'build' | 'ride';

interface Playback {
  mode: Mode;
  timeS: number;
  isPlaying: boolean;
  /** From 0 at the left of the row; null for the middle of the car. */
  seat: number | null;
}

/** After a long stall, such as a hidden window, the ride picks up where it was. */
const MAX_FRAME_S = 1;

export const usePlayback = create<Playback>(() => ({ mode: 'build', timeS: 0, isPlaying: false, seat: null }));

const durationS = (): number => useRide.getState().view?.summary.durationS ?? 0;

export function seek(timeS: number): void {
  usePlayback.setState({ timeS: clamp(timeS, 0, durationS()) });
}

let frameRequest = 0;

export function pause(): void {
  cancelAnimationFrame(frameRequest);
  usePlayback.setState({ isPlaying: false });
}

export function play(): void {
  if (usePlayback.getState().isPlaying || durationS() === 0) return;
  if (usePlayback.getState().timeS >= durationS()) seek(0);
  usePlayback.setState({ isPlaying: true });
  let previousMs: number | null = null;
  const tick = (nowMs: number): void => {
    seek(usePlayback.getState().timeS + Math.min(MAX_FRAME_S, (nowMs - (previousMs ?? nowMs)) / 1000));
    previousMs = nowMs;
    if (usePlayback.getState().timeS >= durationS()) pause();
    else frameRequest = requestAnimationFrame(tick);
  };
  frameRequest = requestAnimationFrame(tick);
}

export const togglePlaying = (): void => (usePlayback.getState().isPlaying ? pause() : play());

/** Whether the front row was taken for the ride alone, and is to be given back after it. */
let hasBorrowedFrontRow = false;

/** The charts default to the middle row, but a ride is best from the front, unless the user has chosen a row. */
export function setMode(mode: Mode): void {
  const { row } = useRide.getState();
  const isGivingBack = mode === 'build' && hasBorrowedFrontRow && row === 1;
  hasBorrowedFrontRow = mode === 'ride' && row === null;
  if (hasBorrowedFrontRow || isGivingBack) chooseRow(hasBorrowedFrontRow ? 1 : null);
  usePlayback.setState({ mode });
  if (mode === 'ride') play();
  else pause();
}

export function startFollowingRun(): void {
  useRide.subscribe((state, previous) => {
    if (state.view === previous.view) return;
    const isNewDocument = state.shownSerial !== previous.shownSerial;
    if (isNewDocument || !state.view) setMode('build');
    seek(isNewDocument ? 0 : usePlayback.getState().timeS);
  });
}

/** Calls `draw` after each render, and whenever the playhead moves. */
export function usePlayhead(draw: (timeS: number) => void): void {
  useLayoutEffect(() => {
    draw(usePlayback.getState().timeS);
    return usePlayback.subscribe(({ timeS }) => draw(timeS));
  });
}
