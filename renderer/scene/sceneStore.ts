import type { RootState } from '@react-three/fiber';
import { create } from 'zustand';

interface SceneState {
  /** The renderer, scene and camera as they are now. Null while there is no working WebGL context. */
  getRoot: (() => RootState) | null;
  /** While a still or a video is drawn, the scene leaves out its editing marks and lets its canvas be resized. */
  isCapturing: boolean;
}

export const useScene = create<SceneState>(() => ({ getRoot: null, isCapturing: false }));
