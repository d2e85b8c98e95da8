// Where a pinned camera is, and which way it faces.

import type { RideView } from '../../shared/analysis/views/views';
import { toRadians } from '../../shared/core/units';
import type { PinnedCamera } from '../../shared/design/instruments';
import { moveToBody } from '../../shared/dynamics/bodies/sway';
import { STEP_S } from '../../shared/dynamics/train/clock';
import { frameAt } from '../../shared/geometry/bones';
import { Frame } from '../../shared/geometry/frame';
import type { Ground } from '../../shared/site/ground';
import type { Basin } from '../../shared/site/water/Basin';
import { normalOf, type Pose, placeOf } from '../../shared/studies/explore/anchor';
import { berthOf, mooredAt } from '../../shared/studies/explore/berth';
import { turnOf } from '../../shared/studies/explore/controls';
import { frontAt } from '../ride/sampling';

/** It stands on a bracket, so that what it is pinned to does not fill the picture. */
const BRACKETS_M = { car: 0.3, boat: 0.3, park: 1.5 };

const berths = new WeakMap<Basin, { view: RideView; berth: Pose }>();

export function berthIn(basin: Basin, view: RideView): Pose {
  const known = berths.get(basin);
  const berth = known?.view === view ? known.berth : berthOf(basin, view.bones);
  berths.set(basin, { view, berth });
  return berth;
}

/** Of what it is pinned to, during a ride. A car or a lake that has gone leaves it on the last that there is. */
export function mountPoseAt(camera: PinnedCamera, view: RideView, ground: Ground, timeS: number): Pose {
  if (camera.on === 'car') {
    const car = Math.min(camera.car, view.train.cars) - 1;
    const rails = frameAt(view.bones, frontAt(view, timeS) - car * view.train.carLengthM, new Frame());
    return moveToBody(rails, view.cars?.[0][car], timeS / STEP_S);
  }
  const basin = camera.on === 'boat' && ground.basins.at(Math.min(camera.lake, ground.basins.length) - 1);
  return basin ? mooredAt(basin, berthIn(basin, view), timeS) : new Frame();
}

/** It looks along z. */
export function cameraPoseOn(camera: PinnedCamera, mount: Pose): Pose {
  const gaze = turnOf({ rightRad: toRadians(camera.turnDeg), upRad: toRadians(camera.tiltDeg) });
  const bracket = normalOf(camera, mount).multiplyScalar(BRACKETS_M[camera.on]);
  return { position: placeOf(camera, mount).add(bracket), orientation: gaze.premultiply(mount.orientation) };
}
