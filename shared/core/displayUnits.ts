// The engine and its files are SI. Only what is shown and typed is converted.

import { clamp, roundTo } from './math/scalar';
import type { Phrase } from './phrase';
import { GRAVITY_MPS2, KMH_PER_MPS, type ShownUnit } from './units';

export const UNIT_SYSTEMS = ['metric', 'imperial'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

export interface Conversion {
  symbol: string;
  /** Shown units in one SI unit. */
  factor: number;
}

const FEET_PER_M = 1 / 0.3048;

const LBF_PER_N = 1 / (0.45359237 * GRAVITY_MPS2);

const CONVERSIONS: Record<UnitSystem, Partial<Record<ShownUnit, Conversion>>> = {
  metric: {
    'm/s': { symbol: 'km/h', factor: KMH_PER_MPS },
    '1/m': { symbol: 'per m', factor: 1 },
    N: { symbol: 'kN', factor: 0.001 },
  },
  imperial: {
    m: { symbol: 'ft', factor: FEET_PER_M },
    km: { symbol: 'mi', factor: 1 / 1.609344 },
    'km²': { symbol: 'mi²', factor: 1 / 1.609344 ** 2 },
    'm/s': { symbol: 'mph', factor: 1 / 0.44704 },
    '1/m': { symbol: 'per ft', factor: 1 / FEET_PER_M },
    '°/m': { symbol: '°/ft', factor: 1 / FEET_PER_M },
    kg: { symbol: 'lb', factor: 1 / 0.45359237 },
    kN: { symbol: 'lbf', factor: 1000 * LBF_PER_N },
    N: { symbol: 'kip', factor: LBF_PER_N / 1000 },
    t: { symbol: 'tons', factor: 1000 / (2000 * 0.45359237) },
    MPa: { symbol: 'ksi', factor: 1000 * LBF_PER_N * 0.0254 ** 2 },
    mm: { symbol: 'in', factor: 1 / 25.4 },
    'm³': { symbol: 'yd³', factor: (FEET_PER_M / 3) ** 3 },
    MW: { symbol: 'hp', factor: (1e6 * LBF_PER_N * FEET_PER_M) / 550 },
    J: { symbol: 'ft·lbf', factor: LBF_PER_N * FEET_PER_M },
    N·m·s: { symbol: 'lbf·ft·s', factor: LBF_PER_N * FEET_PER_M },
    cm: { symbol: 'in', factor: 1 / 2.54 },
    'kg/m³': { symbol: 'lb/ft³', factor: 1 / (0.45359237 * FEET_PER_M ** 3) },
  },
};

/** Up to four significant figures and two decimals, with no zero at the end. */
function decimalsNeeded(shown: number): number {
  const rounded = roundTo(shown, clamp(3 - Math.floor(Math.log10(Math.abs(shown))), 0, 2));
  return [0, 1].find((decimals) => roundTo(rounded, decimals) === rounded) ?? 2;
}

export class Units {
  constructor(private readonly system: UnitSystem) {}

  of(unit: ShownUnit): Conversion {
    return CONVERSIONS[this.system][unit] ?? { symbol: unit, factor: 1 };
  }

  number(value: number, unit: ShownUnit, decimals: number): string {
    return roundTo(value * this.of(unit).factor, decimals)
      .toFixed(decimals)
      .replace('-', '−');
  }

  /** With its unit. */
  format(value: number, unit: ShownUnit, decimals = 0): string {
    const { symbol } = this.of(unit);
    return `${this.number(value, unit, decimals)}${/^(°|%|$)/.test(symbol) ? '' : ' '}${symbol}`;
  }

  word(text: Phrase): string {
    if (typeof text === 'string') return text;
    if (!('unit' in text)) return text.map((part) => this.word(part)).join('');
    const { value, unit, decimals = decimalsNeeded(value * this.of(unit).factor) } = text;
    return this.format(value, unit, decimals);
  }
}

export const UNITS: Record<UnitSystem, Units> = { metric: new Units('metric'), imperial: new Units('imperial') };
