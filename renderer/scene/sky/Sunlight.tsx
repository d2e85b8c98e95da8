import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect } from 'react';
import { type Box3, Color, DirectionalLight, Sphere } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import type { Quality } from '../quality';
import { useDisposed } from '../useDisposed';
import type { Daylight } from './daylight';

/** Light that the grass throws back up. It is paler than grass, so that undersides keep their own colour. */
const BOUNCE = new Color('#a8a88f');
/** Shadows reach this far past the nearest of the coaster, plus its size if the camera stands outside it. */
const SHADOW_REACH_M = 300;
const STILL_SHADOW_MARGIN_M = 60;

interface Props {
  daylight: Daylight;
  bounds: Box3;
  sizePx: number;
}

/** Two cascades that follow the camera, drawn every frame. */
function LiveSun({ daylight, bounds, sizePx }: Props): ReactNode {
  const sun = useDisposed(() => new SunLight(), [sizePx]);
  useFrame(({ camera }) => {
    const reachM = SHADOW_REACH_M + 2.5 * bounds.distanceToPoint(camera.position);
    sun.shadow.camera.far = reachM;
    // About a texel of the nearer cascade, which keeps surfaces from shadowing themselves.
    sun.shadow.normalBias = (0.9 * reachM) / sizePx;
  });
  return (
    <primitive
      key={sun.uuid}
      object={sun}
      position={daylight.toLight}
      color={daylight.light}
      intensity={daylight.direct}
      castShadow
      shadow-mapSize={[sizePx, sizePx]}
      shadow-bias={-0.00004}
    />
  );
}

/** One map of the whole coaster, drawn again only when this renders, as it does after any change to the scene. */
function StillSun({ daylight, bounds, sizePx }: Props): ReactNode {
  const sun = useDisposed(() => new DirectionalLight(), []);
  useLayoutEffect(() => {
    const { position, target, shadow } = sun;
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    const reachM = radius + STILL_SHADOW_MARGIN_M;
    position.copy(center).addScaledVector(daylight.toLight, 2 * reachM);
    target.position.copy(center);
    target.updateMatrixWorld();
    Object.assign(shadow.camera, { left: -reachM, right: reachM, top: reachM, bottom: -reachM, far: 5 * reachM });
    shadow.camera.updateProjectionMatrix();
    shadow.needsUpdate = true;
  });
  return (
    <primitive
      object={sun}
      color={daylight.light}
      intensity={daylight.direct}
      castShadow
      shadow-autoUpdate={false}
      shadow-mapSize={[sizePx, sizePx]}
    />
  );
}

export function Sunlight({ daylight, bounds, areLive, sizePx }: Props & Quality['shadows']): ReactNode {
  const Sun = areLive ? LiveSun : StillSun;
  return (
    <>
      <hemisphereLight
        color={daylight.skylight}
        groundColor={BOUNCE.clone().multiply(daylight.skylight)}
        intensity={daylight.ambient}
      />
      <Sun daylight={daylight} bounds={bounds} sizePx={sizePx} />
    </>
  );
}
