import { type ReactNode, useMemo } from 'react';
import { type Box3, Color, ConeGeometry, Matrix4, Vector3 } from 'three';
import { type Instance, Instances } from './Instances';
import { INSTANCE_MATERIAL } from './materials';
import { seededRandom } from './random';

const CONE = new ConeGeometry(0.26, 1, 6, 1, true).translate(0, 0.5, 0);
const COPSES = 110;
const TREES_PER_COPSE = 7;
const WOOD_SIZE_M = 1500;
const COPSE_SIZE_M = 45;
/** Trees stand back from the layout, so that they never hide it. */
const CLEARING_M = 35;

function plantWood(): (Instance & { foot: Vector3 })[] {
  const random = seededRandom(77_003);
  const scatter = (sizeM: number): Vector3 => new Vector3(random() - 0.5, 0, random() - 0.5).multiplyScalar(sizeM);
  return Array.from({ length: COPSES }, () => scatter(WOOD_SIZE_M)).flatMap((centre) =>
    Array.from({ length: TREES_PER_COPSE }, () => {
      const foot = scatter(COPSE_SIZE_M).add(centre);
      const heightM = 8 + 8 * random();
      const colour = new Color('#2f5d3a').lerp(new Color('#5c8a43'), random());
      return { foot, colour, matrix: new Matrix4().makeScale(heightM, heightM, heightM).setPosition(foot) };
    }),
  );
}

const WOOD = plantWood();

export function Trees({ bounds }: { bounds: Box3 }): ReactNode {
  const trees = useMemo(() => WOOD.filter(({ foot }) => bounds.distanceToPoint(foot) > CLEARING_M), [bounds]);
  return <Instances geometry={CONE} material={INSTANCE_MATERIAL} instances={trees} />;
}
