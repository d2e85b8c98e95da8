import { type ReactNode, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { RecordingView } from '../../shared/formats';
import type { ChartAxis } from '../charts/chartAxis';
import { useChartSettings } from '../charts/chartSettings';
import { useChartWindow } from '../charts/chartWindow';
import { HoverCard } from '../charts/HoverCard';
import { Legend } from '../charts/Legend';
import { MarkerRow } from '../charts/MarkerRow';
import { Overview } from '../charts/Overview';
import { GUTTERS_PX, Plots } from '../charts/Plots';
import { holds, overlap, placeIn, shareOf } from '../charts/range';
import { Scrubber } from '../charts/Scrubber';
import { RECORDED_CHANNELS, recordingSeries } from '../charts/series';
import { panByDrag, zoomAndPanByWheel } from '../charts/windowGestures';
import { CommandButton } from '../commands/CommandButton';
import { CHART_COMMANDS } from '../commands/chartCommands';
import { LiveText } from '../ride/LiveText';
import { withoutBrowserGestures } from '../widgets/browserGestures';
import { Segments } from '../widgets/Choice';
import { useRecording } from './recordingStore';
import { goToRecordedFinding } from './SummaryTab';

function Toolbar({ view: { report }, axis }: { view: RecordingView; axis: ChartAxis }): ReactNode {
  const isFiltered = useRecording((state) => state.isFiltered);
  return (
    <header className="transport">
      <LiveText
        className="clock"
        textAt={(timeS) => `${timeS.toFixed(2)} / ${report.summary.durationS.toFixed(1)} s`}
      />
      <Overview verticalG={report.filtered.vertical} axis={axis} />
      <CommandButton command={CHART_COMMANDS.chartZoomOut} />
      <CommandButton command={CHART_COMMANDS.chartZoomIn} />
      <CommandButton command={CHART_COMMANDS.chartWholeRide} />
      <hr />
      <CommandButton command={CHART_COMMANDS.chartLimits} text="Limits" />
      <Segments
        label="Forces"
        options={{ raw: 'Raw', filtered: '5 Hz filter' }}
        value={isFiltered ? 'filtered' : 'raw'}
        onChange={(value) => useRecording.setState({ isFiltered: value === 'filtered' })}
      />
    </header>
  );
}

/** A recording on its own clock, with the same plots and gestures as a design. */
export function RecordingCharts({ view }: { view: RecordingView }): ReactNode {
  const axis = useChartWindow((state) => state.axis);
  const zoom = useChartWindow(useShallow((state) => state.zoom));
  const chosen = useChartSettings((state) => state.channels);
  const isFiltered = useRecording((state) => state.isFiltered);
  const { report, blindSpots } = view;
  const channels = useMemo(() => RECORDED_CHANNELS.filter((channel) => chosen.includes(channel)), [chosen]);
  const series = useMemo(
    () => (axis ? recordingSeries(report, axis, { channels, isFiltered }) : []),
    [report, axis, channels, isFiltered],
  );
  if (!axis) return null;
  const shown = zoom ?? axis.whole;
  const blind = blindSpots
    .map(({ startS, endS }) => ({ from: startS, to: endS }))
    .filter((spot) => overlap(shown, spot));
  const markers = report.summary.findings
    .filter(({ timeS }) => holds(shown, timeS))
    .map((finding) => ({ finding, share: shareOf(shown, finding.timeS), onClick: () => goToRecordedFinding(finding) }));
  return (
    <section ref={withoutBrowserGestures} className="pane charts recording-charts" aria-label="Charts of the recording">
      <Toolbar view={view} axis={axis} />
      <div className="chart-body">
        <div className="timeline" data-has-bands={false}>
          <Plots series={series} channels={channels} shown={shown} measure="time" restraint={report.limits.restraint} />
          <div ref={zoomAndPanByWheel} className="timeline-overlay" style={GUTTERS_PX} onPointerDownCapture={panByDrag}>
            <Scrubber axis={axis} shown={shown} />
            <div className="breaches">
              {blind.map((spot) => (
                <div key={`${spot.from} ${spot.to}`} className="breach blind" style={placeIn(shown, spot)} />
              ))}
            </div>
            <MarkerRow markers={markers} />
            <HoverCard axis={axis} shown={shown} series={series} channels={channels} />
          </div>
          <div className="chart-key">{blind.length > 0 && 'Shaded: a gap, or clipped'}</div>
        </div>
        <Legend series={series} axis={axis} offered={RECORDED_CHANNELS} />
      </div>
    </section>
  );
}
