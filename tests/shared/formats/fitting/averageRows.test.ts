import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { averagedRows } from '../../../../shared/formats/fitting/averageRows';

const RADIUS_M = 5;

const onCircle = (arcM) => ({
  position: new Vector3(Math.cos(arcM / RADIUS_M), 0, Math.sin(arcM / RADIUS_M)).multiplyScalar(RADIUS_M),
  up: new Vector3(0, 1, 0),
});

const rowsEvery = (stepM) => Array.from({ length: 403 }, (_, index) => onCircle(index * stepM));

test('pooled rows stay on a tight circle, where plain means would lie a millimetre inside it', () => {
  const rows = rowsEvery(0.05);
  const pools = averagedRows(rows, 0.375);
  expect(pools.length).toBeLessThan(rows.length / 6);
  expect([pools[0], pools.at(-1)]).toEqual([rows[0], rows.at(-1)]);
  for (const { position } of pools) expect(position.length()).toBeCloseTo(RADIUS_M, 5);
});

test('sparse or uneven rows are left as they are', () => {
  const uneven = rowsEvery(0.05).filter((_, index) => index !== 200);
  for (const rows of [rowsEvery(0.25), uneven]) expect(averagedRows(rows, 0.375)).toBe(rows);
});
