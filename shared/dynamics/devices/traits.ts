// What other code asks of a device. Each answer is declared with the device: see `DeviceKind`.
import { sum } from 'd3-array';
import type { DeviceKind } from './device';
import { DEVICE_KINDS, type Device, type DeviceKindName } from './registry';

/** A device, or anything else that names its kind. */
interface OfKind {
  kind: DeviceKindName;
}

export const traitsOf = ({ kind }: OfKind): DeviceKind => DEVICE_KINDS[kind];

export const isStation = (device: OfKind): boolean => traitsOf(device).isStation === true;
export const isLift = (device: OfKind): boolean => traitsOf(device).isLift === true;
export const isLaunch = (device: OfKind): boolean => traitsOf(device).isLaunch === true;
export const replacesRails = (device: OfKind): boolean => traitsOf(device).replacesRails === true;

/** Whether it ends a block by braking. A lift ends one too, but can only cut its drive. */
export const isBlockBrake = (device: Device): boolean => (traitsOf(device).stoppingG?.(device) ?? 0) > 0;

/** 0 for a device that does not stop every train. The first station keeps them for the operation's dwell instead. */
export const stopTimeOf = (device: Device): number => traitsOf(device).stopS?.(device) ?? 0;

/** Whether a train may be made to wait on it. */
export const endsBlock = (device: Device): boolean =>
  isStation(device) || stopTimeOf(device) > 0 || (traitsOf(device).stoppingG?.(device) ?? null) !== null;

/** Null for a device that does not drive. */
export const driveSpeedOf = (device: Device): number | null => traitsOf(device).driveMps?.(device) ?? null;

/** Null for a device that is no brake, or that only takes off what speed it can. */
export const releaseSpeedOf = (device: Device): number | null => traitsOf(device).releaseMps?.(device) ?? null;

export const turnBacksOf = (device: Device): number => traitsOf(device).turnBacks?.(device) ?? 0;
export const isShuttleStation = (device: Device): boolean => turnBacksOf(device) > 0;

export const passesOf = (device: Device): number => traitsOf(device).passes?.(device) ?? 1;
export const isSwingLaunch = (device: Device): boolean => passesOf(device) > 1;

/** The turn-backs that swing launches need: one between each pass and the next. */
export const swingsOf = (devices: readonly Device[]): number => sum(devices, (device) => passesOf(device) - 1);
