import { expect, test } from 'vitest';
import { suits } from '../../../../renderer/view/plots/steadyScales';

const held = { from: -1, to: 5 };

test.each([
  ['holds for a ride that is a little milder', { from: -1, to: 4 }, true],
  ['gives way to one that passes its top', { from: -1, to: 5.1 }, false],
  ['gives way to one that passes its foot', { from: -1.1, to: 4 }, false],
  ['gives way to one that would look flat on it', { from: 0, to: 1.5 }, false],
])('in a drag, an axis %s', (_, wanted, isKept) => {
  expect(suits(held, wanted)).toBe(isKept);
});
