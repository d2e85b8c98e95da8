// The devices that mean a train to change direction.
import type { Device } from './registry';

export const isShuttleStation = (device: Device): boolean => device.kind === 'station' && device.turnBacks > 0;

export const isSwingLaunch = (device: Device): boolean => device.kind === 'launch' && device.passes > 1;

/** The turn-backs that swing launches need: one between each pass and the next. */
export function swingsOf(devices: readonly Device[]): number {
  return devices.reduce((total, device) => total + (device.kind === 'launch' ? device.passes - 1 : 0), 0);
}
