import { PerspectiveCamera } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef } from 'react';
import type { PerspectiveCamera as Camera } from 'three';
import type { RideView } from '../../../shared/analysis';
import { usePlayback } from '../../state/playback/playback';
import { useRideSettings } from '../../state/playback/rideSettings';
import { poseCamera } from '../../view/rideCameras/poseCamera';
import { currentViewpoint, useLook, usePinnedCamera } from '../../view/rideCameras/viewpoint';
import type { SceneLayerProps } from '../../view/scene/sceneLayer';
import { ForceArrows } from './ForceArrows';

function RideCamera({ view }: { view: RideView }): ReactNode {
  const camera = useRef<Camera>(null);
  const invalidate = useThree((state) => state.invalidate);
  const showsForces = useRideSettings((state) => state.showsForces);
  const isOnTrain = useRideSettings((state) => state.camera === 'rider');
  useEffect(() => useRideSettings.subscribe(() => invalidate()), [invalidate]);
  const isPinned = usePinnedCamera(({ index }) => index !== null);
  useEffect(() => usePinnedCamera.subscribe(() => invalidate()), [invalidate]);
  useEffect(() => useLook.subscribe(() => invalidate()), [invalidate]);
  useFrame(() => {
    if (camera.current) poseCamera(view, usePlayback.getState().timeS, currentViewpoint(), camera.current);
  }, -1);
  return (
    <>
      <PerspectiveCamera ref={camera} makeDefault near={isOnTrain || isPinned ? 0.12 : 0.5} far={12_000} />
      {showsForces && <ForceArrows view={view} isOnTrain={isOnTrain} />}
    </>
  );
}

export function RideLayer({ view }: SceneLayerProps): ReactNode {
  return usePlayback((state) => state.mode === 'ride') && <RideCamera view={view} />;
}
