import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBareNumbers } from '../../../shared/formats/numbers';

test('a line of bare decimals is read to the last bit as JavaScript reads each', () => {
  const decimals = fc.array(fc.stringMatching(/^-?\d{1,6}(\.\d{0,9})?$/), { minLength: 1 });
  const isExact = fc.property(decimals, (cells) => {
    expect(parseBareNumbers(cells.join(','), ',', '.')).toEqual(cells.map(Number));
    expect(parseBareNumbers(cells.join(';').replaceAll('.', ','), ';', ',')).toEqual(cells.map(Number));
  });
  fc.assert(isExact, { seed: 3, numRuns: 300 });
});

test.each(['1;;2', '1;-', '1.2.3', '1e3', '1; 2', '"1"', '1,5', '1-2', '0.1234567890123456'])(
  '%s is left to the full reader',
  (line) => expect(parseBareNumbers(line, ';', '.')).toBeNull(),
);
