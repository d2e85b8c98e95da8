// Instanced shapes that are listed afresh for every frame.
import { Color, InstancedMesh, type Material, type Matrix4 } from 'three';
import { MeshBuilder, Modeller } from '../../../../shared/mesh';
import type { Fineness } from '../graphics/quality';

export function instancesOf(
  count: number,
  add: (model: Modeller) => void,
  fineness: Fineness,
  material: Material,
): InstancedMesh {
  const builder = new MeshBuilder();
  add(new Modeller(builder, fineness));
  const mesh = new InstancedMesh(builder.toGeometry(), material, count);
  // Every shape has colours of its own from the start, so that all share one shader.
  mesh.setColorAt(0, new Color('white'));
  return Object.assign(mesh, { frustumCulled: false });
}

/** What is appended from now until the frame is drawn goes to the GPU. */
export function clearInstances(meshes: readonly InstancedMesh[], hasShadows: boolean): void {
  for (const mesh of meshes) {
    Object.assign(mesh, { count: 0, castShadow: hasShadows, receiveShadow: hasShadows });
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}

export function append(mesh: InstancedMesh, matrix: Matrix4, colour?: Color): void {
  if (colour) mesh.setColorAt(mesh.count, colour);
  mesh.setMatrixAt(mesh.count++, matrix);
}

export function disposeInstances(meshes: readonly InstancedMesh[]): void {
  for (const mesh of meshes) {
    mesh.geometry.dispose();
    mesh.dispose();
  }
}
