// The time chart of all trains, and the list of who waits for whom.
import { ticks } from 'd3-array';
import { type CSSProperties, type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type Period, type Timetable, waitsToListOf } from '../../../../shared/analysis';
import {
  type ChartBar,
  type ChartedLap,
  labelFitting,
  TIME_CHART_LEGEND,
  timeChartOf,
  timeChartTitle,
  waitColumns,
} from '../../../../shared/report';
import { Segments } from '../../../kit/widgets/Choice';
import { DataTable } from '../../../kit/widgets/DataTable';
import { Part } from '../../../kit/widgets/Part';
import { pause, seek, usePlayhead } from '../../../state/playback/playback';
import { useUnits } from '../../../state/units';
import { goToRails } from '../../../view/findings/goTo';
import { textWidthPx } from '../../../view/viewport/textWidth';
import './blocks.css';

const LAPS: Record<ChartedLap, string> = { steady: 'Steady cycle', first: 'First lap, as played' };
const LABEL_PADDING_PX = 2;

const percent = (share: number): string => `${100 * share}%`;

function Bar({ bar, plotPx }: { bar: ChartBar; plotPx: number }): ReactNode {
  const { from, width, colour, style, description } = bar;
  const label = labelFitting(bar, width * plotPx - LABEL_PADDING_PX, textWidthPx);
  return (
    <div
      role="img"
      className="time-chart-bar"
      data-style={style}
      title={description}
      aria-label={description}
      style={{ left: percent(from), width: percent(width), '--colour': colour } as CSSProperties}
    >
      {label && <span>{label}</span>}
    </div>
  );
}

function Playhead({ endS }: Period): ReactNode {
  const line = useRef<HTMLDivElement>(null);
  usePlayhead((timeS) => line.current?.style.setProperty('left', percent(Math.min(1, timeS / endS))));
  return <div ref={line} className="time-chart-line playhead-line" />;
}

/** `isPlayed` is whether its first lap is the run that the playhead moves through. */
export function TimeChart({ timetable, isPlayed }: { timetable: Timetable; isPlayed: boolean }): ReactNode {
  const units = useUnits();
  const [lap, setLap] = useState<ChartedLap>('steady');
  const plot = useRef<HTMLDivElement>(null);
  const [plotPx, setPlotPx] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setPlotPx(contentRect.width));
    if (plot.current) observer.observe(plot.current);
    return () => observer.disconnect();
  }, []);
  const { period, rows, faultAt } = timeChartOf(timetable, lap, units);
  const lengthS = period.endS - period.startS;
  const hasPlayhead = isPlayed && period.startS === 0;
  const seekTo = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    pause();
    seek((lengthS * (clientX - left)) / width);
  };
  const waits = waitsToListOf(timetable);
  return (
    <Part title={timeChartTitle(timetable)}>
      {timetable.cycle && timetable.trains > 1 && <Segments label="Lap" options={LAPS} value={lap} onChange={setLap} />}
      <figure className="time-chart" aria-label="Blocks against time">
        <div>
          {rows.map(({ name }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a switch and a block may share a name
            <div key={index} className="time-chart-name" title={name}>
              {name}
            </div>
          ))}
        </div>
        <div
          ref={plot}
          className="time-chart-plot"
          data-seeks={hasPlayhead}
          onPointerDown={hasPlayhead ? seekTo : undefined}
        >
          {ticks(0, lengthS, 5).map((timeS) => (
            <div key={timeS} className="time-chart-line" style={{ left: percent(timeS / lengthS) }}>
              <span>{timeS} s</span>
            </div>
          ))}
          {rows.map(({ bars }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: as the names
            <div key={index} className="time-chart-row">
              {bars.map((bar) => (
                <Bar key={`${bar.from} ${bar.description}`} bar={bar} plotPx={plotPx} />
              ))}
            </div>
          ))}
          {faultAt !== null && <div className="time-chart-line fault-line" style={{ left: percent(faultAt) }} />}
          {hasPlayhead && <Playhead {...period} />}
        </div>
      </figure>
      <p className="note">{TIME_CHART_LEGEND}</p>
      {waits.length > 0 && (
        <DataTable
          label="Waits"
          rows={waits}
          columns={waitColumns(timetable, units)}
          onPick={({ block }) => goToRails(timetable.blocks[block].rails)}
        />
      )}
    </Part>
  );
}
