// Heuristics, with no physiological standing. docs/physics.md states the same formulas.
import { extremesOf } from '../math/scalar';
import { STEP_S } from '../ride/clock';
import type { Axis, Forces } from '../ride/seatForces';

export interface Ratings {
  intensity: number;
  excitement: number;
  nausea: number;
}

/** The publicly reported limits for 0.2 s, as distances from sitting still. */
const FULL_STRAIN_G = { pressed: 5, lifted: 3, lateral: 3, launched: 6, braked: 2 };
const RISE_S = 0.25;
const DECAY_S = 1.5;

const BANDS = ['Low', 'Medium', 'High', 'Very high', 'Extreme', 'Ultra-extreme'];
const BAND_WIDTH = 2.56;

export const bandOf = (rating: number): string => BANDS[Math.min(BANDS.length - 1, Math.floor(rating / BAND_WIDTH))];

/** A force as a share of the way from sitting still to its limit. */
export function strainOnAxis(axis: Axis, forceG: number): number {
  if (axis === 'vertical') return (forceG - 1) / (forceG > 1 ? FULL_STRAIN_G.pressed : -FULL_STRAIN_G.lifted);
  if (axis === 'lateral') return Math.abs(forceG) / FULL_STRAIN_G.lateral;
  return forceG / (forceG > 0 ? FULL_STRAIN_G.launched : -FULL_STRAIN_G.braked);
}

/** 0 when sitting still, and 1 at the limit on any one axis. */
function strainOf({ vertical, lateral, longitudinal }: Forces): Float64Array {
  return vertical.map((verticalG, step) =>
    Math.hypot(
      strainOnAxis('vertical', verticalG),
      strainOnAxis('lateral', lateral[step]),
      strainOnAxis('longitudinal', longitudinal[step]),
    ),
  );
}

/** √∫x² dt, which grows with both size and duration. */
function doseOf(values: Float64Array): number {
  return Math.sqrt(values.reduce((total, value) => total + value * value, 0) * STEP_S);
}

export interface Intensity {
  /** Ten times the strain, followed quickly upward and slowly downward. */
  running: Float64Array;
  total: number;
}

export function intensityOf(filtered: Forces): Intensity {
  const strain = strainOf(filtered);
  const rise = 1 - Math.exp(-STEP_S / RISE_S);
  const decay = 1 - Math.exp(-STEP_S / DECAY_S);
  let level = 10 * strain[0];
  const running = strain.map((value) => {
    level += (10 * value - level) * (10 * value > level ? rise : decay);
    return level;
  });
  return { running, total: 0.65 * extremesOf(running).max + 1.2 * doseOf(strain) };
}

export interface RatedRide {
  intensity: number;
  maxSpeedMps: number;
  airtimeS: number;
  inversions: number;
  lateralG: Float64Array;
  rollRateDps: Float64Array;
}

export function ratingsOf(ride: RatedRide): Ratings {
  const { intensity } = ride;
  // Force adds to the thrill up to a point, and then takes away from it.
  const thrillOfForce = 0.3 * Math.min(intensity, 8) - 0.6 * Math.max(0, intensity - 10);
  const thrillOfMotion = 0.08 * ride.maxSpeedMps + 0.7 * Math.sqrt(ride.airtimeS) + 0.7 * Math.sqrt(ride.inversions);
  return {
    intensity,
    excitement: Math.max(0, thrillOfForce + thrillOfMotion),
    nausea: 0.15 * intensity + 0.4 * doseOf(ride.lateralG) + 0.005 * doseOf(ride.rollRateDps) + 0.25 * ride.inversions,
  };
}
