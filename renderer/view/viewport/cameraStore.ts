import { Vector3 } from 'three';
import { create } from 'zustand';
import type { OrbitPose } from './framing';

export type ViewName = 'free' | 'top' | 'side' | 'front';

/** How near to its target, and how far from it, the camera can go. */
export const MIN_DISTANCE_M = 3;
export const MAX_DISTANCE_M = 10_000;

interface CameraState {
  viewName: ViewName;
  isOrthographic: boolean;
  /** Whether the right button is down, which gives the letter keys to the camera. */
  isFlying: boolean;
  /** Where the camera is being sent. */
  goal: { pose: OrbitPose; isInstant: boolean } | null;
}

export const useCamera = create<CameraState>(() => ({
  viewName: 'free',
  isOrthographic: false,
  isFlying: false,
  goal: null,
}));

/** Where the editor's camera is. It changes every frame of a drag, so it is no part of the store. */
export const editorPose: OrbitPose = {
  target: new Vector3(),
  toEye: new Vector3(0.8, 0.4, 0.45).normalize(),
  distanceM: 120,
};
