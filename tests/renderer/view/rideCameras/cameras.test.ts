import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { frontAt } from '../../../../renderer/state/results/sampling';
import { poseRider } from '../../../../renderer/view/rideCameras/riderPose';
import { createDesign } from '../../../../shared/design/document/design';
import { Ground } from '../../../../shared/site/ground';
import { cameraAt } from '../../../support/cameras';
import { designOf, frameOf, LOSSLESS, section, straight } from '../../../support/designs';
import { expectNear, maxOf, minOf } from '../../../support/measure';
import { stored } from '../../../support/park';
import { coast, planarTrack } from '../../../support/planarTrack';
import { timesOf, viewOf, viewOfReport } from '../../../support/views';

const DEGREE = Math.PI / 180;

function eyesAt(view, timeS, { seat = null, isLevel = false } = {}) {
  const camera = new PerspectiveCamera();
  poseRider(view, timeS, seat, camera, isLevel);
  return camera;
}

const axisOf = (camera, x, y, z) => new Vector3(x, y, z).applyQuaternion(camera.quaternion);
const aheadOf = (camera) => axisOf(camera, 0, 0, -1);
const upOf = (camera) => axisOf(camera, 0, 1, 0);
const rightOf = (camera) => axisOf(camera, 1, 0, 0);
const turnsOf = (cameras) =>
  cameras.slice(1).map((camera, index) => camera.quaternion.angleTo(cameras[index].quaternion));
const totalOf = (values) => values.reduce((total, value) => total + value, 0);

const through = (element, speedMps) =>
  viewOf(
    designOf([straight(20), element, straight(20)], { train: { ...LOSSLESS, cars: 1 }, start: { speedMps, yM: 10 } }),
  );

describe('a circular loop of radius 10 m', () => {
  const view = viewOfReport(
    coast(
      planarTrack(20 * Math.PI, () => 0.1),
      24,
    ),
  );

  it.each([false, true])('turns the rider about its centre, with a level horizon: %s', (isLevel) => {
    // Off the 60 Hz steps, as a display's frames are.
    for (const timeS of timesOf(view, 144)) {
      const angle = frontAt(view, timeS) / 10;
      const eyes = eyesAt(view, timeS, { isLevel });
      expectNear(aheadOf(eyes).distanceTo(new Vector3(0, Math.sin(angle), Math.cos(angle))), 0, 1e-4);
      expectNear(upOf(eyes).distanceTo(new Vector3(0, Math.cos(angle), -Math.sin(angle))), 0, 1e-4);
      expectNear(eyes.position.distanceTo(new Vector3(0, 10, 0)), 10 - 0.42, 1e-3);
    }
  });

  it('never rolls the chase camera out of the plane of the loop', () => {
    for (const timeS of timesOf(view)) expectNear(rightOf(cameraAt(view, timeS, { camera: 'chase' })).x, -1, 1e-6);
  });
});

describe('a heartline roll', () => {
  const view = through(section('heartlineRoll'), 15);

  it('turns the rider once round, a little in each step', () => {
    const cameras = timesOf(view).map((timeS) => eyesAt(view, timeS));
    expectNear(totalOf(turnsOf(cameras)), 2 * Math.PI, 0.15);
    expect(maxOf(turnsOf(cameras))).toBeLessThan(6 * DEGREE);
    expect(minOf(cameras.map((camera) => upOf(camera).y))).toBeLessThan(-0.99);
  });

  it.each([{ hasLevelHorizon: true }, { camera: 'chase' }])('leaves the view upright with %o', (viewpoint) => {
    for (const timeS of timesOf(view)) {
      const camera = cameraAt(view, timeS, viewpoint);
      expectNear(rightOf(camera).y, 0, 0.03);
      expect(upOf(camera).y).toBeGreaterThan(0.9);
    }
  });
});

it('brings a level horizon out of an Immelmann upright', () => {
  const view = through(section('immelmann'), 28);
  expect(view.summary.outcome).toBe('completed');
  expectNear(upOf(eyesAt(view, view.summary.durationS, { isLevel: true })).y, 1, 0.01);
});

describe.each(['firecrest', 'nightjar', 'pendulum', 'plumb-line', 'slingshot'])('on %s', (stem) => {
  const view = viewOf(stored(stem));

  // A flip is half a turn within a step or two. Track itself turns at up to about 4° a step.
  it.each([{}, { hasLevelHorizon: true }, { camera: 'chase' }, { camera: 'orbit' }])('%o never flips', (viewpoint) => {
    const cameras = timesOf(view).map((timeS) => cameraAt(view, timeS, viewpoint));
    expect(maxOf(turnsOf(cameras))).toBeLessThan(6 * DEGREE);
  });

  it('trackside cameras stand on hills, clear of the track, with the train in view', () => {
    const ground = new Ground({ ...createDesign('Hills').site.terrain, landform: 'hills' });
    const rails = Array.from({ length: view.bones.lengthM }, (_, atM) => frameOf(view, atM).position.setY(0));
    const spots = new Set();
    for (const timeS of timesOf(view, 1)) {
      const camera = cameraAt(view, timeS, { camera: 'trackside', ground });
      const foot = camera.position.clone().setY(0);
      const middleCar = frameOf(view, frontAt(view, timeS) - (view.train.cars * view.train.carLengthM) / 2);
      const onScreen = middleCar.position.project(camera);
      expectNear(ground.clearanceOf(camera.position), 2, 0.5);
      expect(minOf(rails.map((rail) => rail.distanceTo(foot)))).toBeGreaterThan(6);
      expect(Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y), onScreen.z)).toBeLessThan(1);
      spots.add(foot.toArray().join());
    }
    expect(spots.size).toBeGreaterThan(3);
  });
});

it.each(['rider', 'chase', 'trackside', 'orbit'])('the %s camera does not depend on where it has been', (name) => {
  const design = stored('firecrest');
  const [played, jumped] = [viewOf(design), viewOf(design)];
  const camera = new PerspectiveCamera(50, 16 / 9);
  for (const timeS of timesOf(played, 2)) cameraAt(played, timeS, { camera: 'chase' }, camera);
  cameraAt(played, 47.3, { camera: name }, camera);
  const fresh = cameraAt(jumped, 47.3, { camera: name });
  expect([camera.matrixWorld, camera.fov]).toEqual([fresh.matrixWorld, fresh.fov]);
});

describe('on straight track heading north', () => {
  const design = designOf([straight(80)], { train: { cars: 4, carLengthM: 2, seatsPerRow: 2 } });
  const view = viewOf(design, { row: 1 });

  it('seats the first rider on the west side, and the third row two cars back', () => {
    const middle = eyesAt(view, 1).position;
    expectNear(eyesAt(view, 1, { seat: 0 }).position.x - middle.x, -0.28, 1e-5);
    expectNear(eyesAt(viewOf(design, { row: 3 }), 1).position.z - middle.z, 4, 1e-4);
  });

  it('looks east when the rider looks right', () => {
    expect(aheadOf(cameraAt(view, 1, { look: { rightDeg: 90, upDeg: 0 } })).x).toBeGreaterThan(0.99);
  });

  it.each([16 / 9, 9 / 16])('spans the field of view from corner to corner at an aspect of %f', (aspect) => {
    const camera = cameraAt(view, 1, { fieldOfViewDeg: 80 }, new PerspectiveCamera(50, aspect));
    const [first, second] = [1, -1].map((side) => new Vector3(side, side, 0).unproject(camera).sub(camera.position));
    expectNear(first.angleTo(second), 80 * DEGREE, 1e-6);
  });
});
