// What a kind of device declares, and the drive that several kinds share.
import { type Fields, GRAVITY_MPS2, type NumberField, numberField, type Range, type ValuesOf } from '../../core';

/** EN 13814's design figure for an emergency stop, as publicly reported. */
export const HARDEST_REAL_STOP_G = 0.7;

/** How a train meets a device at one instant. */
export interface Contact {
  /** Signed. */
  speedMps: number;
  /** The way the train moves or, at rest, the way it is being tried. */
  direction: 1 | -1;
  massKg: number;
  /** 1 while any car is on the device, fading in and out at its ends. */
  grip: number;
  /** How much of the train is on the device, as a share of the most that fits. */
  coverage: number;
  /** From the front car to the device's end. */
  toEndM: number;
  /** 1, plus the times that the train has turned back since it first came onto the device. */
  pass: number;
  /** How long the train has stood on the device. */
  restS: number;
  /** Whether the train has made all the turn-backs and swings that the layout plans for. */
  isOnLastLeg: boolean;
  /** Drives shut down for good after a rollback that was not planned, as an operator would make them. */
  isPowered: boolean;
}

/** The fittings that can be drawn between the rails. */
export type Hardware = 'tyres' | 'chain' | 'cable' | 'stators' | 'calipers' | 'fins' | 'lockRamps' | 'releaseRamps';

/** Devices of a family share a colour, in the section list and in the palette. */
export const FAMILY_COLOURS = {
  station: '#a78bfa',
  lift: '#f2c230',
  launch: '#3ddc97',
  brake: '#5fb8f0',
  water: '#2cc5d6',
  spin: '#f07fc4',
};

/** What is true of a kind of device whatever its settings. Other code asks for these, and does not test its name. */
interface DeviceTraits {
  /** It has platforms and a building. The ride starts and ends in the first one. */
  isStation?: true;
  isLift?: true;
  isLaunch?: true;
  /** It slows a passing train. The review lists the speeds at which trains enter and leave it. */
  isBrake?: true;
  /** A brake of the sort that a ride ends on. */
  isFinalBrake?: true;
  /** It cannot help a train that crawls over a crest. */
  neverDrives?: true;
  /** It stops every train and lets it go after a time, so what it does depends on the train's past. */
  stopsEveryTrain?: true;
  /** It drives whichever way the route leaves it, and a train that is to turn back does so on it. */
  followsRoute?: true;
  /** A boat floats here, with no rails under it. */
  replacesRails?: true;
  /** What it does to spinning cars. A lock lasts until the next release or station. */
  spin?: 'locks' | 'locksWhileOn' | 'releases';
  /** In sRGB, as "#rrggbb". */
  colour: string;
  hardware?: Hardware;
  /** A train can come to rest on it, and its riders then need a way down. */
  hasCatwalk?: true;
}

/** All that the rest of the program knows about one kind of device. */
export interface DeviceKind<Declared extends Fields = Fields> extends DeviceTraits {
  label: string;
  /** What it does, if its fields do not make that plain. */
  about?: string;
  fields: Declared;
  /** The train's acceleration with the device acting, given what it would be without. */
  act(values: ValuesOf<Declared>, accelerationMps2: number, contact: Contact): number;
  /** How long it keeps a train that has come to rest on it: Infinity for good. By default, not at all. */
  holdS?(values: ValuesOf<Declared>): number;
  /** Only for a device that can end a block: how hard it can brake a train that has to wait. A lift gives 0. */
  stoppingG?(values: ValuesOf<Declared>): number | null;
  /** For a device whose brakes close when the power fails: how hard they then are. */
  failSafeG?(values: ValuesOf<Declared>): number;
  /** How long the signalling keeps every train standing on it. With 0, trains pass. */
  stopS?(values: ValuesOf<Declared>): number;
  /** For a device that takes over a stalling train: the speed that it drives it to. */
  driveMps?(values: ValuesOf<Declared>): number | null;
  /** For a brake that must bring every train down to a speed: that speed. */
  releaseMps?(values: ValuesOf<Declared>): number;
  /** How many times it pushes the train, in alternate directions. By default, once. */
  passes?(values: ValuesOf<Declared>): number;
  /** For a shuttle's station: how often the train changes direction before it is stopped. */
  turnBacks?(values: ValuesOf<Declared>): number;
  /** The speed of the water, where it replaces the rails. */
  currentMps?(values: ValuesOf<Declared>): number;
}

export const defineDevice = <Declared extends Fields>(kind: DeviceKind<Declared>): DeviceKind<Declared> => kind;

export function speedField(label: string, hint: string, [min, initial, max]: Range): NumberField {
  return numberField({ label, hint, unit: 'm/s', min, max, step: 0.5, initial });
}

export function strengthField(label: string, hint: string, initial: number): NumberField {
  return numberField({ label, hint, unit: 'g', min: 0.05, max: 4, step: 0.05, initial });
}

export interface Drive {
  targetMps: number;
  maxAccelerationG: number;
  /** The time constant with which the drive closes the last of the gap to its speed. */
  settlingS: number;
}

/** What a drive adds to approach its speed. It only ever pushes. */
export function thrustMps2(drive: Drive, accelerationMps2: number, speedMps: number): number {
  const wantedMps2 = Math.min((drive.targetMps - speedMps) / drive.settlingS, drive.maxAccelerationG * GRAVITY_MPS2);
  return Math.max(0, wantedMps2 - accelerationMps2);
}

/** The acceleration with a forward drive acting. It lets a train that is running backwards pass. */
export function push(drive: Drive, accelerationMps2: number, contact: Contact): number {
  if (!contact.isPowered || contact.direction < 0) return accelerationMps2;
  return accelerationMps2 + contact.grip * thrustMps2(drive, accelerationMps2, contact.speedMps);
}

/** Station and brake-run tyres. */
export const tyresAt = (targetMps: number): Drive => ({ targetMps, maxAccelerationG: 0.15, settlingS: 0.4 });
