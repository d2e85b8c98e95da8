import { memo, type ReactNode, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { RideView } from '../../../shared/analysis';
import { restraintOf } from '../../../shared/analysis';
import { Hint } from '../../kit/widgets/Hint';
import { channelsOf } from '../../state/channels';
import { useRecording } from '../../state/results/recordingStore';
import { AXIS_MEASURES, type AxisMeasure, type ChartAxis } from '../../view/plots/chartAxis';
import { useChartSettings } from '../../view/plots/chartSettings';
import { unzoomedOf, useChartWindow } from '../../view/plots/chartWindow';
import { HoverCard } from '../../view/plots/HoverCard';
import { Legend } from '../../view/plots/Legend';
import { GUTTERS_PX, Plots } from '../../view/plots/Plots';
import { Scrubber } from '../../view/plots/Scrubber';
import { useSteadyWhole } from '../../view/plots/steadyScales';
import { panByDrag, zoomAndPanByWheel } from '../../view/plots/windowGestures';
import { ChartKey } from './ChartKey';
import { CHART_COMMANDS } from './commands';
import { FindingMarks } from './FindingMarks';
import { RideTies } from './RideTies';
import { SectionBands } from './SectionBands';
import { useSeries } from './useSeries';

/** Names the horizontal axis, and switches it. */
const AxisTitle = memo(function AxisTitle({ measure }: { measure: AxisMeasure }): ReactNode {
  const { keys, run } = CHART_COMMANDS.chartDistance;
  return (
    <Hint text={measure === 'time' ? 'Chart against Distance' : 'Chart against Time'} keys={keys?.[0]}>
      <button type="button" className="axis-title" data-measure={measure} onClick={run}>
        {AXIS_MEASURES[measure].title}
      </button>
    </Hint>
  );
});

/** The plots, all that is laid over them, and their legend. */
export const Timeline = memo(function Timeline({ view, axis }: { view: RideView; axis: ChartAxis }): ReactNode {
  const isPastRide = useChartWindow((state) => state.isPastRide);
  const whole = useSteadyWhole(unzoomedOf(axis, isPastRide));
  const shown = useChartWindow(useShallow((state) => state.zoom)) ?? whole;
  const { channels: chosen, showsSections, showsFindings } = useChartSettings();
  const offered = useShallow((ride: RideView) => channelsOf(ride, chosen))(view);
  const channels = useMemo(() => chosen.filter((channel) => offered.includes(channel)), [chosen, offered]);
  const isComparing = useRecording((state) => state.isOverDesign);
  const charted = useSeries(view, axis);
  const { series } = charted;
  return (
    <div className="chart-body" aria-busy={charted.isAwaitingDetails}>
      <div className="timeline" data-has-bands={showsSections}>
        <Plots
          series={series}
          channels={channels}
          shown={shown}
          measure={axis.measure}
          restraint={restraintOf(view.train)}
        />
        <AxisTitle measure={axis.measure} />
        <div ref={zoomAndPanByWheel} className="timeline-overlay" style={GUTTERS_PX} onPointerDownCapture={panByDrag}>
          {showsSections && <SectionBands view={view} axis={axis} shown={shown} />}
          <Scrubber view={view} axis={axis} shown={shown} />
          {showsFindings && <FindingMarks view={view} axis={axis} shown={shown} />}
          {isComparing && <RideTies view={view} axis={axis} shown={shown} />}
          <HoverCard view={view} axis={axis} shown={shown} series={series} channels={channels} />
        </div>
        <ChartKey {...charted} />
      </div>
      <Legend series={series} axis={axis} offered={offered} />
    </div>
  );
});
