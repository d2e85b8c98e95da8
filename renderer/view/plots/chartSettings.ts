// What the charts show. It is remembered between runs, and is no part of the design.

import { z } from 'zod';
import { persistedStore } from '../../kit/persistedStore';
import { CHANNEL_NAMES, CHANNELS, type ChannelName, isWheelLoad } from '../../state/channels';

const schema = z.object({
  against: z.literal(['time', 'distance']).catch('time'),
  channels: z.array(z.literal(CHANNEL_NAMES)).catch(CHANNEL_NAMES.filter((name) => CHANNELS[name].isChartedAtFirst)),
  isFiltered: z.boolean().catch(false),
  showsLimits: z.boolean().catch(false),
  showsFindings: z.boolean().catch(true),
  showsSections: z.boolean().catch(true),
  showsEnvelope: z.boolean().catch(false),
  showsFrontAndBack: z.boolean().catch(false),
});

export type ChartSettings = z.infer<typeof schema>;

export const useChartSettings = persistedStore('charts', schema);

export const chartsWheelLoads = (): boolean => useChartSettings.getState().channels.some(isWheelLoad);

export function toggleWheelLoads(): void {
  const isOn = !chartsWheelLoads();
  useChartSettings.setState(({ channels }) => ({
    channels: CHANNEL_NAMES.filter((name) => (isWheelLoad(name) ? isOn : channels.includes(name))),
  }));
}

export function toggleChannel(channel: ChannelName): void {
  useChartSettings.setState(({ channels }) => ({
    channels: CHANNEL_NAMES.filter((name) => channels.includes(name) !== (name === channel)),
  }));
}
