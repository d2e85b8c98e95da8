// In a drag, axes hold still for as long as the ride fits them. Only the lines move, which is calmer and far quicker.
import { useRef } from 'react';
import { useIsDragging } from '../document/documentStore';
import type { Range } from './range';
import type { PlotContent } from './valueScales';

/** An axis that has to grow takes this much more, so that it seldom has to. */
const ROOM_FACTOR = { position: 1.06, value: 1.15 };

function useSteady<Value>(wanted: Value, fits: (held: Value) => boolean, roomy: () => Value): Value {
  const isDragging = useIsDragging();
  const held = useRef(wanted);
  if (!isDragging) held.current = wanted;
  else if (!fits(held.current)) held.current = roomy();
  return held.current;
}

export function useSteadyWhole(whole: Range): Range {
  return useSteady(
    whole,
    ({ from, to }) => from <= whole.from && to >= whole.to,
    () => ({ from: whole.from, to: whole.from + ROOM_FACTOR.position * (whole.to - whole.from) }),
  );
}

/** The series of the plot that it returns may be old ones. */
export function useSteadyPlot(plot: PlotContent): PlotContent {
  const fits = ({ scales }: PlotContent): boolean =>
    scales.length === plot.scales.length &&
    plot.scales.every(({ domain: [min, max] }, side) => min >= scales[side].domain[0] && max <= scales[side].domain[1]);
  // Scaled about zero, so that two scales keep it at one height.
  return useSteady(plot, fits, () => ({
    ...plot,
    scales: plot.scales.map((scale) => ({
      ...scale,
      domain: [ROOM_FACTOR.value * scale.domain[0], ROOM_FACTOR.value * scale.domain[1]],
    })),
  }));
}
