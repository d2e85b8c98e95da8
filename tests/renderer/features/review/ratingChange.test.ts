import { expect, test } from 'vitest';
import { afterSample, NO_CHANGE } from '../../../../renderer/features/review/ratingChange';

const sample = (intensity, others = {}) => ({
  ratings: { intensity, excitement: 5, nausea: 2 },
  serial: 1,
  row: 3,
  seat: null,
  seatCount: 12,
  isSettled: true,
  ...others,
});
const dragged = (intensity) => sample(intensity, { isSettled: false });

test.each([
  ['a design that was just opened has none', [sample(4)], undefined],
  ['an edit gives the difference', [sample(4), sample(6), sample(5)], -1],
  ['another row is no edit', [sample(4), sample(7, { row: 1 })], undefined],
  ['another seat keeps the last change', [sample(4), sample(6), sample(9, { seat: 1 })], 2],
  ['an edit is measured in the row on show', [sample(4), sample(7, { row: 1 }), sample(8, { row: 1 })], 1],
  ['a longer train is an edit, though it moves the middle row', [sample(4), sample(5, { row: 4, seatCount: 16 })], 1],
  ['the same track, ridden again, keeps the last change', [sample(4), sample(6), sample(6)], 2],
  ['an edit that changes no rating shows none', [sample(4), sample(6), sample(6, { track: {} })], undefined],
  ['a drag is measured from where it began', [sample(4), dragged(5), dragged(7), sample(7)], 3],
  ['a cancelled drag leaves no trace', [sample(4), sample(6), dragged(9), sample(6)], 2],
  ['another design starts afresh', [sample(4), sample(6), sample(9, { serial: 2 })], undefined],
])('%s', (_, readings, change) => {
  expect(readings.reduce(afterSample, NO_CHANGE).shown?.intensity).toBe(change);
});
