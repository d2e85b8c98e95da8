// The wheel zooms the editor's camera about the pointer. OrbitControls would go by the wheel's direction alone.
import { clamp } from '../../../shared/core';
import { withoutBrowserGestures } from '../../kit/input/browserGestures';
import { listenToWheel, zoomFactorOf } from '../../kit/input/wheel';
import { editorPose, MAX_DISTANCE_M, MIN_DISTANCE_M, useCamera } from './cameraStore';
import { HALF_HEIGHT_PER_M, type OrbitPose, viewAxes } from './framing';

/** A tenth for each notch. */
const ZOOM_PER_PX = 0.001;

/** Keeps still what lies at the target's depth under a place, given in half-heights of the view from its centre. */
export function zoomedAbout(pose: OrbitPose, factor: number, place: { right: number; up: number }): OrbitPose {
  const distanceM = clamp(pose.distanceM * factor, MIN_DISTANCE_M, MAX_DISTANCE_M);
  const lostHalfHeightM = (pose.distanceM - distanceM) * HALF_HEIGHT_PER_M;
  const { right, up } = viewAxes(pose.toEye);
  const target = pose.target
    .clone()
    .addScaledVector(right, place.right * lostHalfHeightM)
    .addScaledVector(up, place.up * lostHalfHeightM);
  return { target, toEye: pose.toEye.clone(), distanceM };
}

function zoom(event: WheelEvent): void {
  // A card may scroll. Over a handle or a label, the wheel zooms as it does beside them.
  if (!event.ctrlKey && (event.target as Element).closest('.glass')) return;
  event.preventDefault();
  event.stopPropagation();
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const place = { right: (2 * (event.clientX - left) - width) / height, up: 1 - (2 * (event.clientY - top)) / height };
  // Several steps may come before the next frame. A glide, though, stops where it has got to.
  const { goal } = useCamera.getState();
  const pose = zoomedAbout(goal?.isInstant ? goal.pose : editorPose, zoomFactorOf(event, ZOOM_PER_PX), place);
  useCamera.setState({ goal: { pose, isInstant: true } });
}

/** A ref for the 3D view, with all that lies over it. */
export function zoomByWheel(view: Element | null): (() => void) | undefined {
  if (!view) return undefined;
  const stops = [withoutBrowserGestures(view), listenToWheel(view, zoom)];
  return () => {
    for (const stop of stops) stop?.();
  };
}
