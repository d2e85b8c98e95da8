import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { layOutHandles } from '../../../../renderer/view/handles/handleLayout';
import { announceFrame } from '../../../../renderer/view/viewport/screen';

test.each([
  ['right', 30],
  ['left', -30],
])('a handle behind the camera and to its %s waits at that edge', (_side, xM) => {
  // The camera is at the origin, and looks along −z.
  announceFrame(new PerspectiveCamera(45, 800 / 500, 1, 1000), 800, 500);
  const spec = { anchor: new Vector3(xM, 0, 100), direction: new Vector3(0, 1, 0), field: { unit: 'm' } };
  const [{ knob }] = layOutHandles([spec], { width: 800, height: 500, taken: [] });
  const fromMiddlePx = knob.x - 400;
  expect(Math.sign(fromMiddlePx)).toBe(Math.sign(xM));
  expect(Math.abs(fromMiddlePx)).toBeGreaterThan(360);
  expect(Math.abs(fromMiddlePx)).toBeLessThan(400);
});
