import { PerspectiveCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { MIN_DISTANCE_M } from '../../../../renderer/view/viewport/cameraStore';
import { FIELD_OF_VIEW_DEG } from '../../../../renderer/view/viewport/framing';
import { zoomedAbout } from '../../../../renderer/view/viewport/wheelZoom';

function placeOnScreen(point, { target, toEye, distanceM }) {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1);
  camera.position.copy(target).addScaledVector(toEye, distanceM);
  camera.lookAt(target);
  camera.updateMatrixWorld();
  const { x, y } = point.clone().project(camera);
  return { right: x, up: y };
}

it.each([
  [0.5, 150],
  [2, 600],
  [1e-4, MIN_DISTANCE_M],
])('keeps what is under the pointer there, in a zoom by %f from 300 m', (factor, distanceM) => {
  const pose = { target: new Vector3(5, 10, -20), toEye: new Vector3(0, 0.6, 0.8), distanceM: 300 };
  const point = new Vector3(40, 24, -18).add(pose.target);
  const { right, up } = placeOnScreen(point, pose);
  const zoomed = zoomedAbout(pose, factor, { right, up });
  expect(zoomed.distanceM).toBe(distanceM);
  expect(placeOnScreen(point, zoomed)).toEqual({ right: expect.closeTo(right, 6), up: expect.closeTo(up, 6) });
});
