import { expect, test } from 'vitest';
import { afterReading, NO_CHANGE } from '../../../../renderer/features/review/ratingChange';

const reading = (intensity, others = {}) => ({
  ratings: { intensity, excitement: 5, nausea: 2 },
  serial: 1,
  row: 3,
  seat: null,
  seatCount: 12,
  isSettled: true,
  ...others,
});
const dragged = (intensity) => reading(intensity, { isSettled: false });

test.each([
  ['a design that was just opened has none', [reading(4)], undefined],
  ['an edit gives the difference', [reading(4), reading(6), reading(5)], -1],
  ['another row is no edit', [reading(4), reading(7, { row: 1 })], undefined],
  ['another seat keeps the last change', [reading(4), reading(6), reading(9, { seat: 1 })], 2],
  ['an edit is measured in the row on show', [reading(4), reading(7, { row: 1 }), reading(8, { row: 1 })], 1],
  ['a longer train is an edit, though it moves the middle row', [reading(4), reading(5, { row: 4, seatCount: 16 })], 1],
  ['the same track, ridden again, keeps the last change', [reading(4), reading(6), reading(6)], 2],
  ['an edit that changes no rating shows none', [reading(4), reading(6), reading(6, { track: {} })], undefined],
  ['a drag is measured from where it began', [reading(4), dragged(5), dragged(7), reading(7)], 3],
  ['a cancelled drag leaves no trace', [reading(4), reading(6), dragged(9), reading(6)], 2],
  ['another design starts afresh', [reading(4), reading(6), reading(9, { serial: 2 })], undefined],
])('%s', (_, readings, change) => {
  expect(readings.reduce(afterReading, NO_CHANGE).shown?.intensity).toBe(change);
});
