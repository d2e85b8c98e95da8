import type { ReactNode } from 'react';
import { useLayoutEffect } from 'react';
import { Color, InstancedMesh, type Material, Matrix4, Vector3 } from 'three';
import type { Quality } from '../graphics/quality';
import { useDisposed } from '../graphics/useDisposed';
import type { Landform } from './Landform';
import type { Tree } from './planting';
import { foliageAtlas, foliageMaterial, TREE_KINDS, type TreeKind, treeGeometry } from './treeShapes';

const TINTS = [new Color(0.75, 0.95, 0.85), new Color(1.45, 1.25, 0.85)];
/** So that no trunk floats on a slope. */
const ROOT_DEPTH_M = 0.3;

interface Props {
  trees: readonly Tree[];
  landform: Landform;
  quality: Quality;
}

function Stand({
  trees,
  landform,
  quality,
  kind,
  material,
}: Props & { kind: TreeKind; material: Material }): ReactNode {
  const geometry = useDisposed(() => treeGeometry(kind, quality.hasSmallParts), [kind, quality]);
  const mesh = useDisposed(
    () => new InstancedMesh(geometry, material, quality.maxTrees),
    [geometry, material, quality],
  );
  useLayoutEffect(() => {
    const [matrix, size, tint] = [new Matrix4(), new Vector3(), new Color()];
    mesh.count = 0;
    for (const { place, heightM, character } of trees.filter((tree) => tree.kind === kind)) {
      matrix.makeRotationY(100 * character).scale(size.setScalar(heightM));
      mesh.setColorAt(mesh.count, tint.lerpColors(TINTS[0], TINTS[1], character ** 2));
      mesh.setMatrixAt(
        mesh.count++,
        matrix.setPosition(place.x, landform.heightAt(place.x, place.z) - ROOT_DEPTH_M, place.z),
      );
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }, [mesh, trees, landform, kind]);
  return <primitive key={mesh.uuid} object={mesh} frustumCulled={false} castShadow />;
}

export function Trees(props: Props): ReactNode {
  const { isGlossy } = props.quality;
  const atlas = useDisposed(() => foliageAtlas(isGlossy), [isGlossy]);
  const material = useDisposed(() => foliageMaterial(atlas, props.quality), [atlas, props.quality]);
  return TREE_KINDS.map((kind) => <Stand key={kind} {...props} kind={kind} material={material} />);
}
