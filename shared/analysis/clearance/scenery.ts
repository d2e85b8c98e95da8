// The riders' envelope, and the track itself, against the models that stand on the site.
import { Box3, BufferAttribute, BufferGeometry, Matrix4, Triangle, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { NO_SCENERY, type SceneryModel } from '../../design/scenery';
import { quoted } from '../../errors';
import { bisect, evenSteps } from '../../math/scalar';
import { envelopeBoxes, reachOf } from '../../park/envelope';
import { trianglesOf } from '../../park/outline';
import { type PlacedObject, placedScenery } from '../../park/placedScenery';
import { trackBox } from '../../park/trackSection';
import { frameAt } from '../../track/bones';
import { Frame } from '../../track/frame';
import { error, type Finding, placeOnRide, sectionNameAt } from '../finding';
import { deepestOfEach, describeDepth, type Intrusion, type SitedRide } from './intrusions';

const SLICE_M = 0.5;
const DEPTH_TOLERANCE_M = 0.02;
const FULL_SIZE = new Vector3(1, 1, 1);

/** A thin slice of the swept outline, taken to be straight. */
interface Slice {
  distanceM: number;
  position: Vector3;
  matrix: Matrix4;
  halfLengthM: number;
}

/** Each edit brings a fresh copy of the same models, so those of the last check are kept. */
let known: { outline: string; size: string; tree: MeshBVH | null }[] = [];

function treeOf({ outline, sizeM }: SceneryModel): MeshBVH | null {
  const size = sizeM.join();
  const found = known.find((entry) => entry.size === size && entry.outline === outline);
  if (found) return found.tree;
  const triangles = trianglesOf(outline, sizeM);
  const geometry =
    triangles &&
    new BufferGeometry()
      .setAttribute('position', new BufferAttribute(triangles.positions, 3))
      .setIndex(new BufferAttribute(triangles.indices, 1));
  const tree = geometry && triangles.indices.length > 0 ? new MeshBVH(geometry) : null;
  known.push({ outline, size, tree });
  return tree;
}

function slicesOf({ track: { bones } }: SitedRide, reachM: number): Slice[] {
  const frame = new Frame();
  return evenSteps(bones.lengthM, Math.ceil(bones.lengthM / SLICE_M)).map((distanceM) => {
    const { position, orientation, rate } = frameAt(bones, distanceM, frame);
    return {
      distanceM,
      position: position.clone(),
      matrix: new Matrix4().compose(position, orientation, FULL_SIZE),
      // On a bend it is longer, so that its outer corners still meet its neighbours'.
      halfLengthM: (SLICE_M / 2) * (1 + reachM * Math.hypot(rate.x, rate.y)),
    };
  });
}

/** The triangles are tested on the box's own axes, which also suits those that have collapsed to a line. */
function touches(tree: MeshBVH, box: Box3, boxToModel: Matrix4): boolean {
  const around = box.clone().applyMatrix4(boxToModel);
  const toBox = boxToModel.clone().invert();
  const moved = new Triangle();
  return tree.shapecast({
    intersectsBounds: (bounds) => bounds.intersectsBox(around),
    intersectsTriangle: (triangle) => {
      for (const corner of [moved.copy(triangle).a, moved.b, moved.c]) corner.applyMatrix4(toBox);
      return box.intersectsTriangle(moved);
    },
  });
}

/** The depth is how far the boxes' sides could close in and still touch the model. */
function intrusionsOf({ model, matrix, scale, box }: PlacedObject, slices: Slice[], boxes: Box3[]): Intrusion[] {
  const near = box
    .clone()
    .applyMatrix4(matrix)
    .expandByScalar(reachOf(boxes) + SLICE_M);
  const toModel = new Matrix4().makeScale(1 / scale, 1 / scale, 1 / scale).multiply(matrix.clone().invert());
  const [sliceToModel, inner] = [new Matrix4(), new Box3()];
  const candidates = slices.filter(({ position }) => near.containsPoint(position));
  const tree = candidates.length > 0 && treeOf(model);
  if (!tree) return [];
  return candidates.flatMap(({ distanceM, matrix: sliceToWorld, halfLengthM }) => {
    sliceToModel.multiplyMatrices(toModel, sliceToWorld);
    const isClear = (insetM: number): boolean =>
      boxes.every(({ min, max }) => {
        inner.min.set(min.x + insetM, min.y + insetM, -halfLengthM);
        inner.max.set(max.x - insetM, max.y - insetM, halfLengthM);
        return inner.isEmpty() || !touches(tree, inner, sliceToModel);
      });
    return isClear(0) ? [] : { distanceM, depthM: bisect(isClear, 0, reachOf(boxes), DEPTH_TOLERANCE_M) };
  });
}

export function sceneryFindings(ride: SitedRide): Finding[] {
  const { scenery = NO_SCENERY, train, trackStyle, ground } = ride;
  known = known.filter((entry) => scenery.models.some(({ outline }) => outline === entry.outline));
  if (scenery.objects.length === 0) return [];
  const [riders, rails] = [envelopeBoxes(train), [trackBox(trackStyle, train.heartlineM)]];
  const slices = slicesOf(ride, reachOf([...riders, ...rails]));
  return placedScenery(scenery, ground).flatMap((placed) => {
    const inRiders = intrusionsOf(placed, slices, riders);
    const intrusions = inRiders.length > 0 ? inRiders : intrusionsOf(placed, slices, rails);
    const what = inRiders.length > 0 ? 'the riders’ envelope' : 'the track';
    return deepestOfEach(intrusions).map(({ distanceM, depthM }) => ({
      ...error('clearance'),
      message: `The scenery ${quoted(placed.object.name)} reaches ${describeDepth(depthM)} into ${what} in ${quoted(sectionNameAt(ride.track, distanceM))}.`,
      value: depthM,
      limit: 0,
      unit: 'm' as const,
      hint: 'Move, turn or scale it in the Site tab.',
      ...placeOnRide(ride, distanceM),
    }));
  });
}
