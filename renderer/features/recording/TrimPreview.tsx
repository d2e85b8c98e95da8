import { memo, type PointerEvent, type ReactNode, useRef } from 'react';
import type { Period } from '../../../shared/analysis';
import { runsWhere } from '../../../shared/analysis';
import { clamp, extremesOf, peakSteps } from '../../../shared/core';
import { AXES, type Forces } from '../../../shared/dynamics';
import type { RecordingView } from '../../../shared/formats';
import type { RecordingOptions } from '../../../shared/studies';
import { followDrag } from '../../kit/input/drag';
import { placeIn, type Range, shareOf } from '../../kit/range';
import { multiplesWithin, niceStep } from '../../kit/ticks';
import { CHANNELS } from '../../state/channels';
import { inTenths } from './RiderFields';
import { changeOptions } from './setUpDraft';

const BUCKETS = 400;
const TIME_TICKS = 9;
const FORCE_TICKS = 7;
const SHORTEST_KEPT_S = 1;

/** From the top of the plot to its foot. */
function heightsOf(outline: Forces): Range {
  const extremes = AXES.map((axis) => extremesOf(outline[axis]));
  return {
    from: Math.max(2, ...extremes.map(({ max }) => max)) + 0.2,
    to: Math.min(-1, ...extremes.map(({ min }) => min)) - 0.2,
  };
}

const Lines = memo(function Lines({ outline }: { outline: Forces }): ReactNode {
  const heights = heightsOf(outline);
  const pieces = runsWhere(outline.vertical.length, (index) => !Number.isNaN(outline.vertical[index]));
  const pathOf = (values: Float64Array): string =>
    pieces
      .map(({ from, to }) => peakSteps(values, Math.ceil((BUCKETS * (to - from)) / values.length), from, to - 1))
      .map((indices) => indices.map((index) => `${(index + 0.5) / values.length},${shareOf(heights, values[index])}`))
      .map((points) => `M${points.join(' ')}`)
      .join('');
  return (
    <>
      {multiplesWithin(heights.to, heights.from, Math.max(1, niceStep((heights.from - heights.to) / FORCE_TICKS))).map(
        (forceG) => (
          <span key={forceG} className="force-tick" style={{ top: `${100 * shareOf(heights, forceG)}%` }}>
            <span>{`${forceG} g`.replace('-', '−')}</span>
          </span>
        ),
      )}
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="The whole file, on the rider’s axes">
        {AXES.toReversed().map((axis) => (
          <path key={axis} stroke={CHANNELS[axis].colour} d={pathOf(outline[axis])} />
        ))}
      </svg>
    </>
  );
});

/** The whole file, with what is cut off dimmed. Either edge of the rest can be dragged. */
export function TrimPreview({ view, trim }: { view: RecordingView; trim: RecordingOptions['trim'] }): ReactNode {
  const plot = useRef<HTMLDivElement>(null);
  const kept = typeof trim === 'object' ? trim : view.kept;
  const whole = { from: 0, to: view.fileDurationS };
  const drag =
    (end: keyof Period) =>
    (press: PointerEvent): void => {
      const perPx = whole.to / (plot.current?.clientWidth ?? 1);
      const [least, most] =
        end === 'startS' ? [0, kept.endS - SHORTEST_KEPT_S] : [kept.startS + SHORTEST_KEPT_S, whole.to];
      followDrag(press, () => ({
        move: (byPx) =>
          changeOptions({
            trim: inTenths({ ...kept, [end]: clamp(Math.min(kept[end], whole.to) + byPx * perPx, least, most) }),
          }),
        end: () => undefined,
      }));
    };
  return (
    <figure className="trim-preview">
      <figcaption className="row">
        {AXES.map((axis) => (
          <span key={axis} className="row">
            <span className="dot" style={{ background: CHANNELS[axis].colour }} />
            {CHANNELS[axis].label}
          </span>
        ))}
        <span className="note grow">Drag an edge to trim</span>
      </figcaption>
      <div ref={plot} className="trim-plot">
        <Lines outline={view.outline} />
        {multiplesWithin(0, whole.to, niceStep(whole.to / TIME_TICKS)).map((timeS) => (
          <span key={timeS} className="time-tick" style={{ left: `${100 * shareOf(whole, timeS)}%` }}>
            {timeS} s
          </span>
        ))}
        <div className="cut-off" style={placeIn(whole, { from: 0, to: kept.startS })} />
        <div className="cut-off" style={placeIn(whole, { from: kept.endS, to: whole.to })} />
        <div className="kept" style={placeIn(whole, { from: kept.startS, to: kept.endS })}>
          <div data-edge="start" onPointerDown={drag('startS')} />
          <div data-edge="end" onPointerDown={drag('endS')} />
        </div>
      </div>
    </figure>
  );
}
