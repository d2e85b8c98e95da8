import { expect, test } from 'vitest';
import { defaultRangeOn, rangeProblemOf } from '../../../../shared/design/document/deviceRanges';
import { designOf, device, straight } from '../../../support/designs';
import { words } from '../../../support/words';

const { train } = designOf([], { train: { cars: 5, carLengthM: 3 } }).tracks[0];
const SPLINE = { kind: 'spline' };

test('a new device takes all of a piece or a short spline, and room for a train on a long one', () => {
  expect(defaultRangeOn(straight(300), 300, train, 40)).toEqual({});
  expect(defaultRangeOn(SPLINE, 60, train, 40)).toEqual({});
  expect(defaultRangeOn(SPLINE, 1000, train, 412.6)).toEqual({ fromM: 412, toM: 442 });
  expect(defaultRangeOn(SPLINE, 1000, train, 995)).toEqual({ fromM: 970, toM: 1000 });
});

test.each([
  [{ fromM: 72, toM: 70 }, /From must come before To.*from 0 m to 100 m/],
  [{ fromM: 150, toM: 160 }, /does nothing/],
  [{ fromM: 70, toM: 9999 }, /To is past the section’s end/],
  [{ fromM: 10, toM: 40 }, /overlaps the station/],
])('a brake on %o is faulted', (stretch, fault) => {
  const section = straight(100, device('station', { toM: 20 }), device('brake', stretch));
  expect(words(rangeProblemOf(section, 1, 100))).toMatch(fault);
});

test.each([
  { fromM: 20, toM: 100 },
  { fromM: -30, toM: -5 },
])('a brake on %o is sound', (stretch) => {
  const section = straight(100, device('station', { toM: 20 }), device('brake', stretch));
  expect(rangeProblemOf(section, 1, 100)).toBeNull();
});
