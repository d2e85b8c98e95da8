import { type Fields, GRAVITY_MPS2, type NumberField, numberField, type Range, type ValuesOf } from '../../core';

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

/** All that the editor, the file format and the stepper know about one kind of device. */
export interface DeviceKind<Declared extends Fields = Fields> {
  label: string;
  /** What it does, where its fields do not tell. */
  about?: string;
  fields: Declared;
  /** The train's acceleration with the device acting, given what it would be without. */
  act(values: ValuesOf<Declared>, accelerationMps2: number, contact: Contact): number;
  /** How long it keeps a train that has come to rest on it: Infinity for good. By default, not at all. */
  holdS?(values: ValuesOf<Declared>): number;
  /** Only for a device that can end a block: how hard it can brake a train that has to wait. */
  stoppingG?(values: ValuesOf<Declared>): number;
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
