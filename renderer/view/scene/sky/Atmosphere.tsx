// The sky and the haze before it. For a rider who is carried under the ground, both turn to darkness.
import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Color, type Fog, SphereGeometry } from 'three';
import { lerp } from '../../../../shared/core';
import type { Ground } from '../../../../shared/site';
import { useDisposed } from '../graphics/useDisposed';
import type { Daylight } from './daylight';
import { cloudTexture, showDaylight, skyMaterial } from './skyMaterial';

/** Last of all that is opaque, so that only the sky that shows is shaded. */
const AFTER_THE_LAND = 2;
/** How far one can see with no haze, in the thickest, and in a tunnel. */
const VISIBILITY_M = { clear: 16_000, thick: 700, tunnel: 16 };
/** Fog eases in from its start, so one that starts behind the eye builds up sooner, as haze does. */
const START_SHARE = -0.07;
const TUNNEL = new Color('#000');

const visibilityM = (hazePercent: number): number =>
  Math.exp(lerp(Math.log(VISIBILITY_M.clear), Math.log(VISIBILITY_M.thick), hazePercent / 100));

interface Props {
  daylight: Daylight;
  hazePercent: number;
  /** Null in the editor, whose camera may look up from below the ground. */
  opaqueGround: Ground | null;
  isShown: boolean;
}

export function Atmosphere({ daylight, hazePercent, opaqueGround, isShown }: Props): ReactNode {
  const fog = useRef<Fog>(null);
  const dome = useDisposed(() => new SphereGeometry(1, 24, 32), []);
  const clouds = useDisposed(cloudTexture, []);
  const material = useDisposed(() => skyMaterial(clouds), [clouds]);
  useLayoutEffect(() => showDaylight(material, daylight), [material, daylight]);
  useFrame(({ camera }) => {
    if (!fog.current) return;
    const isBuried = opaqueGround !== null && opaqueGround.clearanceOf(camera.position) < 0;
    fog.current.color.copy(isBuried ? TUNNEL : daylight.horizon);
    fog.current.far = isBuried ? VISIBILITY_M.tunnel : visibilityM(hazePercent);
    fog.current.near = START_SHARE * fog.current.far;
    material.uniforms.brightness.value = isBuried ? 0 : 1;
  });
  return (
    isShown && (
      <>
        <fog ref={fog} attach="fog" args={[0]} />
        <mesh geometry={dome} material={material} frustumCulled={false} renderOrder={AFTER_THE_LAND} />
      </>
    )
  );
}
