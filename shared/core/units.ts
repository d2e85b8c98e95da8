/** Standard gravity, which is also the unit "g" of every force that a rider feels. */
export const GRAVITY_MPS2 = 9.80665;

export const KMH_PER_MPS = 3.6;

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;

export type Unit =
  | 'm'
  | 'm/s'
  | '°'
  | '°/s'
  | '°/m'
  | '%'
  | 'g'
  | '1/m'
  | '1/s'
  | 'N·m·s'
  | 's'
  | 'h'
  | 'kg'
  | 'kN'
  | 'MW'
  | 'cm'
  | 'kg/m³'
  | 'J'
  | '';

export type ShownUnit = Unit | 'g/s' | 'km' | 'km²' | 'mm' | 'm³' | 'N' | 't' | 'MPa';
