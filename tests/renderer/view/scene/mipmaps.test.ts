import { expect, test } from 'vitest';
import { mipmapsOf } from '../../../../renderer/view/scene/graphics/mipmaps';

/** Red rises by 20 a column, and green by 100 a row. A ramp's mean over a block is its value in the middle. */
function ramps(width, height) {
  const pixelAt = (pixel) => [20 * (pixel % width), 100 * Math.floor(pixel / width), 7, 255];
  const bytes = Array.from({ length: width * height }, (_, pixel) => pixelAt(pixel)).flat();
  return { data: new Uint8ClampedArray(bytes), width, height };
}

test('each smaller copy holds the means of the blocks that it stands for, down to one pixel', () => {
  const levels = mipmapsOf(ramps(8, 2));
  expect(levels.map(({ width, height }) => `${width}×${height}`)).toEqual(['8×2', '4×1', '2×1', '1×1']);
  expect([...levels[1].data]).toEqual([10, 50, 90, 130].flatMap((red) => [red, 50, 7, 255]));
  expect([...levels[3].data]).toEqual([70, 50, 7, 255]);
});

test('rows are kept apart', () => {
  const tall = { width: 2, height: 4, data: new Uint8ClampedArray(32).map((_, byte) => 40 * Math.floor(byte / 8)) };
  expect([...mipmapsOf(tall)[1].data]).toEqual([20, 20, 20, 20, 100, 100, 100, 100]);
});
