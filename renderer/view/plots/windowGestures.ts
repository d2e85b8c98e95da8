// Zooming and panning by wheel, trackpad and drag. A plain drag is left to the playhead.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { clamp } from '../../../shared/core';
import { listenToWheel, PLOT_ZOOM_PER_PX, panPxOf, zoomFactorOf } from '../../kit/input/wheel';
import { type Range, shifted, sizeOf } from '../../kit/range';
import { changeWindow, panCharts, zoomCharts } from './chartWindow';

/** Where a pointer is across an element: 0 at its left edge and 1 at its right. */
export function shareAcross(element: Element, { clientX }: { clientX: number }): number {
  const { left, width } = element.getBoundingClientRect();
  return clamp((clientX - left) / width, 0, 1);
}

/** A ref for the element that spans the window. */
export function zoomAndPanByWheel(element: HTMLDivElement): () => void {
  return listenToWheel(element, (event) => {
    event.preventDefault();
    const panPx = panPxOf(event);
    if (panPx === null) zoomCharts(zoomFactorOf(event, PLOT_ZOOM_PER_PX), shareAcross(element, event));
    else panCharts(panPx / element.clientWidth);
  });
}

/** Moves the window with a press of any button, always from where both began. Escape puts it back. */
export function dragWindow(
  press: ReactPointerEvent<HTMLElement>,
  moved: (start: Range, byPx: number, whole: Range) => Range,
): void {
  const element: HTMLElement = press.currentTarget;
  const { clientX: startX, pointerId } = press;
  const listening = new AbortController();
  const { signal } = listening;
  let start: Range | undefined;
  const moveBy = (byPx: number): void =>
    changeWindow((shown, { whole }) => {
      start ??= shown;
      return moved(start, byPx, whole);
    });
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    moveBy(0);
    listening.abort();
  };
  element.setPointerCapture(pointerId);
  element.dataset.isDragged = 'true';
  signal.addEventListener('abort', () => delete element.dataset.isDragged);
  element.addEventListener('pointermove', ({ clientX }) => moveBy(clientX - startX), { signal });
  element.addEventListener('lostpointercapture', () => listening.abort(), { signal });
  window.addEventListener('keydown', cancelOnEscape, { capture: true, signal });
}

/** The middle or right button pans, as does the main one with Alt held or on the axis below the plots. */
export function panByDrag(press: ReactPointerEvent<HTMLElement>): void {
  const { bottom, width } = press.currentTarget.getBoundingClientRect();
  if (press.button === 0 && !press.altKey && press.clientY < bottom) return;
  press.preventDefault();
  press.stopPropagation();
  dragWindow(press, (start, byPx) => shifted(start, (-byPx / width) * sizeOf(start)));
}
