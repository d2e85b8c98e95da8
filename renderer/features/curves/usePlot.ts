import { type RefObject, useLayoutEffect, useState } from 'react';
import type { CurveSection } from '../../../shared/design';
import { useDocument } from '../../state/document/documentStore';
import { boundsOf, fitCurves, fittedTo, refitted, useCurveWindow, widenedTo } from './curveWindow';
import type { Line } from './lines';
import { Plot } from './plot';

function useSize(element: RefObject<HTMLElement | null>): [width: number, height: number] {
  const [size, setSize] = useState<[number, number]>([1, 1]);
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = (): void => setSize([target.clientWidth, target.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Lays the lines out in an element, and keeps the window on them between drags. */
export function usePlot(area: RefObject<HTMLElement | null>, section: CurveSection, lines: Line[]): Plot {
  const [width, height] = useSize(area);
  const { window, isFollowing } = useCurveWindow();
  const isDragging = useDocument((state) => state.preview !== null);
  const bounds = boundsOf(section, lines);
  let shown = window ?? fittedTo(bounds);
  if (isFollowing) shown = isDragging ? widenedTo(shown, bounds) : refitted(shown, bounds);

  useLayoutEffect(() => {
    if (!isDragging && JSON.stringify(shown) !== JSON.stringify(window)) useCurveWindow.setState({ window: shown });
  });
  // Last, so that the window of the section before is not kept.
  useLayoutEffect(fitCurves, []);
  return new Plot(lines, shown, width, height);
}
