import type { Channel } from '../../shared/analysis';
import { CHANNELS } from './channels';

const resolved = new Map<Channel, string>();

/** A channel's colour in the dark theme, for canvases, which cannot read design tokens. */
export function channelColour(channel: Channel): string {
  const known = resolved.get(channel);
  if (known) return known;
  const probe = document.body.appendChild(document.createElement('span'));
  Object.assign(probe.style, { colorScheme: 'dark', color: CHANNELS[channel].colour });
  const { color } = getComputedStyle(probe);
  probe.remove();
  resolved.set(channel, color);
  return color;
}
