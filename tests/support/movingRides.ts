// Whole rides with one piece of moving track or one switch, for what is seen and heard of them.
import { device, section, straight } from './designs';
import { blockBrake, circuitOf, deadEnd, launch, swingLaunch, turn } from './networks';

const wayHome = () => [turn(180), blockBrake(50), straight(60), blockBrake(20), launch(5)];
const ride = (sections, options) => circuitOf([...sections, ...wayHome()], options);

/** Each piece is 12 m long, and starts 12 m up, heading north. */
const moving = (kind, values) => [launch(5), section(kind, { lengthM: 12, ...values })];

export const dropRide = (options) =>
  ride(
    [...moving('dropTrack', { fallM: 3, brakingM: 3 }), section('ramp', { heightM: 6, devices: [device('lift')] })],
    options,
  );
export const tiltRide = (options) =>
  ride([...moving('tiltTrack', { tiltDeg: -30 }), section('curve', { lengthM: 20, exitPitchDeg: 0 })], options);
export const turntableRide = (options) => ride([...moving('turntable', { turnDeg: 90 }), straight(30)], options);
export const elevatorRide = (options) => ride([...moving('elevator', { liftM: 8 }), straight(10)], options);
export const storageRide = (options) =>
  ride([...moving('transferTable', { storageTracks: 2, spareTrains: 1, spacingM: 5 }), straight(10)], options);
export const swingRide = (options) => ride([...swingLaunch(), blockBrake(60, { decelerationG: 0.8 })], options);

/** It turns, leaves the turntable backwards, and is sent on forwards by a dead end. */
export const backwardsRide = (options) =>
  ride([...moving('turntable', { leavesBy: 'nearEnd', turnDeg: 120 }), straight(30), ...deadEnd()], options);
