// Zooming and panning by wheel, trackpad and drag. A plain drag is left to the playhead.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { clamp } from '../../shared/math/scalar';
import { changeWindow, panCharts, zoomCharts } from './chartWindow';
import { type Range, shifted, sizeOf } from './range';

/** A notch of a wheel is about 100 px. A pinch arrives as a wheel with Ctrl held, in far smaller steps. */
const ZOOM_PER_PX = { wheel: 0.0025, pinch: 0.012 };
const MOST_ZOOM_IN_A_STEP = 0.4;

/** Where a pointer is across an element: 0 at its left edge and 1 at its right. */
export function shareAcross(element: Element, { clientX }: { clientX: number }): number {
  const { left, width } = element.getBoundingClientRect();
  return clamp((clientX - left) / width, 0, 1);
}

/** A ref for the element that spans the window. React's own wheel listeners are passive, and so cannot stop a scroll. */
export function zoomAndPanByWheel(element: HTMLDivElement): () => void {
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { deltaX, deltaY, shiftKey, ctrlKey } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) panCharts((deltaX || deltaY) / element.clientWidth);
    else {
      const amount = deltaY * (ctrlKey ? ZOOM_PER_PX.pinch : ZOOM_PER_PX.wheel);
      zoomCharts(Math.exp(clamp(amount, -MOST_ZOOM_IN_A_STEP, MOST_ZOOM_IN_A_STEP)), shareAcross(element, event));
    }
  };
  element.addEventListener('wheel', onWheel, { passive: false });
  return () => element.removeEventListener('wheel', onWheel);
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
