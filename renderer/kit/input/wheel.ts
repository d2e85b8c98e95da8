// Wheels and trackpads. A wheel sends a few large steps and a trackpad many small ones, so all goes by the amount.
import { clamp } from '../../../shared/core';

type Wheel = Pick<WheelEvent, 'deltaMode' | 'deltaX' | 'deltaY' | 'ctrlKey'>;

/** By `deltaMode`. A notch of a wheel is about 100 px, three lines or one page. */
const PX_PER_UNIT = [1, 100 / 3, 100];
/** A pinch arrives as a wheel with Ctrl held, of −100 px × ln(scale). At this rate a view follows the fingers. */
const ZOOM_PER_PINCH_PX = 0.01;
/** A notch with Ctrl held looks like a huge pinch, and a free-spinning wheel can send thousands of pixels at once. */
const MOST_ZOOM_IN_A_STEP = { pinch: 0.4, wheel: 1 };

export const PLOT_ZOOM_PER_PX = 0.0025;

export function wheelPx({ deltaMode, deltaX, deltaY }: Wheel): { x: number; y: number } {
  return { x: deltaX * PX_PER_UNIT[deltaMode], y: deltaY * PX_PER_UNIT[deltaMode] };
}

/** Above 1 zooms out. It is exponential, so that steps add up to the same zoom however a scroll is cut into them. */
export function zoomFactorOf(wheel: Wheel, zoomPerPx: number): number {
  const amount = wheelPx(wheel).y * (wheel.ctrlKey ? ZOOM_PER_PINCH_PX : zoomPerPx);
  const most = MOST_ZOOM_IN_A_STEP[wheel.ctrlKey ? 'pinch' : 'wheel'];
  return Math.exp(clamp(amount, -most, most));
}

/** How far a sideways scroll, or any with Shift held, pans a plot. Null for a scroll that zooms. */
export function panPxOf(wheel: Wheel & Pick<WheelEvent, 'shiftKey'>): number | null {
  const { x, y } = wheelPx(wheel);
  return wheel.shiftKey || Math.abs(x) > Math.abs(y) ? x || y : null;
}

/** Returns a function that stops listening. React's own wheel listeners are passive, and so cannot stop a scroll. */
export function listenToWheel(element: Element, listener: (event: WheelEvent) => void): () => void {
  const listening = new AbortController();
  element.addEventListener('wheel', listener as EventListener, {
    capture: true,
    passive: false,
    signal: listening.signal,
  });
  return () => listening.abort();
}
