import type { RootState } from '@react-three/fiber';
import type { Vector3 } from 'three';
import { create } from 'zustand';
import type { PointGrid } from '../../shared/core';

interface SceneState {
  /** The renderer, scene and camera as they are now. Null while there is no working WebGL context. */
  getRoot: (() => RootState) | null;
  /** While a still or a video is drawn, the scene leaves out its editing marks and lets its canvas be resized. */
  isCapturing: boolean;
  showsEnvelope: boolean;
  /** Trees and footers on the ground plan, for a camera to keep out of. */
  scenery: PointGrid<{ place: Vector3 }> | null;
}

export const useScene = create<SceneState>(() => ({
  getRoot: null,
  isCapturing: false,
  showsEnvelope: false,
  scenery: null,
}));
