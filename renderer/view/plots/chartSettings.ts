// What the charts show. It is remembered between runs, and is no part of the design.
import { z } from 'zod';
import { rememberedStore } from '../../kit/rememberedStore';
import { CHART_CHANNEL_NAMES, type ChartChannel } from '../channels';

const schema = z.object({
  against: z.literal(['time', 'distance']).catch('time'),
  channels: z
    .array(z.literal(CHART_CHANNEL_NAMES))
    .catch(['vertical', 'lateral', 'longitudinal', 'spinRate', 'speed', 'intensity']),
  isFiltered: z.boolean().catch(false),
  showsLimits: z.boolean().catch(false),
  showsFindings: z.boolean().catch(true),
  showsSections: z.boolean().catch(true),
  showsEnvelope: z.boolean().catch(false),
  showsFrontAndBack: z.boolean().catch(false),
});

export type ChartSettings = z.infer<typeof schema>;

export const useChartSettings = rememberedStore('charts', schema);

export function toggleChannel(channel: ChartChannel): void {
  useChartSettings.setState(({ channels }) => ({
    channels: CHART_CHANNEL_NAMES.filter((name) => channels.includes(name) !== (name === channel)),
  }));
}
