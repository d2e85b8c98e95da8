import { useFrame, useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { OrthographicCamera } from 'three';
import type { RideView } from '../../../shared/analysis';
import { usePlayback } from '../../state/playback/playback';
import { drawnView } from '../../state/results/draftStore';
import { neighbours, useNeighbours } from '../../state/results/neighbourRides';
import { isAnimated } from '../sceneClock';
import { useCamera } from '../viewport/cameraStore';
import { announceFrame } from '../viewport/screen';
import { watchDrawnState } from './drawnState';
import { useSharpness } from './useSharpness';

/**
 * Draws only when something that the scene shows has changed, and marks the canvas busy until it has caught up and is
 * sharp.
 */
export function useDrawingOnDemand(view: RideView | null): void {
  const invalidate = useThree((state) => state.invalidate);
  const drawnNeighbours = useNeighbours();
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    const redraw = (): void => {
      canvas.ariaBusy = 'true';
      invalidate();
    };
    const catchUp = (): void => {
      canvas.dataset.hasCaughtUp = 'false';
      redraw();
    };
    const stops = [watchDrawnState(catchUp), useSharpness.subscribe(redraw)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [canvas, invalidate]);

  // The scene may render after the frame that a store asked for.
  useEffect(() => invalidate());

  useFrame(({ camera, size }) => {
    announceFrame(camera, size.width, size.height);
    const { goal, isOrthographic } = useCamera.getState();
    const { mode } = usePlayback.getState();
    const isCameraAtRest = goal === null && camera instanceof OrthographicCamera === isOrthographic;
    const isCurrent = view === drawnView() && drawnNeighbours === neighbours();
    const hasCaughtUp = isCurrent && (isCameraAtRest || mode === 'ride' || mode === 'explore');
    canvas.dataset.hasCaughtUp = String(hasCaughtUp);
    canvas.ariaBusy = String(!hasCaughtUp || (useSharpness.getState().isProvisional && !isAnimated()));
    if (!hasCaughtUp) invalidate();
  });
}
