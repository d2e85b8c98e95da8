// Every camera is a function of the run, the time and the user's settings alone. None remembers its last frame,
// so playing, scrubbing and an exported video all show the same picture at the same time.

import { Euler, Line3, type PerspectiveCamera, Quaternion, Vector3 } from 'three';
import type { RideView } from '../../../shared/analysis';
import { clamp, lerp, smoothstep, toDegrees, toRadians } from '../../../shared/core';
import type { PinnedCamera } from '../../../shared/design';
import { stationsIn, trainSpanM } from '../../../shared/dynamics';
import { Frame, frameAt, placeOnTrack, UP } from '../../../shared/geometry';
import type { Ground } from '../../../shared/site';
import type { CameraName, RideSettings } from '../../state/playback/rideSettings';
import { frontAt } from '../../state/results/sampling';
import { poseChase } from './chase';
import { cameraPoseOn, mountPoseAt } from './pinnedCamera';
import { CAMERA_ON_HEAD, poseRider } from './riderPose';
import { subjectAt, subjectSizeM } from './subject';
import { type PlanGrid, tracksideSpotAt } from './tracksideShots';

/** How far the user has turned from a camera's own direction. */
export interface LookOffset {
  rightDeg: number;
  upDeg: number;
}

export interface Viewpoint extends Pick<RideSettings, 'camera' | 'fieldOfViewDeg' | 'rangeFactor' | 'hasLevelHorizon'> {
  seat: number | null;
  look: LookOffset;
  ground: Ground;
  scenery?: PlanGrid | null;
  /** Of the other coasters, which a camera keeps clear of. */
  otherViews?: readonly RideView[];
  /** It takes the place of `camera`. */
  pinned?: PinnedCamera;
}

/** Places a camera, and returns its field of view from corner to corner, in degrees. */
type Rig = (view: RideView, timeS: number, viewpoint: Viewpoint, camera: PerspectiveCamera) => number;

/** A rider's eyes rest a little towards the rails, which brings the car and the track ahead into view. */
const RESTING_GAZE_DEG = { above: -7, hanging: 3 };
const CHASE_DEG = 92;
const ORBIT = {
  degPerS: 7,
  startDeg: 40,
  downDeg: 20,
  inStationDeg: 3,
  risesOverM: 25,
  rangeInSubjects: 1.7,
  fieldOfViewDeg: 75,
};
const ORBIT_DOWN_DEG = { min: -30, max: 85 };
const TRACKSIDE = { frameInSubjects: 3, minDeg: 12, maxDeg: 95 };
const PINNED_DEG = { usual: 105, max: 140 };
const ABOVE_GROUND_M = 0.8;

const target = new Vector3();
const turn = new Euler(0, 0, 0, 'YXZ');
const turning = new Quaternion();

const carriageOf = ({ train }: RideView): 'above' | 'hanging' => (train.heartlineM < 0 ? 'hanging' : 'above');

function turnHead(camera: PerspectiveCamera, rightDeg: number, upDeg: number): void {
  camera.quaternion.multiply(turning.setFromEuler(turn.set(toRadians(upDeg), toRadians(-rightDeg), 0)));
}

function keepAbove(ground: Ground, position: Vector3): void {
  position.y = Math.max(position.y, ground.topAt(position.x, position.z) + ABOVE_GROUND_M);
}

const rider: Rig = (view, timeS, { seat, hasLevelHorizon, look, fieldOfViewDeg }, camera) => {
  poseRider(view, timeS, seat, camera, hasLevelHorizon);
  turnHead(camera, look.rightDeg, look.upDeg + RESTING_GAZE_DEG[carriageOf(view)]);
  return fieldOfViewDeg;
};

const chase: Rig = (view, timeS, { rangeFactor, look, ground }, camera) => {
  poseChase(view, timeS, rangeFactor, camera, (position) => keepAbove(ground, position));
  turnHead(camera, look.rightDeg, look.upDeg);
  return CHASE_DEG;
};

