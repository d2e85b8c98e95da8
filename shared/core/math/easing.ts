import { clamp } from './scalar';

/** A quantity with its first and second derivatives along the track. */
export interface Jet {
  value: number;
  rate: number;
  slope: number;
}

/** A quantity as a function of the distance into a section. It may use `out` for its result, or return another. */
export type Profile = (distanceM: number, out?: Jet) => Jet;

export const createJet = (): Jet => ({ value: 0, rate: 0, slope: 0 });

function jet(value: number, rate: number, slope: number, out = createJet()): Jet {
  out.value = value;
  out.rate = rate;
  out.slope = slope;
  return out;
}

/** 3x² − 2x³: from 0 to 1 with no slope at either end. */
export function smoothstep(fraction: number): number {
  const x = clamp(fraction, 0, 1);
  return x * x * (3 - 2 * x);
}

export const constant =
  (value: number): Profile =>
  (_, out) =>
    jet(value, 0, 0, out);

const NOTHING = constant(0);

export function sumOfProfiles(...terms: Profile[]): Profile {
  const profiles = terms.filter((term) => term !== NOTHING);
  if (profiles.length === 1) return profiles[0];
  return (distanceM, out = createJet()) => {
    let value = 0;
    let rate = 0;
    let slope = 0;
    for (const profile of profiles) {
      const term = profile(distanceM, out);
      value += term.value;
      rate += term.rate;
      slope += term.slope;
    }
    return jet(value, rate, slope, out);
  };
}

export const linear =
  (startValue: number, rate: number): Profile =>
  (distanceM, out) =>
    jet(startValue + rate * distanceM, rate, 0, out);

/** Changes by `change` over a stretch, as 10x³ − 15x⁴ + 6x⁵, whose rate and slope are 0 at both ends. */
export function easedChange(change: number, startM: number, lengthM: number): Profile {
  if (lengthM <= 0 || change === 0) return NOTHING;
  return (distanceM, out) => {
    const x = clamp((distanceM - startM) / lengthM, 0, 1);
    const value = change * x * x * x * (10 - 15 * x + 6 * x * x);
    const rate = (change * 30 * x * x * (1 - x) * (1 - x)) / lengthM;
    const slope = (change * 60 * x * (1 - x) * (1 - 2 * x)) / (lengthM * lengthM);
    return jet(value, rate, slope, out);
  };
}

function rateChanged(rateChange: number, lengthM: number, intoM: number, out?: Jet): Jet {
  const x = clamp(intoM / lengthM, 0, 1);
  const beyondM = intoM > lengthM ? intoM - lengthM : 0;
  const value = rateChange * (lengthM * x * x * x * (1 - x / 2) + beyondM);
  const slope = (rateChange * 6 * x * (1 - x)) / lengthM;
  return jet(value, rateChange * smoothstep(x), slope, out);
}

/** Changes its *rate* by `rateChange` over a stretch, as a smoothstep, and keeps that rate afterwards. */
export function easedRateChange(rateChange: number, startM: number, lengthM: number): Profile {
  if (lengthM <= 0 || rateChange === 0) return NOTHING;
  return (distanceM, out) => rateChanged(rateChange, lengthM, distanceM - startM, out);
}

/** Starts at 0 with the given rate and slope, and has died away, rate and slope too, after `lengthM`. */
export function fadingKick(startRate: number, startSlope: number, lengthM: number): Profile {
  // Two quintic Hermite bases: x − 6x³ + 8x⁴ − 3x⁵ for the rate, (x² − 3x³ + 3x⁴ − x⁵)/2 for the slope.
  const c1 = startRate * lengthM;
  const c2 = (startSlope * lengthM * lengthM) / 2;
  const c3 = -6 * c1 - 3 * c2;
  const c4 = 8 * c1 + 3 * c2;
  const c5 = -3 * c1 - c2;
  return (distanceM, out) => {
    const x = clamp(distanceM / lengthM, 0, 1);
    const value = x * (c1 + x * (c2 + x * (c3 + x * (c4 + x * c5))));
    const rate = (c1 + x * (2 * c2 + x * (3 * c3 + x * (4 * c4 + x * 5 * c5)))) / lengthM;
    const slope = (2 * c2 + x * (6 * c3 + x * (12 * c4 + x * 20 * c5))) / (lengthM * lengthM);
    return jet(value, rate, slope, out);
  };
}

/** A place, and the rate there in any unit. */
export type RateKnot = readonly [at: number, rate: number];

/** Changes by `change` in all, at a rate that eases from knot to knot. The first and last rates must be 0. */
export function throughRates(change: number, knotsM: readonly RateKnot[]): Profile {
  let total = 0;
  const legs = knotsM.slice(1).map(([endM, endRate], index) => {
    const [startM, startRate] = knotsM[index];
    const before = total;
    total += ((startRate + endRate) / 2) * (endM - startM);
    return { startM, endM, startRate, endRate, before };
  });
  const scale = change / total;
  const pieces = legs.filter(({ startM, endM }) => endM > startM);
  return (distanceM, out) => {
    let index = 0;
    while (index < pieces.length && distanceM >= pieces[index].endM) index++;
    if (index === pieces.length) return jet(change, 0, 0, out);
    const { startM, endM, startRate, endRate, before } = pieces[index];
    if (distanceM < startM) return jet(0, 0, 0, out);
    const eased = rateChanged(scale * (endRate - startRate), endM - startM, distanceM - startM, out);
    eased.value += scale * (before + startRate * (distanceM - startM));
    eased.rate += scale * startRate;
    return eased;
  };
}
