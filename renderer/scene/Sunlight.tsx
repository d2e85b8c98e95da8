import { useThree } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Box3, type DirectionalLight, Sphere, Vector3 } from 'three';

const TO_SUN = new Vector3(0.45, 1, 0.3).normalize();
const SHADOW_MAP_PX = 2048;

/** Shadows are drawn again only when the track changes, so the moving train casts none. */
export function Sunlight({ bounds, castsShadows }: { bounds: Box3; castsShadows: boolean }): ReactNode {
  const sun = useRef<DirectionalLight>(null);
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    if (!sun.current) return;
    const { position, target, shadow } = sun.current;
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    const reachM = radius + 10;
    position.copy(center).addScaledVector(TO_SUN, 2 * reachM);
    target.position.copy(center);
    target.updateMatrixWorld();
    Object.assign(shadow.camera, { left: -reachM, right: reachM, top: reachM, bottom: -reachM, far: 5 * reachM });
    shadow.camera.updateProjectionMatrix();
    shadow.needsUpdate = castsShadows;
    invalidate();
  }, [bounds, castsShadows, invalidate]);
  return (
    <>
      <hemisphereLight args={['#ffffff', '#a8b09a', 1.9]} />
      <directionalLight
        ref={sun}
        color="#fff6e5"
        intensity={1.5}
        castShadow
        shadow-autoUpdate={false}
        shadow-mapSize={[SHADOW_MAP_PX, SHADOW_MAP_PX]}
      />
    </>
  );
}
