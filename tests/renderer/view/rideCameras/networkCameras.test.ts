import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { trainPosesAt } from '../../../../renderer/view/scene/train/trainPoses';
import { frameBehind } from '../../../../shared/dynamics';
import { Frame } from '../../../../shared/geometry';
import { cameraAt } from '../../../support/cameras';
import { expectNear, maxOf } from '../../../support/measure';
import { backwardsRide, dropRide, swingRide, tiltRide, turntableRide } from '../../../support/movingRides';
import { timesOf, viewOf } from '../../../support/views';

const G = 9.80665;
const UNCHECKED = { checks: 'none' };
const ON_CAR = { on: 'car', car: 1, pointM: [0, 1, 1], normal: [0, 1, 0], turnDeg: 0, tiltDeg: 0 };

const aheadOf = (camera) => new Vector3(0, 0, -1).applyQuaternion(camera.quaternion);

function moveOf({ moves }, train = 0) {
  const { startStep, endStep } = moves.carriages.find((move) => move.train === train);
  return { startS: startStep / 60, endS: endStep / 60 };
}

const risingMps2 = (heightAt, timeS) => 100 * (heightAt(timeS - 0.1) - 2 * heightAt(timeS) + heightAt(timeS + 0.1));

describe('on a drop track', () => {
  const view = viewOf(dropRide({ trains: 2 }), UNCHECKED);
  const { startS } = moveOf(view);

  it.each([{}, { hasLevelHorizon: true }, { camera: 'chase' }, { pinned: ON_CAR }])('%o falls freely', (viewpoint) => {
    const heightAt = (timeS) => cameraAt(view, startS + timeS, viewpoint).position.y;
    for (const timeS of [0.305, 0.5, 0.66]) expectNear(risingMps2(heightAt, timeS), -G, 1e-2);
  });

  it('every train falls in its turn', () => {
    const other = moveOf(view, 1);
    const heightAt = (timeS) => frameBehind(view.bones, trainPosesAt(view, timeS)[1], 0, new Frame()).position.y;
    expectNear(risingMps2(heightAt, other.startS + 0.5), -G, 1e-2);
  });
});

it.each([
  ['tips with a tilt track', tiltRide, 30],
  ['turns with a turntable', turntableRide, 90],
])('a rider %s', (_, design, angleDeg) => {
  const view = viewOf(design(), UNCHECKED);
  const { startS, endS } = moveOf(view);
  const [first, middle, last] = [startS, (startS + endS) / 2, endS].map((timeS) => cameraAt(view, timeS).quaternion);
  expectNear(first.angleTo(middle), (angleDeg * Math.PI) / 360, 1e-3);
  expectNear(first.angleTo(last), (angleDeg * Math.PI) / 180, 1e-3);
});

describe.each([
  ['a drop track', dropRide],
  ['a swing launch', swingRide],
  ['a backwards stretch', backwardsRide],
])('through %s', (_, design) => {
  const view = viewOf(design({ trains: 2 }), UNCHECKED);
  // Off the 60 Hz steps, as a display's frames are.
  const timesS = timesOf(view, 71);
  const longestStrideOf = (places) => maxOf(places.slice(1).map((place, index) => place.distanceTo(places[index])));
  const topStrideM = Math.max(8, maxOf(view.channels.speed.map(Math.abs))) / 71;

  it('no train jumps', () => {
    const poses = timesS.map((timeS) => trainPosesAt(view, timeS));
    expect(poses[0]).toHaveLength(2);
    for (const train of [0, 1]) {
      const places = poses.map((each) => frameBehind(view.bones, each[train], 2.5, new Frame()).position);
      expect(longestStrideOf(places)).toBeLessThan(1.05 * topStrideM);
    }
  });

  it.each([{ hasLevelHorizon: true }, { camera: 'chase' }, { camera: 'orbit' }])('%o never jumps', (viewpoint) => {
    const cameras = timesS.map((timeS) => cameraAt(view, timeS, viewpoint));
    expect(longestStrideOf(cameras.map(({ position }) => position))).toBeLessThan(2 * topStrideM);
    expect(longestStrideOf(cameras.map(aheadOf))).toBeLessThan(0.05);
  });
});
