// What the top, side and front views show of the site.

import { pairs } from 'd3-array';
import type { ReactNode } from 'react';
import { BufferGeometry, DoubleSide, LineBasicMaterial, type Texture } from 'three';
import { toRadians } from '../../../../shared/core';
import type { ParkLayout } from '../../../../shared/mesh';
import type { Ground, SitePlan } from '../../../../shared/site';
import { useDisposed } from '../graphics/useDisposed';

const GROUND_LINE = new LineBasicMaterial({ color: '#6fae4e' });

/** It lies far below, which a view from straight above cannot tell, so that all track shows over it. */
export function PlanSheet({ plan, texture }: { plan: SitePlan; texture: Texture }): ReactNode {
  const { xM, zM, widthM, columns, rows, headingDeg, opacityPercent } = plan;
  return (
    <group position={[xM, -1000, zM]} rotation-y={-toRadians(headingDeg)}>
      <mesh rotation-x={Math.PI / 2} scale={[widthM, (widthM * rows) / columns, 1]}>
        <planeGeometry />
        <meshBasicMaterial
          map={texture}
          side={DoubleSide}
          transparent
          opacity={opacityPercent / 100}
          toneMapped={false}
        />
      </mesh>
    </group>
  );
}

/** The ground directly under the track. */
export function GroundLine({ grounds, ground }: { grounds: ParkLayout; ground: Ground }): ReactNode {
  const geometry = useDisposed(() => {
    const ends = grounds.tracks.flatMap((track) => pairs(track).flat());
    const points = ends.map((place) => place.clone().setY(ground.heightAt(place.x, place.z)));
    return new BufferGeometry().setFromPoints(points);
  }, [grounds, ground]);
  return <lineSegments geometry={geometry} material={GROUND_LINE} frustumCulled={false} />;
}
