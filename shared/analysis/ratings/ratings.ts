// Heuristics, with no physiological standing. docs/analysis.md states the same formulas.
import { sum } from 'd3-array';
import { extremesOf } from '../../core';
import type { Axis, Forces } from '../../dynamics';
import { STEP_S } from '../../dynamics';

export interface Ratings {
  intensity: number;
  excitement: number;
  nausea: number;
}

/** The publicly reported limits for 0.2 s, as distances from sitting still. */
const FULL_STRAIN_G = { pressed: 5, lifted: 3, lateral: 3, launched: 6, braked: 2 };

/** The running intensity of a strain of 1, held. */
const FULL_INTENSITY = 10;
/** The share of the gap that a running value closes in a step: time constants of 0.25 s up and 1.5 s down. */
const RISE = 1 - Math.exp(-STEP_S / 0.25);
const DECAY = 1 - Math.exp(-STEP_S / 1.5);

export const RATING_LABELS: Record<keyof Ratings, string> = {
  excitement: 'Excitement',
  intensity: 'Intensity',
  nausea: 'Nausea',
};
export const RATING_NAMES = Object.keys(RATING_LABELS) as (keyof Ratings)[];
export const RATINGS_CAVEAT = 'Ratings are heuristics for comparing rides. They have no physiological standing.';

export const BANDS = ['Low', 'Medium', 'High', 'Very high', 'Extreme', 'Ultra-extreme'];
export const BAND_WIDTH = 2.56;

export const bandOf = (rating: number): string => BANDS[Math.min(BANDS.length - 1, Math.floor(rating / BAND_WIDTH))];

/** A force as a share of the way from sitting still to its limit. */
export function strainOnAxis(axis: Axis, forceG: number): number {
  if (axis === 'vertical') return (forceG - 1) / (forceG > 1 ? FULL_STRAIN_G.pressed : -FULL_STRAIN_G.lifted);
  if (axis === 'lateral') return Math.abs(forceG) / FULL_STRAIN_G.lateral;
  return forceG / (forceG > 0 ? FULL_STRAIN_G.launched : -FULL_STRAIN_G.braked);
}

/** 0 when sitting still, and 1 at the limit on any one axis. */
export function strainOf({ vertical, lateral, longitudinal }: Forces): Float64Array {
  const strain = new Float64Array(vertical.length);
  for (let step = 0; step < strain.length; step++) {
    const up = strainOnAxis('vertical', vertical[step]);
    const across = strainOnAxis('lateral', lateral[step]);
    const along = strainOnAxis('longitudinal', longitudinal[step]);
    strain[step] = Math.sqrt(up * up + across * across + along * along);
  }
  return strain;
}

/** √∫x² dt, which grows with both size and duration. */
function doseOf(values: Float64Array): number {
  let total = 0;
  for (let step = 0; step < values.length; step++) total += values[step] * values[step];
  return Math.sqrt(total * STEP_S);
}

/** An envelope follower: it tracks a column, times `scale`, quickly upward and slowly downward. */
export function followPeaks(targets: Float64Array, scale = 1): Float64Array {
  const levels = new Float64Array(targets.length);
  let level = scale * targets[0];
  for (let step = 0; step < levels.length; step++) {
    const gap = scale * targets[step] - level;
    level += gap * (gap > 0 ? RISE : DECAY);
    levels[step] = level;
  }
  return levels;
}

export interface Intensity {
  /** Ten times the strain, through `followPeaks`. */
  running: Float64Array;
  /** The total is the sum of these: one for the hardest moment, and one for how much there is for how long. */
  terms: { peak: number; dose: number };
  total: number;
}

export function intensityOf(filtered: Forces): Intensity {
  const strain = strainOf(filtered);
  const running = followPeaks(strain, FULL_INTENSITY);
  const terms = { peak: 0.65 * extremesOf(running).max, dose: 1.2 * doseOf(strain) };
  return { running, terms, total: terms.peak + terms.dose };
}

export interface RatedRide {
  intensity: number;
  maxSpeedMps: number;
  /** 1 at each step of airtime. */
  airborne: Float64Array;
  airtimeS: number;
  inversions: number;
  lateralG: Float64Array;
  rollRateDps: Float64Array;
  /** Of a spinning car against its chassis, positive to the left. */
  spinRateDps?: Float64Array;
}

export function excitementTerms(
  ride: RatedRide,
): Record<'force' | 'speed' | 'airtime' | 'inversions' | 'excess', number> {
  const thrills = {
    force: 0.3 * Math.min(ride.intensity, 8),
    speed: 0.08 * ride.maxSpeedMps,
    airtime: 0.7 * Math.sqrt(ride.airtimeS),
    inversions: 0.7 * Math.sqrt(ride.inversions),
  };
  // Force adds to the thrill up to a point, and then takes away from it, until there is none left.
  return { ...thrills, excess: -Math.min(sumOf(thrills), 0.6 * Math.max(0, ride.intensity - 10)) };
}

export function nauseaTerms(ride: RatedRide): Record<'force' | 'lateral' | 'roll' | 'spin' | 'inversions', number> {
  return {
    force: 0.15 * ride.intensity,
    lateral: 0.4 * doseOf(ride.lateralG),
    roll: 0.005 * doseOf(ride.rollRateDps),
    spin: ride.spinRateDps ? 0.005 * doseOf(ride.spinRateDps) : 0,
    inversions: 0.25 * ride.inversions,
  };
}

const sumOf = (terms: Record<string, number>): number => sum(Object.values(terms));

export function ratingsOf(ride: RatedRide): Ratings {
  return { intensity: ride.intensity, excitement: sumOf(excitementTerms(ride)), nausea: sumOf(nauseaTerms(ride)) };
}
