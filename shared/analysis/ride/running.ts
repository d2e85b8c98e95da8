// The loads and frictions that a train may have to run with.
import type { Train } from '../../dynamics';

/** For cold wheels and warm ones. No measured size of the effect is published, so this one is Camelback's own. */
const FRICTION_FACTORS = { low: 0.85, high: 1.15 };
export const LOADS_PERCENT = { empty: 0, full: 100 };

export interface Running {
  load: keyof typeof LOADS_PERCENT;
  friction: keyof typeof FRICTION_FACTORS;
}

export const trainRunning = (
  train: Train,
  { load, friction }: Running,
): Pick<Train, 'loadPercent' | 'emptySeats' | 'friction'> => ({
  emptySeats: undefined,
  loadPercent: LOADS_PERCENT[load],
  friction: train.friction * FRICTION_FACTORS[friction],
});

/** The train that loses the least speed, and presses hardest on the track. */
export const HEAVIEST: Running = { load: 'full', friction: 'low' };
