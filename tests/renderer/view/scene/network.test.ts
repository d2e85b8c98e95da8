// What is drawn of switches and moving track.
import { Box3, Matrix4, MeshBasicMaterial, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { PartBatch } from '../../../../renderer/view/scene/mesh/PartBatch';
import { boundsOf } from '../../../../renderer/view/viewport/bounds';
import { frameBehind, parkedPlacesOf, trackSharesAt } from '../../../../shared/dynamics';
import { TRAIN_PRESETS } from '../../../../shared/dynamics/train/trainPresets';
import { Frame, SweptEnvelope } from '../../../../shared/geometry';
import { coasterParts, FINENESS, MeshBuilder, poseOfMover, sweepGhostOf } from '../../../../shared/mesh';
import { FLAT_GROUND } from '../../../../shared/site/ground';
import { envelopeBoxes, occupiedSpansOf } from '../../../../shared/structure';
import { designOf, G, section, straight } from '../../../support/designs';
import { expectNear, maxOf, minOf } from '../../../support/measure';
import { branch, TRAIN, turn } from '../../../support/networks';
import { viewOf } from '../../../support/views';

/** It heads north, 20 m up. What is given starts 20 m along. */
const lineWith = (sections, train = TRAIN) =>
  viewOf(designOf([straight(20), ...sections, straight(30)], { train, start: { yM: 20, speedMps: 4 } }), {
    checks: 'none',
  });

const siding = (side = 'left') => branch({ visits: 0 }, turn(40, side, 30), straight(15));
const MACHINES = {
  'a switch': siding(),
  'a drop track': [section('dropTrack', { lengthM: 12, fallM: 3, brakingM: 3 })],
  'an elevator': [section('elevator', { lengthM: 12, liftM: 10 })],
  'a tilt track': [section('tiltTrack', { lengthM: 12, tiltDeg: -25 })],
  'a turntable': [section('turntable', { lengthM: 12, turnDeg: 90 })],
  'a transfer table': [section('transferTable', { lengthM: 12, storageTracks: 2, spareTrains: 1, spacingM: 8 })],
};

const partsOf = (view) => coasterParts({ view, style: 'box', ground: FLAT_GROUND, fineness: FINENESS.low }, []);
const railsOf = (view) => partsOf(view).filter(({ id }) => id.startsWith('box rails'));
const all = (share) => ({ switches: [share], carriages: [share] });

function cornersOf(parts, shares) {
  return parts.flatMap((part) => {
    const mesh = new MeshBuilder();
    part.build(mesh);
    const { position, orientation } = part.mover ? poseOfMover(part.mover, shares, new Frame()) : new Frame();
    const corners = mesh.corners();
    return Array.from({ length: corners.length / 3 }, (_, corner) =>
      new Vector3()
        .fromArray(corners, 3 * corner)
        .applyQuaternion(orientation)
        .add(position),
    );
  });
}

const boxOf = (parts, shares) => new Box3().setFromPoints(cornersOf(parts, shares));

it('draws and frames no rails in the gaps between segments', () => {
  const view = lineWith(MACHINES['a drop track']);
  const corners = cornersOf(railsOf(view), all(0));
  expectNear(minOf(corners.filter(({ y }) => y > 18).map(({ z }) => z)), -32, 1e-3);
  expectNear(maxOf(corners.filter(({ y }) => y < 16).map(({ z }) => z)), -32, 1e-3);
  expectNear(boundsOf(view.bones).min.z, -62, 0.3);
});

it('draws a drop track where the playhead has it', () => {
  const view = lineWith(MACHINES['a drop track']);
  const batch = new PartBatch(new MeshBasicMaterial(), 10_000);
  batch.update(railsOf(view).filter(({ mover }) => mover));
  const { startStep, endStep } = view.moves.carriages[0];
  const [first, early, middle, late, last] = [0, 24, 30, 36, endStep - startStep].map((steps) => {
    batch.pose(trackSharesAt(view.network, view.moves, startStep + steps));
    return batch.mesh.getMatrixAt(0, new Matrix4()).elements[13];
  });
  expectNear(last - first, -6, 1e-5);
  expectNear((early - 2 * middle + late) / 0.1 ** 2, -G, 1e-3);
});

it.each([
  ['left', -1],
  ['right', 1],
])('a switch to the %s puts one way in line, and the other clear beside it', (side, east) => {
  const moving = railsOf(lineWith(siding(side))).filter(({ mover }) => mover);
  const [main, other] = [0, 1].map((way) => moving.filter(({ mover }) => mover.builtAt === way));
  const toeOf = (parts, share) =>
    cornersOf(parts, all(share))
      .filter(({ z }) => z > -20.01)
      .map(({ x }) => east * x);
  const middleOf = (values) => (minOf(values) + maxOf(values)) / 2;
  expectNear(middleOf(toeOf(main, 0)), 0, 0.01);
  expectNear(middleOf(toeOf(other, 1)), 0, 0.01);
  for (const share of [0, 0.5, 1]) expect(minOf(toeOf(other, share))).toBeGreaterThan(maxOf(toeOf(main, share)) + 0.2);
});

describe.each(['sitDown', 'inverted', 'wing'])('with a %s train', (preset) => {
  const train = { ...TRAIN_PRESETS[preset].train, cars: 2 };

  it.each(Object.keys(MACHINES))('%s stands on the ground, and out of the riders’ reach', (name) => {
    const view = lineWith(MACHINES[name], train);
    const riders = new SweptEnvelope(view.bones, envelopeBoxes(view.train), occupiedSpansOf(view));
    const frame = partsOf(view).filter(({ id }) => /^box (frame|deck)/.test(id));
    const corners = cornersOf(frame, all(0));
    expect(minOf(corners.map(({ y }) => y))).toBeLessThan(0);
    expect(corners.filter((point) => riders.cutBy({ from: point, to: point, radiusM: 0 }) !== null)).toEqual([]);
  });
});

it('leaves out the towers that would stand in another coaster’s way', () => {
  const view = lineWith(MACHINES['a drop track']);
  const beside = viewOf(designOf([straight(80)], { train: TRAIN, start: { xM: 2.6, yM: 5 } }), { checks: 'none' });
  const eastOf = (coasters) => {
    const parts = coasterParts({ view, coasters, style: 'box', ground: FLAT_GROUND, fineness: FINENESS.low }, []);
    return boxOf(parts.filter(({ id }) => id.startsWith('box frame'))).max.x;
  };
  expect(eastOf([])).toBeGreaterThan(2.6);
  expect(eastOf([view, beside].map((each) => ({ ...each, trackStyle: 'box' })))).toBeLessThan(0);
});

it('parks a spare train on the first storage track, whose far end has a buffer', () => {
  const view = lineWith([section('transferTable', { lengthM: 12, side: 'right', storageTracks: 2, spacingM: 8 })]);
  const [parked, ...more] = parkedPlacesOf(view.network, view.train);
  expect(more).toEqual([]);
  const middle = frameBehind(view.bones, parked, TRAIN.carLengthM / 2, new Frame()).position;
  expectNear(middle.distanceTo(new Vector3(8, 20, -14)), 0, 1e-3);
  const buffers = partsOf(view)
    .filter(({ id }) => id.startsWith('box buffer'))
    .map((part) => boxOf([part]));
  expect(buffers.map((box) => [Math.round(box.getCenter(new Vector3()).x), Math.round(box.min.z)])).toEqual([
    [8, -8],
    [16, -8],
  ]);
});

it('shows where a selected elevator goes', () => {
  const view = lineWith(MACHINES['an elevator']);
  const ghost = sweepGhostOf(view, [view.sections[1].id]);
  expectNear(new Box3().setFromBufferAttribute(ghost.attributes.position).max.y, 30, 0.25);
});
