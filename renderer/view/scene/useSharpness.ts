// With no multisampling, a changing view is drawn at about 720p and a still one is drawn again at twice the size.
import { useFrame, useThree } from '@react-three/fiber';
import { useCallback, useEffect, useRef } from 'react';
import { Matrix4 } from 'three';
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { clamp } from '../../../shared/core';
import { isAnimated } from '../sceneClock';
import { useScene } from '../sceneStore';
import { watchDrawnState } from './drawnState';
import type { Quality } from './graphics/quality';

const BUDGET_PX = { changing: 1280 * 720, still: 2560 * 1440 };
const SUPERSAMPLING = 2;
/** A picture is sharpened once it has not changed for this long. */
const REST_MS = 300;

/** For the canvas, with whether a sharper frame is still to come. */
export const useSharpness = create(() => ({ pixelRatio: Math.min(1, window.devicePixelRatio), isProvisional: false }));

function pixelRatioFor(quality: Quality, areaPx: number, isChanging: boolean): number {
  const finest = Math.min(window.devicePixelRatio, quality.maxPixelRatio);
  if (quality.hasMultisampling) return finest;
  if (isChanging) return Math.min(finest, Math.sqrt(BUDGET_PX.changing / areaPx));
  return clamp(Math.sqrt(BUDGET_PX.still / areaPx), finest, SUPERSAMPLING * finest);
}

export function useSharpnessControl(quality: Quality): void {
  const getRoot = useThree((state) => state.get);
  const seenFrom = useRef(new Matrix4());
  const restTimer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const apply = useCallback(
    (isChanging: boolean): void => {
      const { size, setDpr } = getRoot();
      const pixelRatio = pixelRatioFor(quality, size.width * size.height, isChanging);
      const next = { pixelRatio, isProvisional: isChanging && !quality.hasMultisampling };
      clearTimeout(restTimer.current);
      if (useScene.getState().isCapturing || shallow(next, useSharpness.getState())) return;
      // The canvas would get it from the store, but only after the next frame.
      setDpr(pixelRatio);
      useSharpness.setState(next);
    },
    [getRoot, quality],
  );
  useEffect(() => watchDrawnState(() => apply(true)), [apply]);
  useEffect(() => () => clearTimeout(restTimer.current), []);

  useFrame(({ camera }) => {
    camera.updateMatrixWorld();
    const hasMoved = !camera.matrixWorld.equals(seenFrom.current);
    seenFrom.current.copy(camera.matrixWorld);
    const isChanging = hasMoved || useSharpness.getState().isProvisional;
    apply(isChanging);
    if (isChanging && !isAnimated()) restTimer.current = setTimeout(() => apply(false), REST_MS);
  });
}
