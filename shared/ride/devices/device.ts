import type { Fields, ValuesOf } from '../../design/fields';
import { GRAVITY_MPS2 } from '../../units';

/** How a train meets a device at one instant. */
export interface Contact {
  /** Signed. */
  speedMps: number;
  /** The way the train moves or, at rest, the way it is being tried. */
  direction: 1 | -1;
  /** 1 while any car is on the device, fading over half a car at either end. */
  grip: number;
  /** How much of the train is on the device, as a share of the most that fits. */
  coverage: number;
  /** Drives shut down for good once the train has rolled back, as an operator would make them. */
  isPowered: boolean;
}

/** All that the editor, the file format and the stepper know about one kind of device. */
export interface DeviceKind<Declared extends Fields = Fields> {
  label: string;
  fields: Declared;
  /** The train's acceleration with the device acting, given what it would be without. */
  act(values: ValuesOf<Declared>, accelerationMps2: number, contact: Contact): number;
  /** Whether a train at rest here is being held, rather than having run out of speed. */
  holds?(values: ValuesOf<Declared>): boolean;
}

export const defineDevice = <Declared extends Fields>(kind: DeviceKind<Declared>): DeviceKind<Declared> => kind;

export interface Drive {
  targetMps: number;
  maxAccelerationG: number;
  /** The time constant with which the drive closes the last of the gap to its speed. */
  settlingS: number;
}

/** A drive that only pushes, forward, and only as much as it takes to approach its speed. */
export function push(drive: Drive, accelerationMps2: number, contact: Contact): number {
  if (!contact.isPowered) return accelerationMps2;
  const approachMps2 = (drive.targetMps - contact.speedMps) / drive.settlingS;
  const wantedMps2 = Math.min(approachMps2, drive.maxAccelerationG * GRAVITY_MPS2);
  return accelerationMps2 + contact.grip * Math.max(0, wantedMps2 - accelerationMps2);
}

/** Station and brake-run tyres. */
export const tyresAt = (targetMps: number): Drive => ({ targetMps, maxAccelerationG: 0.15, settlingS: 0.4 });
