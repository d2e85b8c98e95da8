// All that Explore adds to the 3D view.

import { useFrame } from '@react-three/fiber';
import { type ReactNode, useEffect } from 'react';
import type { RideView } from '../../../shared/analysis';
import { instrumentsOf, type Mount } from '../../../shared/design';
import { frameBehind, moveToBody, trackSharesAt } from '../../../shared/dynamics';
import { Frame } from '../../../shared/geometry';
import type { Placed, Snapshot, TravelMode } from '../../../shared/studies';
import {
  addCameraBody,
  addCart,
  addCartDriver,
  addHelmsman,
  addSensorBody,
  type Pose,
  placeOf,
  UNMOVED,
} from '../../../shared/studies';
import { useDocument } from '../../state/document/documentStore';
import { cameraPoseOn } from '../../view/rideCameras/pinnedCamera';
import { Moorings } from '../../view/scene/Moorings';
import { type ModelLook, PosedModel } from '../../view/scene/PosedModel';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';
import { liveTrack } from '../../view/scene/trackShares';
import { Trains } from '../../view/scene/train/Trains';
import { Spray } from '../../view/scene/water/Spray';
import { soundFrom } from '../../view/sound/liveSound';
import { machineSoundsAt } from '../../view/sound/machineSounds';
import { heardFrom } from '../../view/sound/soundLevels';
import { ExploreCamera } from './ExploreCamera';
import { useExplore } from './exploreStore';
import { Tether, ThrownArticles } from './LiveMarks';
import { liveRunTimesS, liveTrackOf, liveTrainPoses } from './liveTrains';
import { drawn, poseBetween } from './snapshots';

function livePose(pick: (snapshot: Snapshot) => Placed | undefined): Pose | null {
  const { pair } = drawn;
  const [from, to] = pair ? [pick(pair.from), pick(pair.to)] : [];
  return pair && from && to ? poseBetween(from, to, pair.share) : null;
}

/** The user is drawn only when seen from behind. */
const driverPoseIn = (vehicle: TravelMode): Pose | null =>
  useExplore.getState().isInSeat ? null : livePose(({ seat, self }) => (seat === vehicle ? self : undefined));

/** Instruments on a car are shown on the first train. */
function mountPoseOf(mount: Mount, { bones, train }: RideView): Pose | null {
  if (mount.on === 'park') return UNMOVED;
  if (mount.on === 'boat') return livePose(({ boats }) => boats[mount.lake - 1]);
  const [first] = liveTrainPoses();
  if (!first) return null;
  const car = Math.min(mount.car, train.cars) - 1;
  const rails = frameBehind(bones, first, car * train.carLengthM, new Frame());
  return moveToBody(rails, first.sway?.cars[car], first.sway?.step ?? 0);
}

function Instruments({ view, ...modelLook }: ModelLook & { view: RideView }): ReactNode {
  const { cameras, sensors } = useDocument(({ history }) => instrumentsOf(history.present));
  const on = (mount: Mount, place: (pose: Pose) => Pose) => (): Pose | null => {
    const pose = mountPoseOf(mount, view);
    return pose && place(pose);
  };
  const models = [
    ...cameras.map((camera) => ({ add: addCameraBody, poseOf: on(camera, (pose) => cameraPoseOn(camera, pose)) })),
    ...sensors.map((sensor) => ({
      add: addSensorBody,
      poseOf: on({ on: 'car', car: sensor.car }, (pose) => ({ ...pose, position: placeOf(sensor, pose) })),
    })),
  ];
  // biome-ignore lint/suspicious/noArrayIndexKey: an instrument has no identity but its place in the list
  return models.map((model, index) => <PosedModel key={index} {...model} {...modelLook} />);
}

function useParkSound(coasters: SceneLayerProps['coasters']): void {
  useFrame(({ camera }) =>
    soundFrom(
      coasters.flatMap((coaster) => {
        const { moves, step = 0 } = liveTrackOf(coaster) ?? {};
        return [
          ...liveRunTimesS(coaster).map((timeS) => heardFrom(camera.position, coaster.view, timeS)),
          ...machineSoundsAt(coaster.view, moves, step, (place) => place.distanceTo(camera.position)),
        ];
      }),
    ),
  );
}

function useLiveTrack(): void {
  useEffect(() => {
    liveTrack.sharesOf = (coaster) => {
      const track = liveTrackOf(coaster);
      return track && trackSharesAt(coaster.view.network, track.moves, track.step);
    };
    return () => {
      liveTrack.sharesOf = null;
    };
  }, []);
}

export default function ExploreScene({
  view,
  coasters,
  ground,
  daylight,
  quality,
  material,
}: SceneLayerProps): ReactNode {
  const modelLook = { quality, material };
  useParkSound(coasters);
  useLiveTrack();
  return (
    <>
      <ExploreCamera ground={ground} />
      <Trains coasters={coasters} quality={quality} posesOf={liveTrainPoses} />
      <Spray coasters={coasters} daylight={daylight} quality={quality} runTimesOf={liveRunTimesS} />
      <PosedModel add={addCart} poseOf={() => livePose(({ cart }) => cart)} {...modelLook} />
      <Moorings
        coasters={coasters}
        ground={ground}
        boatPoseOf={(lake) => livePose(({ boats }) => boats[lake])}
        {...modelLook}
      />
      <PosedModel add={addCartDriver} poseOf={() => driverPoseIn('cart')} {...modelLook} />
      <PosedModel add={addHelmsman} poseOf={() => driverPoseIn('boat')} {...modelLook} />
      <Instruments view={view} {...modelLook} />
      <Tether />
      <ThrownArticles />
    </>
  );
}
