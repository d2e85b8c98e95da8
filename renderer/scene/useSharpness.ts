// With no multisampling, a moving view is drawn at about 720p and a still one is drawn again at twice the size.
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { Matrix4 } from 'three';
import { create } from 'zustand';
import { clamp } from '../../shared/math/scalar';
import { useDocument } from '../document/documentStore';
import { usePlayback } from '../ride/playback';
import type { Quality } from './quality';
import { useScene } from './sceneStore';

const BUDGET_PX = { moving: 1280 * 720, still: 2560 * 1440 };
const SUPERSAMPLING = 2;
/** Two changes this close together are a movement, and this long with none is rest. */
const REST_MS = 350;

/** For the canvas, with whether a sharper frame is still to come. */
export const useSharpness = create(() => ({ pixelRatio: 1, isProvisional: false }));

function pixelRatioFor(quality: Quality, areaPx: number, isMoving: boolean): number {
  if (quality.hasMultisampling) return clamp(window.devicePixelRatio, 1, quality.maxPixelRatio);
  if (isMoving) return Math.min(quality.maxPixelRatio, Math.sqrt(BUDGET_PX.moving / areaPx));
  return clamp(Math.sqrt(BUDGET_PX.still / areaPx), 1, SUPERSAMPLING);
}

export function useSharpnessControl(quality: Quality): void {
  const getRoot = useThree((state) => state.get);
  const seen = useRef({ camera: new Matrix4(), timeS: 0, preview: null as unknown, changedAtMs: -Infinity });
  const restTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(restTimer.current), []);

  const apply = (isMoving: boolean): void => {
    const { width, height } = getRoot().size;
    const pixelRatio = pixelRatioFor(quality, width * height, isMoving);
    const isProvisional = isMoving && !quality.hasMultisampling;
    const shown = useSharpness.getState();
    const isNew = pixelRatio !== shown.pixelRatio || isProvisional !== shown.isProvisional;
    if (isNew && !useScene.getState().isCapturing) useSharpness.setState({ pixelRatio, isProvisional });
  };

  useFrame(({ camera }) => {
    const { timeS, isPlaying } = usePlayback.getState();
    const { preview } = useDocument.getState();
    const last = seen.current;
    camera.updateMatrixWorld();
    const hasChanged = timeS !== last.timeS || preview !== last.preview || !camera.matrixWorld.equals(last.camera);
    const isRepeated = hasChanged && performance.now() - last.changedAtMs < REST_MS;
    const isMoving = isPlaying || isRepeated || useSharpness.getState().isProvisional;
    if (hasChanged) {
      seen.current = { camera: last.camera.copy(camera.matrixWorld), timeS, preview, changedAtMs: performance.now() };
    }
    apply(isMoving);
    clearTimeout(restTimer.current);
    if (isMoving && !isPlaying) restTimer.current = setTimeout(() => apply(false), REST_MS);
  });
}
