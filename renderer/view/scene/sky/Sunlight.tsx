import { useFrame } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { type Box3, Color } from 'three';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { useDisposed } from '../graphics/useDisposed';
import type { Daylight } from './daylight';

/** Light that the grass throws back up. It is paler than grass, so that undersides keep their own colour. */
const BOUNCE = new Color('#bcb9a4');
/** Shadows reach this far, and farther from a camera that stands back from the coaster. */
const SHADOW_REACH_M = 300;

interface Props {
  daylight: Daylight;
  bounds: Box3;
  /** With 0, the light casts no shadow. */
  shadowMapPx: number;
}

/** Two cascades of shadow that follow the camera. */
function ShadowingSun({ daylight, bounds, shadowMapPx }: Props): ReactNode {
  const sun = useDisposed(() => new SunLight(), [shadowMapPx]);
  useFrame(({ camera }) => {
    const reachM = SHADOW_REACH_M + 2.5 * bounds.distanceToPoint(camera.position);
    sun.shadow.camera.far = reachM;
    // About a texel of the nearer cascade, which keeps surfaces from shadowing themselves.
    sun.shadow.normalBias = (0.9 * reachM) / shadowMapPx;
  });
  return (
    <primitive
      key={sun.uuid}
      object={sun}
      position={daylight.toLight}
      color={daylight.light}
      intensity={daylight.direct}
      castShadow
      shadow-mapSize={[shadowMapPx, shadowMapPx]}
      shadow-bias={-0.00004}
    />
  );
}

export function Sunlight(props: Props): ReactNode {
  const { skylight, ambient, toLight, light, direct } = props.daylight;
  return (
    <>
      <hemisphereLight color={skylight} groundColor={BOUNCE.clone().multiply(skylight)} intensity={ambient} />
      {props.shadowMapPx > 0 ? (
        <ShadowingSun {...props} />
      ) : (
        <directionalLight position={toLight} color={light} intensity={direct} />
      )}
    </>
  );
}
