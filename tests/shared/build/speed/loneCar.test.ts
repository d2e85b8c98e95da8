import { expect, test } from 'vitest';
import { designOf, device, straight } from '../../../support/designs';
import { feltIn, force, keys } from '../../../support/forceSections';

const LOSSY_CAR = { cars: 1, rowsPerCar: 1, heartlineM: 1.1, frictionModel: 'load', friction: 0.03, dragPerM: 1e-3 };

const heldTurn = (over, scale) =>
  force({
    over,
    verticalG: keys([scale, 2], [4 * scale, 2]),
    lateralG: keys([scale, 0]),
    rollRate: keys([scale / 2, 130 / scale], [scale, 0]),
  });
const hold = () => force({ verticalG: keys([2, 2]), lateralG: keys([2, 0]), rollRate: keys([2, 0]) });

// Force goes as the square of speed, so a pace that missed any of the losses would show here.
test.each([
  ['time', 1],
  ['distance', 28],
])('a lone car that loses speed still feels its curves over %s, section after section', (over, scale) => {
  const launch = straight(80, device('launch', { speedMps: 30 }));
  const sections = [launch, straight(10), heldTurn(over, scale), hold(), hold(), straight(10)];
  const design = designOf(sections, { train: LOSSY_CAR, start: { speedMps: 20, yM: 60 } });
  for (const index of [3, 4]) {
    const { vertical, lateral } = feltIn(design, index, 1);
    expect(vertical.length).toBeGreaterThan(100);
    expect(Math.max(...vertical.map((forceG) => Math.abs(forceG - 2)))).toBeLessThan(0.002);
    expect(Math.max(...lateral.map(Math.abs))).toBeLessThan(0.002);
  }
});
