import { brake } from './brake';
import { launch } from './launch';
import { lift } from './lift';
import { station } from './station';

/** Every kind of device, by the name that files use for it. */
export const DEVICE_KINDS = { station, lift, launch, brake };

export type DeviceKindName = keyof typeof DEVICE_KINDS;
