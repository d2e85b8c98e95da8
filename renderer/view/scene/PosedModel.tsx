import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import type { Material, Mesh } from 'three';
import { MeshBuilder, Modeller } from '../../../shared/mesh';
import type { Pose } from '../../../shared/studies';
import type { Quality } from './graphics/quality';
import { useDisposed } from './graphics/useDisposed';

export interface ModelLook {
  quality: Quality;
  material: Material;
}

interface Props extends ModelLook {
  add(model: Modeller): void;
  /** Asked at every frame. With no pose, it is hidden. */
  poseOf(): Pose | null;
}

/** A painted thing that moves as one. */
export function PosedModel({ add, poseOf, quality, material }: Props): ReactNode {
  const mesh = useRef<Mesh>(null);
  const geometry = useDisposed(() => {
    const builder = new MeshBuilder();
    add(new Modeller(builder, quality));
    return builder.toGeometry();
  }, [add, quality]);
  useFrame(() => {
    const pose = poseOf();
    if (!mesh.current) return;
    mesh.current.visible = pose !== null;
    if (!pose) return;
    mesh.current.position.copy(pose.position);
    mesh.current.quaternion.copy(pose.orientation);
  });
  return <mesh ref={mesh} geometry={geometry} material={material} castShadow receiveShadow />;
}
