// The triangles of the models that stand on the site, in trees that can be searched.
import { type Box3, BufferAttribute, BufferGeometry, Matrix4 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { type Ground, NO_SCENERY, placedScenery, type Scenery, type SceneryModel, trianglesOf } from '../../site';

export interface Solid {
  /** In the world. */
  bounds: Box3;
  /** From the world to the axes that the triangles are on. */
  toModel: Matrix4;
  /** Built lazily, only if something comes near. */
  triangles(): MeshBVH | null;
}

/**
 * Each edit sends the worker new copies of the same models, so their trees are cached by content from the last check.
 */
let cached: { outline: string; size: string; tree: MeshBVH | null }[] = [];

function treeOf({ outline, sizeM }: SceneryModel): MeshBVH | null {
  const size = sizeM.join();
  const found = cached.find((entry) => entry.size === size && entry.outline === outline);
  if (found) return found.tree;
  const triangles = trianglesOf(outline, sizeM);
  const geometry =
    triangles &&
    new BufferGeometry()
      .setAttribute('position', new BufferAttribute(triangles.positions, 3))
      .setIndex(new BufferAttribute(triangles.indices, 1));
  const tree = geometry && triangles.indices.length > 0 ? new MeshBVH(geometry) : null;
  cached.push({ outline, size, tree });
  return tree;
}

export function solidsOn(land: { scenery?: Scenery; ground: Ground }): (Solid & { name: string })[] {
  const { scenery = NO_SCENERY, ground } = land;
  cached = cached.filter((entry) => scenery.models.some(({ outline }) => outline === entry.outline));
  return placedScenery(scenery, ground).map(({ object, model, matrix, scale, box }) => ({
    name: object.name,
    bounds: box.clone().applyMatrix4(matrix),
    toModel: new Matrix4().makeScale(1 / scale, 1 / scale, 1 / scale).multiply(matrix.clone().invert()),
    triangles: () => treeOf(model),
  }));
}
