import { expect, test } from 'vitest';
import {
  bendOutline,
  blendShapes,
  fittingFactorOf,
  shapesAt,
} from '../../../../renderer/features/structure/deflection';

/** Four nodes in a row, a metre apart. */
const OUTLINE = {
  placesM: Float32Array.of(0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0),
  ends: Uint32Array.of(0, 1, 1, 2, 2, 3),
};

const sagging = (frontM, speedMps, node, sagM) => ({
  frontM,
  speedMps,
  nodes: Uint32Array.of(node),
  movesM: Float32Array.of(0, -sagM, 0),
});

function movesAt(shapes, frontM, speedMps) {
  const movesM = new Float32Array(12).fill(7);
  blendShapes(shapesAt(shapes, frontM, speedMps), movesM);
  return movesM;
}

const sagsAt = (...args) => [...movesAt(...args)].filter((_, at) => at % 3 === 1).map((moveM) => 0 - moveM);

test('blends the shapes either side of the train, and has none where the full train never went', () => {
  const shapes = [sagging(10, 5, 0, 1), sagging(14, 5, 1, 2), sagging(500, 5, 3, 4)];
  expect(sagsAt(shapes, 11, 5)).toEqual([0.75, 0.5, 0, 0]);
  expect(sagsAt(shapes, 15, 5)).toEqual([0, 2, 0, 0]);
  expect(sagsAt(shapes, 250, 5)).toEqual([0, 0, 0, 0]);
  expect(sagsAt(shapes, 500, 5)).toEqual([0, 0, 0, 4]);
});

test('tells a shuttle’s passes of one place apart by its speed', () => {
  const shapes = [sagging(10, 20, 0, 4), sagging(14, 20, 0, 4), sagging(14, -10, 0, 1), sagging(10, -10, 0, 1)];
  expect([19, -9].map((speedMps) => sagsAt(shapes, 12, speedMps)[0])).toEqual([4, 1]);
});

test('draws only the elements that move, enlarged by the factor', () => {
  const segmentsM = new Float32Array(18);
  expect(bendOutline(OUTLINE, movesAt([sagging(0, 0, 3, 1 / 64)], 0, 0), 128, segmentsM)).toBe(1);
  expect([...segmentsM.subarray(0, 6)]).toEqual([2, 0, 0, 3, -2, 0]);
});

test('begins with a factor that draws the greatest move no more than 8 m long', () => {
  expect(fittingFactorOf([sagging(0, 0, 0, 0.001), sagging(4, 0, 1, 0.02)])).toBe(200);
  expect(fittingFactorOf([sagging(0, 0, 0, 5)])).toBe(1);
});
