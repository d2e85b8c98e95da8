import { memo, type PointerEvent, type ReactNode, useDeferredValue, useRef } from 'react';
import { clamp, extremesOf } from '../../../shared/core';
import { atShare, placeIn, type Range, shareOf, shifted, sizeOf } from '../../kit/range';
import { useHeld } from '../../state/document/useSettled';
import { usePlayhead } from '../../state/playback/playback';
import { useIsDraft } from '../../state/results/draftStore';
import { AXIS_MEASURES, type ChartAxis, positionAt } from './chartAxis';
import { changeWindow, showWholeRide, unzoomedOf, useChartWindow } from './chartWindow';
import { downsample } from './downsample';
import { dragWindow, shareAcross } from './windowGestures';
import './overview.css';

const OUTLINE_BUCKETS = 120;

interface Props {
  verticalG: ArrayLike<number>;
  axis: ChartAxis;
}

/** The vertical force over the whole ride, in a unit square. */
const Outline = memo(function Outline({ verticalG, axis }: Props): ReactNode {
  const { min, max } = extremesOf(verticalG);
  const heights = { from: Math.max(max, 2), to: Math.min(min, 0) };
  const points = downsample(verticalG, OUTLINE_BUCKETS).map(
    ({ timeS, value }) => `${shareOf(axis.whole, positionAt(axis.positions, timeS))},${shareOf(heights, value)}`,
  );
  return (
    <svg viewBox="0 -0.2 1 1.4" preserveAspectRatio="none" aria-hidden>
      <polyline points={points.join(' ')} />
    </svg>
  );
});

/** The whole ride in small, with the window on it. Its middle drags to pan, and its edges to zoom. */
export function Overview({ verticalG, axis }: Props): ReactNode {
  const playhead = useRef<HTMLDivElement>(null);
  const shown = useChartWindow(({ zoom, isPastRide }) => zoom ?? unzoomedOf(axis, isPastRide));
  const isDraft = useIsDraft();
  const outlined = {
    verticalG: useDeferredValue(useHeld(verticalG, isDraft)),
    axis: useDeferredValue(useHeld(axis, isDraft)),
  };
  usePlayhead((timeS) => {
    playhead.current?.style.setProperty('left', `${100 * shareOf(axis.whole, positionAt(axis.positions, timeS))}%`);
  });

  const press = (event: PointerEvent<HTMLElement>): void => {
    if (event.button !== 0) return;
    const { edge } = (event.target as HTMLElement).dataset;
    const { leastSize } = AXIS_MEASURES[axis.measure];
    const perPx = sizeOf(axis.whole) / event.currentTarget.clientWidth;
    if (event.target === event.currentTarget) {
      const pressed = atShare(axis.whole, shareAcross(event.currentTarget, event));
      changeWindow((range) => shifted(range, pressed - atShare(range, 0.5)));
    }
    dragWindow(event, ({ from, to }, byPx, whole): Range => {
      if (edge === 'from') return { from: clamp(from + byPx * perPx, whole.from, to - leastSize), to };
      if (edge === 'to') return { from, to: clamp(to + byPx * perPx, from + leastSize, whole.to) };
      return shifted({ from, to }, byPx * perPx);
    });
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: all that it does is also a command, with a key
    <div
      className="overview"
      title="The whole ride. Drag the frame to pan, or its edges to zoom."
      data-is-zoomed={sizeOf(shown) < sizeOf(axis.whole)}
      onPointerDown={press}
      onDoubleClick={showWholeRide}
    >
      <Outline {...outlined} />
      <div ref={playhead} className="overview-playhead" />
      <div className="overview-window" style={placeIn(axis.whole, shown)}>
        <div data-edge="from" />
        <div data-edge="to" />
      </div>
    </div>
  );
}
