// Zooming and panning the curves, by the same gestures as the charts, and their values too.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { clamp } from '../../shared/math/scalar';
import { changeAxis, panned, zoomAxis } from './curveWindow';
import type { Plot } from './plot';

/** A notch of a wheel is about 100 px. A pinch arrives as a wheel with Ctrl held, in far smaller steps. */
const zoomFactorOf = ({ deltaY, ctrlKey }: WheelEvent): number =>
  Math.exp(clamp(deltaY * (ctrlKey ? 0.012 : 0.0025), -0.4, 0.4));

/** `area` is the element that the plot fills. Left of it are the value axes, over which the wheel zooms the values. */
export function zoomOrPan(event: WheelEvent, area: Element, plot: Plot): void {
  event.preventDefault();
  const { left, top } = area.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top];
  const { deltaX, deltaY, shiftKey, altKey } = event;
  const lane = plot.laneAt(y);
  if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) {
    changeAxis('places', (range) => panned(range, (deltaX || deltaY) / plot.width));
  } else if (lane && (altKey || x < 0)) zoomAxis(lane.name, zoomFactorOf(event), 1 - (y - lane.top) / lane.height);
  else zoomAxis('places', zoomFactorOf(event), x / plot.width);
}

/** The middle or right button pans, as does the main one with Alt held. */
export function panByDrag(press: ReactPointerEvent<HTMLElement>, plot: Plot): void {
  if (press.button === 0 && !press.altKey) return;
  press.preventDefault();
  press.stopPropagation();
  const { currentTarget: area, clientX, clientY } = press;
  const lane = plot.laneAt(clientY - area.getBoundingClientRect().top);
  const listening = new AbortController();
  const pan = (event: PointerEvent): void => {
    changeAxis('places', () => panned(plot.places, (clientX - event.clientX) / plot.width));
    if (lane) changeAxis(lane.name, () => panned(lane.values, (event.clientY - clientY) / lane.height));
  };
  area.setPointerCapture(press.pointerId);
  area.addEventListener('pointermove', pan, listening);
  area.addEventListener('lostpointercapture', () => listening.abort(), listening);
}
