import type { ReactNode } from 'react';
import { type BufferGeometry, type Color, InstancedMesh, type Material, type Matrix4 } from 'three';
import { useDisposed } from './useDisposed';

export interface Instance {
  matrix: Matrix4;
  colour: Color;
}

interface Props {
  geometry: BufferGeometry;
  material: Material;
  instances: Instance[];
}

/** Many copies of one shape, in one draw call. */
export function Instances({ geometry, material, instances }: Props): ReactNode {
  const mesh = useDisposed(() => {
    const copies = new InstancedMesh(geometry, material, instances.length);
    for (const [index, { matrix, colour }] of instances.entries()) {
      copies.setMatrixAt(index, matrix);
      copies.setColorAt(index, colour);
    }
    return copies;
  }, [geometry, material, instances]);
  return instances.length > 0 && <primitive key={mesh.uuid} object={mesh} frustumCulled={false} castShadow />;
}
