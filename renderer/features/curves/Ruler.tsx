import { GripVertical } from 'lucide-react';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import type { CurvesView } from '../../../shared/analysis';
import { type CurveSection, curveExtentOf } from '../../../shared/design';
import { PLACE_FIELDS } from '../../../shared/sections';
import { holds } from '../../kit/range';
import { Hint } from '../../kit/widgets/Hint';
import { usePlayhead } from '../../state/playback/playback';
import { useUnits } from '../../state/units';
import { pressEnd } from './keyframeGestures';
import { decimalsOf } from './lines';
import { placeAtTime, seekPlace } from './playhead';
import type { Plot } from './plot';
import type { Tick } from './ticks';

/** Where a tick's label would run into that of the section's end. */
const END_LABEL_PX = { from: -18, to: 80 };

interface Props {
  section: CurveSection;
  built: CurvesView | null;
  plot: Plot;
  ticks: Tick[];
}

/** The axis along the section. Dragging on it scrubs the ride, and dragging its end stretches the curves. */
export function Ruler({ section, built, plot, ticks }: Props): ReactNode {
  const units = useUnits();
  const slider = useRef<HTMLDivElement>(null);
  const { unit } = PLACE_FIELDS[section.over];
  const extent = curveExtentOf(section);
  usePlayhead((timeS) => {
    const place = placeAtTime(built, timeS);
    slider.current?.style.setProperty('--played', `${plot.xOf(place ?? 0)}px`);
    slider.current?.toggleAttribute('data-is-out-of-view', place === null || !holds(plot.places, place));
    slider.current?.setAttribute('aria-valuenow', timeS.toFixed(2));
  });
  const isClearOfEnd = ({ value }: Tick): boolean => {
    const pastEndPx = plot.xOf(value) - plot.xOf(extent);
    return pastEndPx < END_LABEL_PX.from || pastEndPx > END_LABEL_PX.to;
  };
  const scrub = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    seekPlace(built, plot.placeAt(clientX - currentTarget.getBoundingClientRect().left));
  };
  const press = (event: PointerEvent): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  };
  return (
    <div className="ruler">
      <div
        ref={slider}
        className="ruler-scrubber"
        role="slider"
        tabIndex={0}
        aria-label="Playhead, in seconds"
        aria-valuenow={0}
        onPointerDown={press}
        onPointerMove={scrub}
      >
        {ticks.filter(isClearOfEnd).map(({ value, text }) => (
          <span key={text} style={{ left: plot.xOf(value) }}>
            {text} {units.of(unit).symbol}
          </span>
        ))}
        <div className="ruler-playhead" style={{ height: plot.height }} />
      </div>
      {holds(plot.places, extent) && (
        <Hint text="The end of the section. Drag it to stretch every curve.">
          <div
            className="section-end"
            style={{ left: plot.xOf(extent) }}
            onPointerDown={(event) => pressEnd(event, plot)}
          >
            <GripVertical aria-hidden />
            {units.format(extent, unit, decimalsOf(unit))}
          </div>
        </Hint>
      )}
    </div>
  );
}
