import { type ReactNode, useLayoutEffect } from 'react';
import { SphereGeometry } from 'three';
import { useDisposed } from '../useDisposed';
import type { Daylight } from './daylight';
import { cloudTexture, showDaylight, skyMaterial } from './skyMaterial';

/** Last of all that is opaque, so that only the sky that shows is shaded. */
const AFTER_THE_LAND = 2;

export function Sky({ daylight, isShown }: { daylight: Daylight; isShown: boolean }): ReactNode {
  const dome = useDisposed(() => new SphereGeometry(1, 24, 32), []);
  const clouds = useDisposed(cloudTexture, []);
  const material = useDisposed(() => skyMaterial(clouds), [clouds]);
  useLayoutEffect(() => showDaylight(material, daylight), [material, daylight]);
  return (
    <mesh geometry={dome} material={material} visible={isShown} frustumCulled={false} renderOrder={AFTER_THE_LAND} />
  );
}
