import type { DeviceKindName } from '../../shared/dynamics';

const DRIVE = '#f2c230';
const SPIN = '#f07fc4';
const BRAKE = '#5fb8f0';

/** The same in the section list and on the track. */
export const DEVICE_COLOURS: Record<DeviceKindName, string> = {
  station: '#a78bfa',
  lift: DRIVE,
  cableLift: DRIVE,
  launch: '#3ddc97',
  brake: BRAKE,
  magneticBrake: BRAKE,
  trim: BRAKE,
  holdingBrake: BRAKE,
  blockBrake: BRAKE,
  channel: '#2cc5d6',
  spinLock: SPIN,
  spinRelease: SPIN,
};
