import { Fragment, type ReactNode } from 'react';
import type { Ground } from '../../../shared/site';
import type { Pose } from '../../../shared/studies';
import { addJetty, addMotorBoat, mooredAt } from '../../../shared/studies';
import { berthIn } from '../rideCameras/pinnedCamera';
import { sceneTimeS } from '../sceneClock';
import { type ModelLook, PosedModel } from './PosedModel';
import type { DrawnCoaster } from './useDrawnCoasters';

interface Props extends ModelLook {
  coasters: readonly DrawnCoaster[];
  ground: Ground;
  /** By default each boat lies at its berth. */
  boatPoseOf?(lake: number): Pose | null;
}

/** Each lake's jetty and boat. */
export function Moorings({ coasters, ground, boatPoseOf, ...modelLook }: Props): ReactNode {
  const views = coasters.map(({ view }) => view);
  return ground.basins.map((basin, lake) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a lake has no identity but its place in the list
    <Fragment key={lake}>
      <PosedModel add={addJetty} poseOf={() => berthIn(basin, views)} {...modelLook} />
      <PosedModel
        add={addMotorBoat}
        poseOf={() => (boatPoseOf ? boatPoseOf(lake) : mooredAt(basin, berthIn(basin, views), sceneTimeS()))}
        {...modelLook}
      />
    </Fragment>
  ));
}
