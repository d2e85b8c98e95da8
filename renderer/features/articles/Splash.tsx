import { useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import { type InstancedMesh, type Mesh, type MeshBasicMaterial, Object3D, type RingGeometry } from 'three';
import { clamp, GRAVITY_MPS2, hashOf } from '../../../shared/core';
import type { Hit } from '../../../shared/studies';
import { usePlayback } from '../../state/playback/playback';

const DROPLETS = 40;
const RIPPLE = { lastsS: 2, spreadsMps: 0.9 };
const droplet = new Object3D();

/** Droplets on their parabolas, and a ring that spreads. Harder hits throw them higher. */
export function Splash({ hit }: { hit: Hit }): ReactNode {
  const droplets = useRef<InstancedMesh>(null);
  const ripple = useRef<Mesh<RingGeometry, MeshBasicMaterial>>(null);
  const thrownMps = clamp(2 * hit.energyJ ** 0.25, 1, 7);
  useFrame(() => {
    if (!droplets.current || !ripple.current) return;
    const ageS = usePlayback.getState().timeS - hit.timeS;
    const isShown = ageS > 0 && ageS < RIPPLE.lastsS;
    droplets.current.visible = ripple.current.visible = isShown;
    if (!isShown) return;
    ripple.current.scale.setScalar(0.1 + RIPPLE.spreadsMps * ageS);
    ripple.current.material.opacity = 0.8 * (1 - ageS / RIPPLE.lastsS);
    for (let index = 0; index < DROPLETS; index++) {
      const heightM = thrownMps * (0.4 + 0.6 * hashOf(index, 1)) * ageS - (GRAVITY_MPS2 * ageS ** 2) / 2;
      droplet.position.setFromCylindricalCoords(0.3 * thrownMps * hashOf(index, 2) * ageS, index, heightM);
      droplet.scale.setScalar(heightM > 0 ? 0.012 + 0.025 * hashOf(index, 3) : 0);
      droplet.updateMatrix();
      droplets.current.setMatrixAt(index, droplet.matrix);
    }
    droplets.current.instanceMatrix.needsUpdate = true;
  });
  return (
    <group position={hit.placeM}>
      <instancedMesh ref={droplets} args={[undefined, undefined, DROPLETS]} frustumCulled={false}>
        <icosahedronGeometry />
        <meshBasicMaterial color="#eef7ff" />
      </instancedMesh>
      <mesh ref={ripple} rotation-x={-Math.PI / 2} renderOrder={80}>
        <ringGeometry args={[0.88, 1, 40]} />
        <meshBasicMaterial color="#eef7ff" transparent depthWrite={false} />
      </mesh>
    </group>
  );
}
