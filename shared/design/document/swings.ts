// The launch that swings a train back over a switch.
import { isLaunch, isSwingLaunch } from '../../dynamics';
import { branchEndIndex, isJunction } from './branches';
import type { Section } from './design';

/** With the launch after the switch at `index` making one pass, and two more for each swing. */
export function withPassesFor(sections: readonly Section[], index: number, swings: number): Section[] {
  const next = sections.slice(branchEndIndex(sections, index) + 1);
  const junctionAt = next.findIndex(isJunction);
  const devices = next.slice(0, junctionAt < 0 ? undefined : junctionAt).flatMap((section) => section.devices);
  const swinging = devices.filter(isSwingLaunch);
  const launches = swinging.length > 0 ? swinging : devices.filter(isLaunch).slice(0, 1);
  const passes = 2 * swings + 1;
  return sections.map((section) =>
    section.devices.some((device) => launches.includes(device))
      ? { ...section, devices: section.devices.map((each) => (launches.includes(each) ? { ...each, passes } : each)) }
      : section,
  );
}
