// The engine and its files are SI. Only what is shown and typed is converted.
import type { Unit } from '../design/fields';
import { roundTo } from '../math/scalar';
import { KMH_PER_MPS } from '../units';

export const UNIT_SYSTEMS = ['metric', 'imperial'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

export type ShownUnit = Unit | '°/s' | 'g/s';

export interface Conversion {
  symbol: string;
  /** Shown units in one SI unit. */
  factor: number;
}

const FEET_PER_M = 1 / 0.3048;

const CONVERSIONS: Record<UnitSystem, Partial<Record<ShownUnit, Conversion>>> = {
  metric: { 'm/s': { symbol: 'km/h', factor: KMH_PER_MPS }, '1/m': { symbol: 'per m', factor: 1 } },
  imperial: {
    m: { symbol: 'ft', factor: FEET_PER_M },
    'm/s': { symbol: 'mph', factor: 1 / 0.44704 },
    '1/m': { symbol: 'per ft', factor: 1 / FEET_PER_M },
    '°/m': { symbol: '°/ft', factor: 1 / FEET_PER_M },
    kg: { symbol: 'lb', factor: 1 / 0.45359237 },
    cm: { symbol: 'in', factor: 1 / 2.54 },
    'kg/m³': { symbol: 'lb/ft³', factor: 1 / (0.45359237 * FEET_PER_M ** 3) },
  },
};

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

  /** Restates the lengths and speeds in a message from the engine, leaving quoted names alone. */
  restate(message: string): string {
    if (this.system === 'metric') return message;
    return message.replace(/“[^”]*”|(\d+(?:\.\d+)?) (m|km\/h)\b/g, (whole, digits?: string, symbol?: string) => {
      if (digits === undefined) return whole;
      const decimals = digits.includes('.') ? 1 : 0;
      return symbol === 'm'
        ? this.format(Number(digits), 'm', decimals)
        : this.format(Number(digits) / KMH_PER_MPS, 'm/s', decimals);
    });
  }
}

export const UNITS: Record<UnitSystem, Units> = { metric: new Units('metric'), imperial: new Units('imperial') };
