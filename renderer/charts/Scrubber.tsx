import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import type { RideView } from '../../shared/protocol';
import { sectionAt } from '../../shared/track/sectionAt';
import { hover, useSelection } from '../editing/selection';
import { nearestAt, pause, play, seek, usePlayback, usePlayhead } from '../ride/playback';
import { spanOfSections, wholeRideOf } from '../ride/timeSpan';
import { stepScaleOf } from '../widgets/drag';

const ARROW_STEPS_S: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

function stepByKey(event: KeyboardEvent): void {
  const stepS = ARROW_STEPS_S[event.key];
  if (!stepS) return;
  event.preventDefault();
  seek(usePlayback.getState().timeS + stepS * stepScaleOf(event));
}

/** Marks the part of the ride that repeats. */
function LoopedSpan({ view }: { view: RideView }): ReactNode {
  const ids = useSelection((state) => state.ids);
  const { startS, endS } = spanOfSections(view, ids) ?? wholeRideOf(view);
  const percentOf = (timeS: number): string => `${(100 * timeS) / view.summary.durationS}%`;
  return <div className="looped" style={{ left: percentOf(startS), width: percentOf(endS - startS) }} />;
}

/** The playhead, laid over the plots so that moving it redraws none of them. Dragging anywhere scrubs. */
export function Scrubber({ view }: { view: RideView }): ReactNode {
  const slider = useRef<HTMLDivElement>(null);
  const wasPlaying = useRef(false);
  const isLooping = usePlayback((state) => state.isLooping);
  const { durationS } = view.summary;
  usePlayhead((timeS) => {
    slider.current?.style.setProperty('--played', `${durationS > 0 ? (100 * timeS) / durationS : 0}%`);
    slider.current?.setAttribute('aria-valuenow', timeS.toFixed(2));
  });

  const timeAt = (event: PointerEvent): number => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    return (durationS * (event.clientX - left)) / width;
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    wasPlaying.current = usePlayback.getState().isPlaying;
    pause();
    seek(timeAt(event));
  };
  const move = (event: PointerEvent): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) seek(timeAt(event));
    hover(sectionAt(view.sections, nearestAt(view.rowDistanceM, timeAt(event))).id);
  };
  return (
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
      onPointerLeave={() => hover(null)}
      onKeyDown={stepByKey}
    >
      {isLooping && <LoopedSpan view={view} />}
      <div className="playhead" />
    </div>
  );
}
