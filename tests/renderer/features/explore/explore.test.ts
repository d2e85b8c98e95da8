import { PerspectiveCamera, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { SnapshotBuffer } from '../../../../renderer/features/explore/snapshots';
import { poseCamera } from '../../../../renderer/view/rideCameras/poseCamera';
import { WORK } from '../../../../shared/host/work/work';
import { FLAT_GROUND } from '../../../../shared/site/ground';
import { designOf, LOSSLESS, straight } from '../../../support/designs';
import { expectNear } from '../../../support/measure';

it('the view moves on evenly between steps that arrive unevenly', () => {
  const snapshotBuffer = new SnapshotBuffer();
  const stepAt = (nowMs) => {
    const { from, to, share } = snapshotBuffer.pairAt(nowMs);
    return from.step + share * (to.step - from.step);
  };
  let [step, drawn] = [0, null];
  for (let nowMs = 100; nowMs < 3000; nowMs += 5) {
    const due = Math.floor(0.06 * nowMs) - step;
    if (due > 0 && nowMs % 25 < 15)
      snapshotBuffer.add(
        Array.from({ length: due }, () => ({ step: ++step, cut: 0 })),
        nowMs,
      );
    if (drawn !== null) expectNear(stepAt(nowMs) - drawn, 0.3, 0.12);
    drawn = stepAt(nowMs);
  }
});

it('a camera on a car goes with it, and one in the park follows the train', () => {
  const design = designOf([straight(100)], { train: { ...LOSSLESS, cars: 1 }, start: { speedMps: 10 } });
  const { view } = WORK.ride({ design, row: null });
  const camera = new PerspectiveCamera();
  const film = (pinned) => {
    poseCamera(view, 4, { pinned, look: { rightDeg: 0, upDeg: 0 }, rangeFactor: 1, ground: FLAT_GROUND }, camera);
    return [camera.position.toArray(), camera.getWorldDirection(new Vector3()).toArray()];
  };
  const near = (xyz) => xyz.map((value) => expect.closeTo(value, 3));
  const placing = { normal: [0, 1, 0], turnDeg: 90, tiltDeg: 0 };
  // After 4 s the car is 40 m north, on rails 3 m up. Its left is west, and a camera's bracket is 0.3 m long.
  // In the park it is 1.5 m.
  expect(film({ on: 'car', car: 1, pointM: [0.5, 1, 2], ...placing })).toEqual([
    near([-0.5, 4.3, -42]),
    near([1, 0, 0]),
  ]);
  expect(film({ on: 'park', pointM: [30, 2.6, 0], ...placing })).toEqual([near([30, 4.1, 0]), near([-0.6, 0, -0.8])]);
});
