import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import { clamp } from '../../../shared/core';
import { sectionAt } from '../../../shared/geometry';
import { stepScaleOf } from '../../kit/input/drag';
import { atShare, holds, overlap, placeIn, shareOf } from '../../kit/range';
import { hover, useSelection } from '../../state/document/selection';
import { nearestAt, pause, play, seek, usePlayback, usePlayhead } from '../../state/playback/playback';
import { spanOfSections, wholeRideOf } from '../../state/results/timeSpan';
import { type BareOverlayProps, type OverlayProps, positionAt, rangeOf, timeAt } from './chartAxis';
import { useHoveredShare } from './HoverCard';
import { shareAcross } from './windowGestures';

const ARROW_STEPS_S: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

function stepByKey(event: KeyboardEvent): void {
  const stepS = ARROW_STEPS_S[event.key];
  if (!stepS) return;
  event.preventDefault();
  seek(usePlayback.getState().timeS + stepS * stepScaleOf(event));
}

function stopHovering(): void {
  hover(null);
  useHoveredShare.setState({ share: null });
}

/** Marks the part of the ride that repeats. */
function LoopedSpan({ view, axis, shown }: OverlayProps): ReactNode {
  const ids = useSelection((state) => state.ids);
  const looped = rangeOf(axis.positions, spanOfSections(view, ids) ?? wholeRideOf(view));
  return overlap(shown, looped) && <div className="looped" style={placeIn(shown, looped)} />;
}

/** The playhead, laid over the plots so that moving it redraws none of them. Dragging anywhere on them scrubs. */
export function Scrubber({ view, axis, shown }: BareOverlayProps): ReactNode {
  const slider = useRef<HTMLDivElement>(null);
  const wasPlaying = useRef(false);
  const isLooping = usePlayback((state) => state.isLooping);
  const durationS = view?.summary.durationS ?? axis.whole.to;
  // A pointer never leaves an element that is removed from under it.
  useEffect(() => stopHovering, []);
  usePlayhead((timeS) => {
    const position = positionAt(axis.positions, timeS);
    slider.current?.style.setProperty('--played', `${100 * clamp(shareOf(shown, position), 0, 1)}%`);
    slider.current?.toggleAttribute('data-is-out-of-view', !holds(shown, position));
    slider.current?.setAttribute('aria-valuenow', timeS.toFixed(2));
  });

  const timeUnder = (event: PointerEvent): number =>
    timeAt(axis.positions, atShare(shown, shareAcross(event.currentTarget, event)));
  const press = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    wasPlaying.current = usePlayback.getState().isPlaying;
    pause();
    seek(timeUnder(event));
  };
  const move = (event: PointerEvent): void => {
    const isScrubbing = event.currentTarget.hasPointerCapture(event.pointerId);
    if (isScrubbing) seek(timeUnder(event));
    if (view) hover(sectionAt(view.sections, nearestAt(view.rowDistanceM, timeUnder(event))).id);
    // While scrubbing, the legend already reads out this point.
    useHoveredShare.setState({ share: isScrubbing ? null : shareAcross(event.currentTarget, event) });
  };
  return (
    <>
      <div className="axis-grip" />
      <div
        ref={slider}
        className="scrubber"
        role="slider"
        tabIndex={0}
        aria-label="Playhead, in seconds"
        aria-valuemin={0}
        aria-valuemax={durationS}
        aria-valuenow={0}
        onPointerDown={press}
        onPointerMove={move}
        onLostPointerCapture={() => wasPlaying.current && usePlayback.getState().timeS < durationS && play()}
        onPointerLeave={stopHovering}
        onKeyDown={stepByKey}
      >
        {isLooping && view && <LoopedSpan view={view} axis={axis} shown={shown} />}
        <div className="playhead" />
      </div>
    </>
  );
}
