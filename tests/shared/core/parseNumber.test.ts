import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from '../../../shared/core/parseNumber';
import { parseClock, withoutRollovers } from '../../../shared/formats/tables/clocks';

const LOCALES = 'en en-IN en-SE sv fi uk sl se fr de de-CH el he ar-EG ar-MA fa ps ckb bn mr my dz ff-Adlm'.split(' ');

test('a decimal is read to the last bit as JavaScript reads it', () => {
  const isExact = fc.property(fc.stringMatching(/^-?\d{1,9}(\.\d{0,12})?([eE][-+]?\d{1,2})?$/), (cell) => {
    expect(parseNumber(cell, '.')).toBe(Number(cell));
    expect(parseNumber(cell.replace('.', ','), ',')).toBe(Number(cell));
  });
  fc.assert(isExact, { seed: 3, numRuns: 1000 });
});

test.each(LOCALES)('a number is read as the locale %s writes it', (locale) => {
  for (const notation of ['standard', 'scientific', 'engineering']) {
    const format = new Intl.NumberFormat(locale, { notation, maximumSignificantDigits: 12 });
    const mark = format.format(1.5).includes(',') ? ',' : '.';
    for (const value of [0, -0.00123, 9.80665, -1234567.5]) expect(parseNumber(format.format(value), mark)).toBe(value);
  }
});

test.each([
  ['(1,234.5)', -1234.5],
  ['2.5-', -2.5],
  ['1.5 × 10⁻³', 0.0015],
])('%s is %d', (cell, value) => expect(parseNumber(cell, '.')).toBe(value));

test.each([
  '',
  '-',
  '()',
  '1.2.3',
  '1,5',
  '1-2',
  '(-1)',
  '0x10',
  '2x10',
  '1e',
  '1e-',
  '1e2.5',
  '1 2',
  '2026-06-01',
  '∞',
])('%j is no number', (cell) => expect(parseNumber(cell, '.')).toBeNaN());

const FULL = {
  year: 'numeric',
  month: 'numeric',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  second: '2-digit',
};
const inLocale = (locale, options) => {
  const format = new Intl.DateTimeFormat(locale, { ...FULL, fractionalSecondDigits: 3, timeZone: 'UTC', ...options });
  return (date) => format.format(date);
};

test.each([
  ...[...LOCALES, 'ko', 'zh-TW', 'da', 'fr-CA'].map((locale) => [locale, inLocale(locale)]),
  ['a named zone', inLocale('en', { timeZone: 'Asia/Kolkata', timeZoneName: 'short' })],
  ['ISO', (date) => date.toISOString()],
  ['thousandths after a colon', (date) => date.toISOString().slice(11, 23).replace('.', ':')],
  ['minutes and seconds', (date) => date.toISOString().slice(14, 23)],
])('a clock in %s runs on past noon, one o’clock and the new year', (_, write) => {
  for (const start of ['2026-06-01T11:59:59Z', '2026-06-01T12:59:59Z', '2026-12-31T23:59:59Z']) {
    const cells = [0, 625, 1250, 61_000].map((ms) => write(new Date(Date.parse(start) + ms)));
    const timesS = withoutRollovers(Float64Array.from(cells, parseClock), cells[0]);
    expect(
      [...timesS].map((timeS) => timeS - timesS[0]),
      cells[0],
    ).toEqual([0, 0.625, 1.25, 61]);
  }
});
