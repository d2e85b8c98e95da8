// Zooming and panning the curves, by the same gestures as the charts, and their values too.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { PLOT_ZOOM_PER_PX, panPxOf, zoomFactorOf } from '../../kit/input/wheel';
import { changeAxis, panned, zoomAxis } from './curveWindow';
import type { Plot } from './plot';

/** `area` is the element that the plot fills. Left of it are the value axes, over which the wheel zooms the values. */
export function zoomOrPan(event: WheelEvent, area: Element, plot: Plot): void {
  event.preventDefault();
  const { left, top } = area.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top];
  const [panPx, factor] = [panPxOf(event), zoomFactorOf(event, PLOT_ZOOM_PER_PX)];
  const lane = plot.laneAt(y);
  if (panPx !== null) changeAxis('places', (range) => panned(range, panPx / plot.width));
  else if (lane && (event.altKey || x < 0)) zoomAxis(lane.name, factor, 1 - (y - lane.top) / lane.height);
  else zoomAxis('places', factor, x / plot.width);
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
