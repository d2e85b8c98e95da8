/** Standard gravity, which is also the unit "g" of every force that a rider feels. */
export const GRAVITY_MPS2 = 9.80665;

export const KMH_PER_MPS = 3.6;

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
