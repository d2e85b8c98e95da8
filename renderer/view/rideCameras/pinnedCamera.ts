// Where a pinned camera is, and which way it faces.

import { shallow } from 'zustand/shallow';
import type { RideView } from '../../../shared/analysis';
import { toRadians } from '../../../shared/core';
import type { PinnedCamera } from '../../../shared/design';
import { frameBehind, moveToBody, STEP_S } from '../../../shared/dynamics';
import { Frame } from '../../../shared/geometry';
import type { Basin, Ground } from '../../../shared/site';
import { mooredAt, mooringOf, normalOf, type Pose, placeOf, turnOf } from '../../../shared/studies';
import { placeAt } from '../../state/results/sampling';

/** It stands on a bracket, so that what it is pinned to does not fill the picture. */
const BRACKETS_M = { car: 0.3, boat: 0.3, park: 1.5 };

const berths = new WeakMap<Basin, { views: Set<RideView>; berth: Pose }>();

export function berthIn(basin: Basin, coasters: readonly RideView[]): Pose {
  const views = new Set(coasters);
  const known = berths.get(basin);
  const berth =
    known && shallow(known.views, views)
      ? known.berth
      : mooringOf(
          basin,
          coasters.map(({ bones }) => bones),
        );
  berths.set(basin, { views, berth });
  return berth;
}

/** The pose of what it is pinned to. If its car or lake no longer exists, the last one is used. */
export function mountPoseAt(
  camera: PinnedCamera,
  view: RideView,
  ground: Ground,
  timeS: number,
  others: readonly RideView[] = [],
): Pose {
  if (camera.on === 'car') {
    const car = Math.min(camera.car, view.train.cars) - 1;
    const rails = frameBehind(view.bones, placeAt(view, timeS), car * view.train.carLengthM, new Frame());
    return moveToBody(rails, view.cars?.[0][car], timeS / STEP_S);
  }
  const basin = camera.on === 'boat' && ground.basins.at(Math.min(camera.lake, ground.basins.length) - 1);
  return basin ? mooredAt(basin, berthIn(basin, [view, ...others]), timeS) : new Frame();
}

/** It looks along z. */
export function cameraPoseOn(camera: PinnedCamera, mount: Pose): Pose {
  const gaze = turnOf({ rightRad: toRadians(camera.turnDeg), upRad: toRadians(camera.tiltDeg) });
  const bracket = normalOf(camera, mount).multiplyScalar(BRACKETS_M[camera.on]);
  return { position: placeOf(camera, mount).add(bracket), orientation: gaze.premultiply(mount.orientation) };
}
