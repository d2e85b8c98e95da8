import { Maximize2, ScanSearch, Snowflake, X, ZoomIn, ZoomOut } from 'lucide-react';
import { CHANNEL_NAMES, CHANNELS, type ChannelName } from '../../state/channels';
import { selectedSpan } from '../../state/playback/playback';
import { clearFrozenRun, freezeRun, useFrozenRun } from '../../state/results/frozenRun';
import { hasTrack } from '../../state/results/rideStore';
import { chartsWheelLoads, toggleChannel, toggleWheelLoads, useChartSettings } from '../../view/plots/chartSettings';
import {
  isShowingPart,
  isZoomed,
  panCharts,
  showSpanInCharts,
  showWholeRide,
  useChartWindow,
  zoomCharts,
} from '../../view/plots/chartWindow';
import { type Command, defineCommands, toggling } from '../../view/registry/command';
import { except, WITH_CHARTS } from '../../view/registry/keyModes';

const ZOOM_STEP = 1.6;
const PAN_SHARE = 0.25;

const isAgainstDistance = (): boolean => useChartSettings.getState().against === 'distance';

function zoomToSelection(): void {
  const span = selectedSpan();
  if (span) showSpanInCharts(span);
}

const channelCommands = Object.fromEntries(
  CHANNEL_NAMES.map((channel): [string, Command] => [
    `chart-${channel}`,
    {
      label: `Chart ${CHANNELS[channel].label}`,
      isChecked: () => useChartSettings.getState().channels.includes(channel),
      run: () => toggleChannel(channel),
    },
  ]),
) as Record<`chart-${ChannelName}`, Command>;

export const CHART_COMMANDS = defineCommands({
  chartZoomIn: {
    label: 'Zoom Charts In',
    icon: ZoomIn,
    keys: ['CmdOrCtrl+Plus', 'CmdOrCtrl+='],
    modes: WITH_CHARTS,
    isEnabled: () => useChartWindow.getState().axis !== null,
    run: () => zoomCharts(1 / ZOOM_STEP),
  },
  chartZoomOut: {
    label: 'Zoom Charts Out',
    icon: ZoomOut,
    keys: ['CmdOrCtrl+-'],
    modes: WITH_CHARTS,
    isEnabled: isShowingPart,
    run: () => zoomCharts(ZOOM_STEP),
  },
  chartSelection: {
    label: 'Zoom Charts to the Selection',
    icon: ScanSearch,
    keys: ['Shift+Z'],
    modes: WITH_CHARTS,
    isEnabled: () => selectedSpan() !== null,
    run: zoomToSelection,
  },
  chartWholeRide: {
    label: 'Chart the Whole Ride',
    icon: Maximize2,
    keys: ['CmdOrCtrl+0'],
    modes: WITH_CHARTS,
    isEnabled: isZoomed,
    run: showWholeRide,
  },
  chartPanBack: {
    label: 'Pan Charts Back',
    keys: ['PageUp'],
    modes: except(WITH_CHARTS, 'node'),
    isEnabled: isShowingPart,
    run: () => panCharts(-PAN_SHARE),
  },
  chartPanAhead: {
    label: 'Pan Charts Ahead',
    keys: ['PageDown'],
    modes: except(WITH_CHARTS, 'node'),
    isEnabled: isShowingPart,
    run: () => panCharts(PAN_SHARE),
  },
  chartDistance: {
    label: 'Chart against Distance',
    keys: ['Shift+T'],
    modes: WITH_CHARTS,
    isChecked: isAgainstDistance,
    run: () => useChartSettings.setState({ against: isAgainstDistance() ? 'time' : 'distance' }),
  },
  chartFiltered: { label: 'Filter Forces at 5 Hz', ...toggling(useChartSettings, 'isFiltered') },
  chartLimits: {
    label: 'Limit Bands',
    keys: ['Shift+L'],
    modes: WITH_CHARTS,
    ...toggling(useChartSettings, 'showsLimits'),
  },
  chartFindings: { label: 'Finding Markers', ...toggling(useChartSettings, 'showsFindings') },
  chartSections: { label: 'Section Bands', ...toggling(useChartSettings, 'showsSections') },
  chartEnvelope: { label: 'Envelope of All Seats', ...toggling(useChartSettings, 'showsEnvelope') },
  chartFrontAndBack: { label: 'Front against Back', ...toggling(useChartSettings, 'showsFrontAndBack') },
  chartWheels: { label: 'Wheel Loads', otherWords: 'chart bogie', isChecked: chartsWheelLoads, run: toggleWheelLoads },
  freezeRun: {
    label: 'Freeze This Run to Compare',
    icon: Snowflake,
    keys: ['Shift+C'],
    modes: WITH_CHARTS,
    isEnabled: hasTrack,
    run: freezeRun,
  },
  clearFrozenRun: {
    label: 'Clear the Frozen Run',
    icon: X,
    isEnabled: () => useFrozenRun.getState().frozen !== null,
    run: clearFrozenRun,
  },
  ...channelCommands,
});
