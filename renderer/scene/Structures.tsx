import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect } from 'react';
import type { Material } from 'three';
import { usePlayback } from '../ride/playback';
import { type Part, PartBatch } from './mesh/PartBatch';
import type { Quality } from './quality';
import { useScene } from './sceneStore';
import { useDisposed } from './useDisposed';

interface Props {
  parts: readonly Part[];
  material: Material;
  quality: Quality;
}

/** Track, supports and buildings. */
export function Structures({ parts, material, quality }: Props): ReactNode {
  const batch = useDisposed(() => new PartBatch(material), [material]);
  useLayoutEffect(() => batch.update(parts), [batch, parts]);
  useFrame(({ camera }) => {
    const { isPlaying, mode } = usePlayback.getState();
    const isHurried = isPlaying && mode === 'ride' && !useScene.getState().isCapturing;
    batch.showDetailNear(camera.position, isHurried ? quality.detailRangeM : Infinity);
  });
  const { mesh } = batch;
  return (
    <primitive
      key={mesh.uuid}
      object={mesh}
      visible={parts.length > 0}
      castShadow
      receiveShadow={quality.shadows.areLive}
    />
  );
}
