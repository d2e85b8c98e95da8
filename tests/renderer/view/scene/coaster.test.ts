import { Matrix4, MeshBasicMaterial, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { QUALITIES } from '../../../../renderer/view/scene/graphics/quality';
import { PartBatch } from '../../../../renderer/view/scene/mesh/PartBatch';
import { RiderLimbs } from '../../../../renderer/view/scene/train/RiderLimbs';
import { TrainFigures } from '../../../../renderer/view/scene/train/TrainFigures';
import { changeSection } from '../../../../shared/design/edits/edits';
import { TRAIN_PRESETS } from '../../../../shared/dynamics/train/trainPresets';
import { SweptEnvelope } from '../../../../shared/geometry/sweptEnvelope';
import { MeshBuilder } from '../../../../shared/mesh/builder/MeshBuilder';
import { round, slab } from '../../../../shared/mesh/builder/outlines';
import { PAINT_INDEX } from '../../../../shared/mesh/builder/paints';
import { coasterParts } from '../../../../shared/mesh/track/coasterParts';
import { FLAT_GROUND, groundOf } from '../../../../shared/site/ground';
import { supportsOf } from '../../../../shared/structure/layout/supportsOf';
import { envelopeBoxes } from '../../../../shared/structure/outlines/envelope';
import { designOf, device, frameOf, liftLayout, section, straight } from '../../../support/designs';
import { drawnViewOf, STORED_NAMES, stored } from '../../../support/park';
import { viewOf } from '../../../support/views';

const STYLES = ['box', 'truss', 'singleRail', 'wooden'];

const partsOf = (view, style, fineness = QUALITIES.medium) =>
  coasterParts(
    { view, style, ground: FLAT_GROUND, fineness },
    supportsOf([{ ...view, trackStyle: style }], { ground: FLAT_GROUND })[0],
  );

function built(build) {
  const mesh = new MeshBuilder();
  build(mesh);
  return mesh.toGeometry();
}

function verticesOf({ attributes: { position, paint } }) {
  return Array.from({ length: position.count }, (_, vertex) => ({
    place: new Vector3().fromBufferAttribute(position, vertex),
    paint: paint.getX(vertex),
    distanceM: paint.getY(vertex),
  }));
}

/** By the divergence theorem. It is negative if the faces are inside out, and wrong if one is missing. */
function volumeOf({ index, attributes: { position } }) {
  const corner = (at) => new Vector3().fromBufferAttribute(position, index.getX(at));
  let volume = 0;
  for (let at = 0; at < index.count; at += 3) volume += corner(at).dot(corner(at + 1).cross(corner(at + 2))) / 6;
  return volume;
}

describe('a mesh', () => {
  const placeAt = (zM) => ({ matrix: new Matrix4().makeTranslation(5, 6, zM), distanceM: 0 });

  it.each([
    ['box', (mesh) => mesh.box([1, 2, 3], [2, 3, 4]), 24],
    ['slab', (mesh) => mesh.solid([1, 2, 6].map(placeAt), slab(3, 0, 1, 4)), 40],
    ['square tube', (mesh) => mesh.solid([1, 4].map(placeAt), round(0, 0, 1, 4)), 6],
    ['plate', (mesh) => mesh.at(placeAt(2)).plate(slab(0, 0, 2, 3), 0.5), 3],
  ])('of a %s is closed and faces outwards', (_, build, volumeM3) => {
    expect(volumeOf(built(build))).toBeCloseTo(volumeM3, 4);
  });
});

describe.each(STYLES)('%s track', (style) => {
  const view = drawnViewOf(stored('firecrest'));
  const pieces = partsOf(view, style)
    .filter(({ id }) => id.includes(' rails '))
    .map(({ build }) => verticesOf(built(build)));

  it('keeps one cross-section on the bones, with no twist, through every inversion', () => {
    const across = ({ place, distanceM }) => {
      const { position, orientation } = frameOf(view, distanceM);
      return place.clone().sub(position).applyQuaternion(orientation.clone().conjugate());
    };
    const rails = pieces.flat().filter(({ paint }) => paint === PAINT_INDEX.rail);
    const section = rails.filter(({ distanceM }) => distanceM === 0).map(across);
    const strays = rails.map(across).filter((point) => !section.some((other) => other.distanceTo(point) < 0.002));
    expect(strays).toEqual([]);
    expect(Math.max(...section.map(({ y }) => y))).toBeCloseTo(0.075, 3);
  });

  it('has no seam between its pieces, or where the circuit closes', () => {
    const ringAt = (piece, pick) => {
      const endM = pick(...piece.map(({ distanceM }) => distanceM));
      return piece.filter(({ distanceM }) => distanceM === endM).map(({ place }) => place);
    };
    for (const [index, piece] of pieces.entries()) {
      const [last, next] = [ringAt(piece, Math.max), ringAt(pieces[(index + 1) % pieces.length], Math.min)];
      expect(Math.max(...last.map((place, vertex) => place.distanceTo(next[vertex])))).toBeLessThan(0.001);
    }
  });

  it('is rewritten by an edit only from the edited section on', () => {
    const before = designOf(liftLayout());
    const hill = before.tracks[0].sections[3];
    const after = drawnViewOf(changeSection(before, hill.id, { heightM: 18 }));
    const batch = new PartBatch(new MeshBasicMaterial());
    batch.update(partsOf(drawnViewOf(before), style));
    const { position, paint } = batch.mesh.geometry.attributes;
    position.clearUpdateRanges();

    batch.update(partsOf(after, style));
    const rewritten = position.updateRanges.flatMap(({ start, count }) =>
      Array.from({ length: count / 3 }, (_, index) => start / 3 + index),
    );
    const railsM = rewritten
      .filter((vertex) => paint.getX(vertex) === PAINT_INDEX.rail)
      .map((vertex) => paint.getY(vertex));
    expect(railsM.reduce((least, each) => Math.min(least, each))).toBeCloseTo(after.sections[3].startM, 2);
    const firstRewritten = Math.min(...position.updateRanges.map(({ start }) => start / 3));
    expect(paint.getY(firstRewritten)).toBeCloseTo(after.sections[3].startM, 2);

    position.clearUpdateRanges();
    batch.update(partsOf(after, style));
    expect(position.updateRanges).toEqual([]);
  });
});

it.each(STORED_NAMES)(
  'no part of the station or the catwalks of %s is within the riders’ reach of other track',
  (name) => {
    const design = stored(name);
    const view = drawnViewOf(design);
    const ground = groundOf(design.site.terrain);
    const riders = new SweptEnvelope(view.bones, envelopeBoxes(view.train));
    const parts = coasterParts({ view, style: design.tracks[0].look.trackStyle, ground, fineness: QUALITIES.low }, []);
    for (const { id, atM, build } of parts.filter((part) => !/ (rails|ties|beam) /.test(part.id))) {
      const geometry = built(build);
      const places = verticesOf(geometry).map(({ place }) => place);
      const apartM = (distanceM) => Math.abs(distanceM - atM - 18);
      const isOtherTrack = (distanceM) => Math.min(apartM(distanceM), view.bones.lengthM - apartM(distanceM)) > 28;
      const edges = Array.from(geometry.index.array.subarray(1), (to, at) => [geometry.index.array[at], to, at]).filter(
        ([, , at]) => at % 3 < 2,
      );
      const cuts = edges.map(([from, to]) =>
        riders.cutBy({ from: places[from], to: places[to], radiusM: 0 }, isOtherTrack),
      );
      expect([id, cuts.find((cutM) => cutM !== null)]).toEqual([id, undefined]);
    }
  },
);

it('a catwalk is left out where riders on the track beside it could touch it', () => {
  const verticesBeside = (gapM) => {
    const back = section('turn', { turnDeg: 180, radiusM: gapM / 2, bankDeg: 0, transitionM: 0.5 });
    const view = viewOf(
      designOf([straight(30, device('brake')), straight(30), back, straight(60)], { train: { seatsPerRow: 10 } }),
    );
    const [brake] = partsOf(view, 'box').filter(({ id }) => id.includes('brake'));
    return built(brake.build).attributes.position.count;
  };
  // Each envelope reaches 3.68 m to the side, and the handrail stands 0.12 m beyond that.
  expect(verticesBeside(7.2)).toBeLessThan(0.7 * verticesBeside(8));
});

describe.each(Object.keys(TRAIN_PRESETS))('a %s train', (preset) => {
  const { train } = TRAIN_PRESETS[preset];
  const view = drawnViewOf(stored('firecrest'));
  const loop = view.sections.reduce((best, next) => (next.startM < 400 ? next : best));

  function posed(loadPercent) {
    const plan = { train: { ...train, loadPercent }, trains: 1, halfGaugeM: 0.55, fineness: QUALITIES.low };
    const material = new MeshBasicMaterial();
    const figures = new TrainFigures(plan, material, new RiderLimbs(64, plan.fineness, material));
    figures.pose(view.bones, [{ frontM: loop.startM + 40, speedMps: 20 }], new PerspectiveCamera(), true);
    const [cars, fittings, bodies] = figures.group.children;
    return { cars, fittings, bodies };
  }

  it('has each car at its own place on the track, and a rider in each seat that is taken', () => {
    const { cars, fittings, bodies } = posed(100);
    expect([cars.count, fittings.count, bodies.count]).toEqual([
      train.cars,
      // A chassis under each tub, or else one nose.
      train.body?.kind === 'spinning' ? train.cars : 1,
      train.cars * train.rowsPerCar * train.seatsPerRow,
    ]);
    expect(posed(0).bodies.count).toBe(0);
    for (let car = 0; car < train.cars; car++) {
      const frame = frameOf(view, loop.startM + 40 - car * train.carLengthM);
      const overhead = new Vector3(0, 1, 0).applyMatrix4(cars.getMatrixAt(car, new Matrix4()));
      expect(overhead.distanceTo(frame.axis(new Vector3(0, 1, 0)).add(frame.position))).toBeLessThan(0.001);
    }
    expect(cars.geometry.attributes.position.array.every(Number.isFinite)).toBe(true);
  });
});
