// FVD++ sets a section's speed outright. Here that takes a drive, a brake or both, which need some track to act.

import { clamp, roundTo } from '../../core';
import type { Train } from '../../dynamics';
import { createDevice, DEVICE_KINDS, type Device, ratedLaunch } from '../../dynamics';
import { strengthFor } from '../fitting/devices/zones';
import type { LaidSection } from './layTrack';

/** Less work than this share of the train's kinetic energy changes its speed by under 1%. */
const IDLE_SHARE = 0.02;
/** Above this speed, only a section that starts near its speed is a chain. */
const MAX_CHAIN_PICK_UP_MPS = 6;
/** A change of speed is made within this share of the section. */
const CHANGING_SHARE = 0.25;

export function fixedSpeedDevices(
  { section, workJ }: LaidSection,
  entryMps: number,
  lengthM: number,
  train: Train,
): Device[] {
  if (section.fixedSpeedMps === null) return [];
  const speedMps = roundTo(section.fixedSpeedMps, 3);
  const within = ({ min, max }: { min: number; max: number }): number => clamp(speedMps, min, max);
  const idleJ = (IDLE_SHARE * speedMps ** 2) / 2;
  const span = { startM: 0, endM: CHANGING_SHARE * lengthM };
  // At least 1 g, which holds the speed on any slope.
  const strengthG = strengthFor(Math.sqrt(Math.abs(speedMps ** 2 - entryMps ** 2)), span, 1);
  const { lift, launch, brake } = DEVICE_KINDS;
  const isChain =
    speedMps <= MAX_CHAIN_PICK_UP_MPS || (speedMps <= lift.fields.speedMps.max && entryMps > 0.9 * speedMps);
  const drive = isChain
    ? createDevice('lift', { speedMps: within(lift.fields.speedMps) })
    : createDevice('launch', ratedLaunch(train, within(launch.fields.speedMps), strengthG));
  const braking = { speedMps: within(brake.fields.speedMps), decelerationG: strengthG, hasDriveTyres: false };
  return [...(workJ.added > idleJ ? [drive] : []), ...(workJ.removed > idleJ ? [createDevice('brake', braking)] : [])];
}
