// In a drag, axes hold still for as long as they suit the ride. Only the lines move, which is calmer and far quicker.
import { useRef } from 'react';
import { type Range, sizeOf } from '../../kit/range';
import { useIsDragging } from '../../state/document/documentStore';
import type { PlotContent, ValueScale } from './valueScales';

/** An axis that has to grow gets this much extra room, so that it seldom grows again. */
const ROOM_FACTOR = { position: 1.06, value: 1.15 };

/** An axis shrinks again when the ride fills less than this share, or an overshoot would leave the lines flat. */
const LEAST_FILL = 0.6;

/** Whether an axis that is being held will do in place of the one that the ride wants. */
export function suits(held: Range, wanted: Range): boolean {
  return held.from <= wanted.from && held.to >= wanted.to && sizeOf(wanted) >= LEAST_FILL * sizeOf(held);
}

const rangeOf = ({ domain: [from, to] }: ValueScale): Range => ({ from, to });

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
    (held) => suits(held, whole),
    () => ({ from: whole.from, to: whole.from + ROOM_FACTOR.position * (whole.to - whole.from) }),
  );
}

/** The series of the plot that it returns may be old ones. */
export function useSteadyPlot(plot: PlotContent): PlotContent {
  const fits = ({ scales }: PlotContent): boolean =>
    scales.length === plot.scales.length &&
    plot.scales.every((scale, side) => suits(rangeOf(scales[side]), rangeOf(scale)));
  // Scaled about zero, so that two scales keep it at one height.
  return useSteady(plot, fits, () => ({
    ...plot,
    scales: plot.scales.map((scale) => ({
      ...scale,
      domain: [ROOM_FACTOR.value * scale.domain[0], ROOM_FACTOR.value * scale.domain[1]],
    })),
  }));
}
