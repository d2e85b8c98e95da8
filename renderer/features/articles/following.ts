// Bringing the playhead and the camera to a dropped article.
import { Vector3 } from 'three';
import type { ArticleTrial, Study } from '../../../shared/studies';
import { isRiding, leaveRide, pause, play, seek, usePlayback } from '../../state/playback/playback';
import { currentGround, usePinnedCamera } from '../../view/rideCameras/viewpoint';
import { editorPose, useCamera } from '../../view/viewport/cameraStore';
import { poseToFit } from '../../view/viewport/framing';
import { screen } from '../../view/viewport/screen';
import { chosenDrop, dropStudied, useDrops } from './dropStore';
import { pathOf, placeOfArticle, startOfS } from './flightPose';

const FOLLOWING_M = 7;
const MIN_LOOK_DOWN = 0.3;

/** Puts the editor's camera on the chosen article. The user can still orbit and zoom round it. */
function centreOnArticle(distanceM = editorPose.distanceM, toEye = editorPose.toEye): void {
  const drop = chosenDrop();
  if (!drop || !useDrops.getState().isFollowing || isRiding()) return;
  const target = placeOfArticle(drop.flight, currentGround(), usePlayback.getState().timeS, new Vector3());
  const pose = { target, toEye: toEye.clone(), distanceM };
  Object.assign(editorPose, { distanceM, toEye: toEye.clone() });
  useCamera.setState({ goal: { pose, isInstant: true } });
}

export function follow(isFollowing: boolean): void {
  useDrops.setState({ isFollowing });
  // From below, the camera would end under the ground.
  centreOnArticle(FOLLOWING_M, editorPose.toEye.clone().setY(Math.max(MIN_LOOK_DOWN, editorPose.toEye.y)).normalize());
}

export function frameFlight(): void {
  const drop = chosenDrop();
  if (!drop) return;
  leaveRide();
  follow(false);
  const { isOrthographic } = useCamera.getState();
  const pose = poseToFit(pathOf(drop.flight), editorPose.toEye.clone(), screen.width / screen.height, isOrthographic);
  useCamera.setState({ goal: { pose, isInstant: false } });
}

export function replayDrop(): void {
  const drop = chosenDrop();
  if (!drop) return;
  seek(startOfS(drop.flight));
  play();
}

export function goToTime(timeS: number): void {
  pause();
  seek(timeS);
}

/** Flies one of a study's releases again, and shows the whole of it. */
export async function showTrial({ settings }: Study, { step, row, seat, landing }: ArticleTrial): Promise<void> {
  await dropStudied({ article: settings, step, row, seat, heldAt: 'lap' });
  if (landing) goToTime(landing.timeS);
  frameFlight();
}

export function startFollowingArticles(): void {
  usePlayback.subscribe(({ timeS, mode }, previous) => {
    if (mode !== previous.mode && previous.mode === 'ride') centreOnArticle(FOLLOWING_M);
    else if (timeS !== previous.timeS) centreOnArticle();
  });
  // It is set by every choice of a ride camera, even of the one in use.
  usePinnedCamera.subscribe(() => useDrops.getState().isFollowing && follow(false));
  useDrops.subscribe(({ drops, chosenIndex }, previous) => {
    if (drops !== previous.drops || chosenIndex !== previous.chosenIndex) centreOnArticle();
  });
}
