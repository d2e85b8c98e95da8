// Text whose lengths and speeds are kept as numbers, so that it can be shown in whatever units the reader has chosen.
import type { ShownUnit } from './units';

/** In SI. Without `decimals`, it has as few as it needs. */
export interface Quantity {
  value: number;
  unit: ShownUnit;
  decimals?: number;
}

/** Plain data, which can pass between threads. `Units.word` turns it into a string. */
export type Phrase = string | Quantity | readonly Phrase[];

const isText = (part: Phrase): part is string => typeof part === 'string';

/** Text with no quantity in it stays a plain string. */
const joined = (parts: Phrase[]): Phrase => (parts.every(isText) ? parts.join('') : parts);

/** A template's tag: phrase`It stalls at ${metres(120)}.` */
export function phrase(texts: TemplateStringsArray, ...parts: (Phrase | number)[]): Phrase {
  const between = parts.map((part) => (typeof part === 'number' ? String(part) : part));
  return joined(texts.flatMap((text, index) => [text, between[index] ?? '']));
}

export const metres = (value: number, decimals?: number): Quantity => ({ value, unit: 'm', decimals });

export const kilometres = (lengthM: number): Quantity => ({ value: lengthM / 1000, unit: 'km' });

export const speed = (speedMps: number): Quantity => ({ value: speedMps, unit: 'm/s', decimals: 0 });

/** One after another, with a space between. Those that are missing are left out. */
export function sentences(...all: (Phrase | null | undefined | false)[]): Phrase {
  const present = all.filter((one): one is Phrase => Boolean(one));
  return joined(present.flatMap((one, index) => (index > 0 ? [' ', one] : [one])));
}

/** Without repeats. */
export const distinct = (phrases: readonly Phrase[]): Phrase[] => [
  ...new Map(phrases.map((one) => [JSON.stringify(one), one])).values(),
];
