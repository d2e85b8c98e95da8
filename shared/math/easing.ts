import { clamp } from './scalar';

/** A quantity with its first and second derivatives along the track. */
export interface Jet {
  value: number;
  rate: number;
  slope: number;
}

/** A quantity as a function of the distance into a section. */
export type Profile = (distanceM: number) => Jet;

/** 3x² − 2x³: from 0 to 1 with no slope at either end. */
export function smoothstep(fraction: number): number {
  const x = clamp(fraction, 0, 1);
  return x * x * (3 - 2 * x);
}

export const constant =
  (value: number): Profile =>
  () => ({ value, rate: 0, slope: 0 });

export function sum(...profiles: Profile[]): Profile {
  return (distanceM) => {
    const total = { value: 0, rate: 0, slope: 0 };
    for (const profile of profiles) {
      const term = profile(distanceM);
      total.value += term.value;
      total.rate += term.rate;
      total.slope += term.slope;
    }
    return total;
  };
}

/** Changes by `change` over a stretch, as 10x³ − 15x⁴ + 6x⁵, whose rate and slope are 0 at both ends. */
export function easedChange(change: number, startM: number, lengthM: number): Profile {
  if (lengthM <= 0) return constant(0);
  return (distanceM) => {
    const x = clamp((distanceM - startM) / lengthM, 0, 1);
    return {
      value: change * x * x * x * (10 - 15 * x + 6 * x * x),
      rate: (change * 30 * x * x * (1 - x) * (1 - x)) / lengthM,
      slope: (change * 60 * x * (1 - x) * (1 - 2 * x)) / (lengthM * lengthM),
    };
  };
}

/** Changes its *rate* by `rateChange` over a stretch, as a smoothstep, and keeps that rate afterwards. */
export function easedRateChange(rateChange: number, startM: number, lengthM: number): Profile {
  if (lengthM <= 0) return constant(0);
  return (distanceM) => {
    const x = clamp((distanceM - startM) / lengthM, 0, 1);
    const beyondM = Math.max(0, distanceM - startM - lengthM);
    return {
      value: rateChange * (lengthM * x * x * x * (1 - x / 2) + beyondM),
      rate: rateChange * smoothstep(x),
      slope: (rateChange * 6 * x * (1 - x)) / lengthM,
    };
  };
}

/** Starts at 0 with the given rate and slope, and has died away, rate and slope too, after `lengthM`. */
export function fadingKick(rate: number, slope: number, lengthM: number): Profile {
  // Two quintic Hermite bases: x − 6x³ + 8x⁴ − 3x⁵ for the rate, (x² − 3x³ + 3x⁴ − x⁵)/2 for the slope.
  const c1 = rate * lengthM;
  const c2 = (slope * lengthM * lengthM) / 2;
  const c3 = -6 * c1 - 3 * c2;
  const c4 = 8 * c1 + 3 * c2;
  const c5 = -3 * c1 - c2;
  return (distanceM) => {
    const x = clamp(distanceM / lengthM, 0, 1);
    return {
      value: x * (c1 + x * (c2 + x * (c3 + x * (c4 + x * c5)))),
      rate: (c1 + x * (2 * c2 + x * (3 * c3 + x * (4 * c4 + x * 5 * c5)))) / lengthM,
      slope: (2 * c2 + x * (6 * c3 + x * (12 * c4 + x * 20 * c5))) / (lengthM * lengthM),
    };
  };
}

/** A place, and the rate there in any unit. */
export type RateKnot = readonly [at: number, rate: number];

/** Changes by `change` in all, at a rate that eases from knot to knot. The first and last rates must be 0. */
export function throughRates(change: number, knotsM: readonly RateKnot[]): Profile {
  const legs = knotsM.slice(1).map(([endM, endRate], index) => {
    const [startM, startRate] = knotsM[index];
    return { startM, endM, startRate, endRate, before: 0 };
  });
  let total = 0;
  for (const leg of legs) {
    leg.before = total;
    total += ((leg.startRate + leg.endRate) / 2) * (leg.endM - leg.startM);
  }
  const scale = change / total;
  const pieces = legs
    .filter((leg) => leg.endM > leg.startM)
    .map((leg) => ({
      ...leg,
      easing: easedRateChange(scale * (leg.endRate - leg.startRate), leg.startM, leg.endM - leg.startM),
    }));
  return (distanceM) => {
    const piece = pieces.find(({ endM }) => distanceM < endM);
    if (!piece || distanceM < piece.startM) return { value: piece ? 0 : change, rate: 0, slope: 0 };
    const jet = piece.easing(distanceM);
    jet.value += scale * (piece.before + piece.startRate * (distanceM - piece.startM));
    jet.rate += scale * piece.startRate;
    return jet;
  };
}
