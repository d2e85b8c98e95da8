import { CHANNELS, type ChannelName } from '../state/channels';

const resolved = new Map<ChannelName, string>();

/** A channel's colour in the dark theme, for canvases, which cannot choose by the theme. */
export function channelColour(channel: ChannelName): string {
  const known = resolved.get(channel);
  if (known) return known;
  const probe = document.body.appendChild(document.createElement('span'));
  Object.assign(probe.style, { colorScheme: 'dark', color: CHANNELS[channel].colour });
  const { color } = getComputedStyle(probe);
  probe.remove();
  resolved.set(channel, color);
  return color;
}
