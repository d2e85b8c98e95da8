import { initialValues, type ValuesOf } from '../../core';
import { blockBrake } from './blockBrake';
import { brake, trim } from './brake';
import { holdingBrake } from './holdingBrake';
import { launch } from './launch';
import { cableLift, lift } from './lift';
import { magneticBrake } from './magneticBrake';
import { channel, spinLock, spinRelease } from './markers';
import { station } from './station';
import { stop } from './stop';

/** Every kind of device, by the name that files use for it. */
export const DEVICE_KINDS = {
  station,
  lift,
  cableLift,
  launch,
  brake,
  magneticBrake,
  trim,
  holdingBrake,
  blockBrake,
  stop,
  channel,
  spinLock,
  spinRelease,
};

export type DeviceKindName = keyof typeof DEVICE_KINDS;

/** Metres of rail from the section's start, or from its end if negative. Left out, they are its ends. */
export type DeviceRange = { fromM?: number; toM?: number };

export type DeviceValues<Kind extends DeviceKindName> = ValuesOf<(typeof DEVICE_KINDS)[Kind]['fields']>;

export type Device = { [Kind in DeviceKindName]: { kind: Kind } & DeviceValues<Kind> & DeviceRange }[DeviceKindName] & {
  /** Guessed on import, and not set by anyone since. */
  isInferred?: true;
};

export function createDevice<Kind extends DeviceKindName>(
  kind: Kind,
  values: Partial<DeviceValues<Kind>> & DeviceRange = {},
): Device {
  return { kind, ...initialValues(DEVICE_KINDS[kind].fields), ...values } as Device;
}
