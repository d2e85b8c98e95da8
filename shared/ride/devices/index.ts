import { blockBrake } from './blockBrake';
import { brake, trim } from './brake';
import { holdingBrake } from './holdingBrake';
import { launch } from './launch';
import { cableLift, lift } from './lift';
import { magneticBrake } from './magneticBrake';
import { channel, spinLock, spinRelease } from './markers';
import { station } from './station';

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
  channel,
  spinLock,
  spinRelease,
};

export type DeviceKindName = keyof typeof DEVICE_KINDS;
