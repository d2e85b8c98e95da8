import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import type { Texture } from 'three';
import { PointGrid } from '../../../../shared/core';
import type { ParkLayout } from '../../../../shared/mesh';
import type { PlacedObject, Site } from '../../../../shared/site';
import { useSettled } from '../../../state/document/useSettled';
import { useScene } from '../../sceneStore';
import type { Quality } from '../graphics/quality';
import { useDisposed } from '../graphics/useDisposed';
import type { Daylight } from '../sky/daylight';
import { GroundMaterial } from './GroundMaterial';
import { groundMarkings, markedArea } from './groundMarkings';
import type { Landform } from './Landform';
import { clearOf, treesStanding, woodOf } from './planting';
import { Trees } from './Trees';

/** After what stands on it, so that ground which is hidden is not shaded. */
const AFTER_THE_COASTER = 1;
const CROWN_RADIUS_M = 6;

interface Props {
  site: Site;
  landform: Landform;
  grounds: ParkLayout;
  planTexture: Texture | null;
  quality: Quality;
  hasGrid: boolean;
  daylight: Daylight;
  /** For a light that casts none. */
  paintsShadows: boolean;
  isShown: boolean;
  scenery?: PlacedObject[];
}

/** The ground and its trees. */
export function Land(props: Props): ReactNode {
  const { site, landform, grounds, planTexture, quality, hasGrid, daylight, paintsShadows, isShown } = props;
  const { treesPercent, plan } = site;
  const area = landform.site;
  const geometry = useDisposed(() => landform.toGeometry(treesPercent), [landform, treesPercent]);
  const ground = useDisposed(() => new GroundMaterial(quality.isGlossy), [quality.isGlossy]);
  const wood = useMemo(() => woodOf(area, treesPercent), [area, treesPercent]);
  const scenery = useSettled(props.scenery);
  const trees = useMemo(
    () => clearOf(scenery ?? [], treesStanding(wood, quality.maxTrees, grounds)),
    [wood, quality, grounds, scenery],
  );
  useLayoutEffect(() => {
    const footers = grounds.footers.map((place) => ({ place }));
    useScene.setState({ scenery: new PointGrid([...trees, ...footers], CROWN_RADIUS_M) });
  }, [trees, grounds]);
  const toLight = paintsShadows ? daylight.toLight : null;
  const markings = useDisposed(
    () => groundMarkings({ grounds, landform, trees, toLight }),
    [grounds, landform, trees, toLight],
  );
  useLayoutEffect(() => {
    const shownPlan = plan && planTexture && { placed: plan, texture: planTexture };
    ground.show({ markings, markedArea: markedArea(area), plan: shownPlan, hasGrid, daylight });
  }, [ground, markings, area, plan, planTexture, hasGrid, daylight]);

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
