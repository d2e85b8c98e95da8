import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import type { Texture } from 'three';
import type { Site } from '../../../shared/design/site';
import type { Quality } from '../quality';
import { useDisposed } from '../useDisposed';
import { GroundMaterial } from './GroundMaterial';
import type { Grounds } from './Grounds';
import { groundMarkings, markedArea } from './groundMarkings';
import type { Landform } from './Landform';
import { treesStanding, woodOf } from './planting';
import { Trees } from './Trees';

/** After what stands on it, so that ground which is hidden is not shaded. */
const AFTER_THE_COASTER = 1;

interface Props {
  site: Site;
  landform: Landform;
  grounds: Grounds;
  planTexture: Texture | null;
  quality: Quality;
  hasGrid: boolean;
  isShown: boolean;
}

/** The ground and its trees. */
export function Land({ site, landform, grounds, planTexture, quality, hasGrid, isShown }: Props): ReactNode {
  const { treesPercent, plan } = site;
  const area = landform.site;
  const geometry = useDisposed(() => landform.toGeometry(treesPercent), [landform, treesPercent]);
  const ground = useDisposed(() => new GroundMaterial(quality.isGlossy), [quality.isGlossy]);
  const markings = useDisposed(() => groundMarkings(grounds, area), [grounds, area]);
  useLayoutEffect(() => {
    const shownPlan = plan && planTexture && { placed: plan, texture: planTexture };
    ground.show({ markings, markedArea: markedArea(area), plan: shownPlan, hasGrid });
  }, [ground, markings, area, plan, planTexture, hasGrid]);

  const wood = useMemo(() => woodOf(area, treesPercent), [area, treesPercent]);
  const trees = useMemo(() => treesStanding(wood, quality.maxTrees, grounds), [wood, quality, grounds]);
  return (
    <group visible={isShown}>
      <mesh
        geometry={geometry}
        material={ground.material}
        frustumCulled={false}
        renderOrder={AFTER_THE_COASTER}
        receiveShadow
      />
      <Trees trees={trees} landform={landform} quality={quality} />
    </group>
  );
}