/** Pans from where the camera stands, and zooms to keep the train the same size. */
const panning: Rig = (view, timeS, { rangeFactor, look }, camera) => {
  camera.lookAt(subjectAt(view, timeS, target));
  turnHead(camera, look.rightDeg, look.upDeg);
  const framedM = TRACKSIDE.frameInSubjects * subjectSizeM(view) * rangeFactor;
  const fieldOfViewRad = 2 * Math.atan2(framedM / 2, camera.position.distanceTo(target));
  return clamp(toDegrees(fieldOfViewRad), TRACKSIDE.minDeg, TRACKSIDE.maxDeg);
};

const trackside: Rig = (view, timeS, viewpoint, camera) => {
  camera.position.copy(tracksideSpotAt(view, viewpoint.ground, timeS, viewpoint.scenery, viewpoint.otherViews));
  return panning(view, timeS, viewpoint, camera);
};

/** One that stands in the park follows the train. On a car or a boat, it faces the way that it was set. */
const pinnedRig =
  (pinned: PinnedCamera): Rig =>
  (view, timeS, viewpoint, camera) => {
    const mount = mountPoseAt(pinned, view, viewpoint.ground, timeS, viewpoint.otherViews);
    const { position, orientation } = cameraPoseOn(pinned, mount);
    camera.position.copy(position);
    if (pinned.on === 'park') return panning(view, timeS, viewpoint, camera);
    camera.quaternion.copy(orientation).multiply(CAMERA_ON_HEAD);
    turnHead(camera, viewpoint.look.rightDeg, viewpoint.look.upDeg);
    return Math.min(PINNED_DEG.max, PINNED_DEG.usual * Math.sqrt(viewpoint.rangeFactor));
  };

/** From the middle of the train to the nearest station: along plain track, and as the crow flies on a network. */
function fromStationM(view: RideView, timeS: number): number {
  const { bones, zones, train } = view;
  const stations = stationsIn(zones);
  if (view.network) {
    const middle = subjectAt(view, timeS, new Vector3());
    const lines = stations.map(
      ({ startM, endM }) => new Line3(...[startM, endM].map((atM) => frameAt(bones, atM, new Frame()).position)),
    );
    return Math.min(...lines.map((line) => line.closestPointToPoint(middle, true, target).distanceTo(middle)));
  }
  const middleM = placeOnTrack(bones, frontAt(view, timeS) - trainSpanM(train) / 2);
  const lapsM = bones.isClosed ? [-bones.lengthM, 0, bones.lengthM] : [0];
  return Math.min(
    ...stations.flatMap(({ startM, endM }) =>
      lapsM.map((lapM) => Math.max(0, startM - middleM - lapM, middleM + lapM - endM)),
    ),
  );
}

/** Drifts round the train, and ducks to see under a station's roof. Looking about carries the camera round it too. */
const orbit: Rig = (view, timeS, { rangeFactor, look, ground }, camera) => {
  const roundDeg = ORBIT.startDeg + ORBIT.degPerS * timeS - look.rightDeg;
  const restingDeg = lerp(ORBIT.inStationDeg, ORBIT.downDeg, smoothstep(fromStationM(view, timeS) / ORBIT.risesOverM));
  const downDeg = clamp(restingDeg - look.upDeg, ORBIT_DOWN_DEG.min, ORBIT_DOWN_DEG.max);
  const rangeM = ORBIT.rangeInSubjects * subjectSizeM(view) * rangeFactor;
  camera.position.setFromSphericalCoords(rangeM, toRadians(90 - downDeg), toRadians(roundDeg));
  keepAbove(ground, camera.position.add(subjectAt(view, timeS, target)));
  camera.lookAt(target);
  return ORBIT.fieldOfViewDeg;
};

const RIGS: Record<CameraName, Rig> = { rider, chase, trackside, orbit };

/** Sets a camera's place, direction and lens, for the aspect that it has. */
export function poseCamera(view: RideView, timeS: number, viewpoint: Viewpoint, camera: PerspectiveCamera): void {
  camera.up.copy(UP);
  const rig = viewpoint.pinned ? pinnedRig(viewpoint.pinned) : RIGS[viewpoint.camera];
  const diagonalRad = toRadians(rig(view, timeS, viewpoint, camera));
  camera.fov = toDegrees(2 * Math.atan(Math.tan(diagonalRad / 2) / Math.hypot(1, camera.aspect)));
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
