import { beforeEach, expect, test } from 'vitest';
import { seek, usePlayback } from '../../../../renderer/state/playback/playback';
import { useRide } from '../../../../renderer/state/results/rideStore';
import { useChartSettings } from '../../../../renderer/view/plots/chartSettings';
import {
  panCharts,
  showTimeInCharts,
  showWholeRide,
  useChartWindow,
  zoomCharts,
} from '../../../../renderer/view/plots/chartWindow';
import { designOf, POINT_MASS, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';
import { viewOf } from '../../../support/views';

const rideOf = (lengthM) => viewOf(designOf([straight(lengthM)], { train: POINT_MASS, start: { speedMps: 5 } }));
const zoom = () => useChartWindow.getState().zoom;
const shows = (position) => zoom().from <= position && position <= zoom().to;

beforeEach(() => {
  useChartSettings.setState({ against: 'time' });
  useRide.setState({ view: rideOf(200) });
  usePlayback.setState({ timeS: 0, isPlaying: false });
  showWholeRide();
});

test('a time is shown in the middle of a few seconds', () => {
  showTimeInCharts(20);
  expectNear((zoom().from + zoom().to) / 2, 20, 1e-9);
  expect(zoom().to - zoom().from).toBeLessThan(8);
});

test('zooming out again ends at the whole ride', () => {
  zoomCharts(0.25);
  expect(zoom().from).toBe(0);
  zoomCharts(4);
  expect(zoom()).toBeNull();
});

test('the window keeps its stretch of the ride on changing to distance', () => {
  showTimeInCharts(20);
  const { from, to } = zoom();
  useChartSettings.setState({ against: 'distance' });
  const { whole } = useChartWindow.getState().axis;
  expectNear(zoom().from - whole.from, 5 * from, 1e-6);
  expectNear(zoom().to - whole.from, 5 * to, 1e-6);
});

test('the window stays inside a ride that an edit has shortened', () => {
  showTimeInCharts(35);
  const view = rideOf(100);
  useRide.setState({ view });
  expectNear(zoom().to, view.summary.durationS, 1e-9);
});

test('the window follows a playhead that leaves it, but not one that it was panned away from', () => {
  showTimeInCharts(0);
  const first = zoom();
  usePlayback.setState({ isPlaying: true });
  seek(2);
  expect(zoom()).toBe(first);
  seek(10);
  expect(shows(10)).toBe(true);
  panCharts(2);
  seek(10.1);
  expect(shows(10.1)).toBe(false);
});
