// The charts of the ride, with the playback controls above them.

import { CHANNEL_NAMES } from '../../state/channels';
import { useFrozenRun } from '../../state/results/frozenRun';
import { useChartSettings } from '../../view/plots/chartSettings';
import { useChartWindow } from '../../view/plots/chartWindow';
import type { Feature } from '../../view/registry/feature';
import { separated } from '../../view/registry/menuPlaces';
import { Charts } from './Charts';
import { CHART_COMMANDS } from './commands';

export const chartsFeature: Feature = {
  commands: { Charts: CHART_COMMANDS },
  watches: [useChartSettings, useChartWindow, useFrozenRun],
  menus: {
    charts: separated(
      [
        { label: 'Channels', items: CHANNEL_NAMES.map((channel) => `chart-${channel}`) },
        'chartDistance',
        'chartFiltered',
      ],
      ['chartZoomIn', 'chartZoomOut', 'chartSelection', 'chartWholeRide', 'chartPanBack', 'chartPanAhead'],
      ['chartLimits', 'chartFindings', 'chartSections', 'chartEnvelope', 'chartFrontAndBack', 'chartWheels'],
      ['freezeRun', 'clearFrozenRun'],
    ),
  },
  panels: { charts: Charts },
};
