// Choosing where the ride is seen from, and looking around.
import { create } from 'zustand';
import { clamp, wrap } from '../../../shared/core';
import { instrumentsOf, type PinnedCamera } from '../../../shared/design';
import { rowCount } from '../../../shared/dynamics';
import { type Ground, groundOf } from '../../../shared/site';
import { currentDesign, isOtherCoaster, useDocument } from '../../state/document/documentStore';
import { usePlayback } from '../../state/playback/playback';
import {
  CAMERA_NAMES,
  type CameraName,
  FIELD_OF_VIEW_DEG,
  RANGE_FACTOR,
  useRideSettings,
} from '../../state/playback/rideSettings';
import { visibleNeighbours } from '../../state/results/neighbourRides';
import { chooseRow, recompute, useRide } from '../../state/results/rideStore';
import { useScene } from '../sceneStore';
import type { LookOffset, Viewpoint } from './poseCamera';

const AHEAD: LookOffset = { rightDeg: 0, upDeg: 0 };
const MAX_LOOK_UP_DEG = 80;

export const useLook = create<LookOffset>(() => AHEAD);

/** Which of the design's own cameras is in use, if one is. */
export const usePinnedCamera = create<{ index: number | null }>(() => ({ index: null }));

const pinnedCameras = (): PinnedCamera[] => instrumentsOf(currentDesign()).cameras;

export const currentGround = (): Ground => groundOf(currentDesign().site.terrain);

export function currentViewpoint(): Viewpoint {
  const { seat } = usePlayback.getState();
  const { scenery } = useScene.getState();
  const pinned = pinnedCameras()[usePinnedCamera.getState().index ?? -1];
  const otherViews = visibleNeighbours().map(({ view }) => view);
  return {
    ...useRideSettings.getState(),
    pinned,
    otherViews,
    seat,
    look: useLook.getState(),
    ground: currentGround(),
    scenery,
  };
}

export function turnLook(from: LookOffset, rightDeg: number, upDeg: number): void {
  useLook.setState({
    rightDeg: wrap(from.rightDeg + rightDeg + 180, 360) - 180,
    upDeg: clamp(from.upDeg + upDeg, -MAX_LOOK_UP_DEG, MAX_LOOK_UP_DEG),
  });
}

export const lookAhead = (): void => useLook.setState(AHEAD);

export const isLookingAhead = ({ rightDeg, upDeg }: LookOffset): boolean => rightDeg === 0 && upDeg === 0;

export function chooseCamera(camera: CameraName): void {
  usePinnedCamera.setState({ index: null });
  useRideSettings.setState({ camera });
  lookAhead();
}

/** Its lens and sound are those of a trackside camera. */
export function choosePinnedCamera(index: number): void {
  chooseCamera('trackside');
  usePinnedCamera.setState({ index });
}

/** Cameras are numbered from 0: the built-in ones, and then those that are pinned. */
export const cameraNumberOf = (camera: CameraName, pinned: number | null): number =>
  pinned === null ? CAMERA_NAMES.indexOf(camera) : CAMERA_NAMES.length + pinned;

export function chooseCameraNumber(number: number): void {
  if (number < CAMERA_NAMES.length) chooseCamera(CAMERA_NAMES[number]);
  else choosePinnedCamera(number - CAMERA_NAMES.length);
}

export function nextCamera(): void {
  const present = cameraNumberOf(useRideSettings.getState().camera, usePinnedCamera.getState().index);
  chooseCameraNumber((present + 1) % (CAMERA_NAMES.length + pinnedCameras().length));
}

/** Above 1 zooms out: a wider view for a rider, and a longer range for the other cameras. */
export function widenView(factor: number): void {
  useRideSettings.setState(({ camera, fieldOfViewDeg, rangeFactor }) =>
    camera === 'rider'
      ? { fieldOfViewDeg: clamp(fieldOfViewDeg * factor, FIELD_OF_VIEW_DEG.min, FIELD_OF_VIEW_DEG.max) }
      : { rangeFactor: clamp(rangeFactor * factor ** 2, RANGE_FACTOR.min, RANGE_FACTOR.max) },
  );
}

// The charts and the figures are for the seat that the camera is in.
usePlayback.subscribe(({ seat }, previous) => {
  if (seat === previous.seat) return;
  useRide.setState({ seat: seat === null ? null : seat + 1, sensor: null });
  recompute();
});

useDocument.subscribe((state, previous) => {
  const isNew = isOtherCoaster(state, previous);
  if (isNew) usePlayback.setState({ seat: null });
  const [count, before] = [state, previous].map(({ history }) => instrumentsOf(history.present).cameras.length);
  if (isNew || count < before) usePinnedCamera.setState({ index: null });
});

/** Rows count from 1 at the front, and seats from 0 at the left. */
export function takeSeat(row: number, seat: number | null): void {
  usePlayback.setState({ seat });
  const shown = useRide.getState();
  if (row !== shown.row || shown.sensor !== null) chooseRow(row);
}

export function nextRow(): void {
  const { view, row } = useRide.getState();
  if (view) chooseRow(((row ?? view.row) % rowCount(view.train)) + 1);
}

/** From left to right, and then the middle of the car. */
export function nextSeat(): void {
  const seats = useRide.getState().view?.train.seatsPerRow ?? 1;
  const next = (usePlayback.getState().seat ?? -1) + 1;
  usePlayback.setState({ seat: next < seats ? next : null });
}
