import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Box3, Vector3 } from 'three';
import { usePreferences } from '../display/preferences';
import { usePalette } from '../editing/assists';
import { useSelection } from '../editing/selection';
import { usePlayback } from '../ride/playback';
import { useRide, useView } from '../ride/rideStore';
import { useCamera } from '../viewport/cameraStore';
import { announceFrame } from '../viewport/screen';
import { boundsOf } from './bounds';
import { EditorCamera } from './EditorCamera';
import { GRAPHICS } from './graphics';
import { Ghost, Outlines } from './Highlights';
import { HAZE, Landscape } from './Landscape';
import { RideCamera } from './RideCamera';
import { Structures } from './Structures';
import { Sunlight } from './Sunlight';
import { TrackMesh } from './TrackMesh';
import { TrainMesh } from './TrainMesh';
import { Trees } from './Trees';

const DRAWN_STORES = [usePlayback, useRide, useSelection, usePalette, usePreferences];
/** With no GPU, a moving ride trades sharpness for frames. */
const SOFTWARE_RIDE_PIXEL_RATIO = 0.6;
const EMPTY_SITE = new Box3(new Vector3(-20, 0, -120), new Vector3(20, 30, 20));

/** The scene is drawn only when something that it shows has changed. */
function useDrawingOnDemand(): void {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    const stops = DRAWN_STORES.map((store) => store.subscribe(() => invalidate()));
    return () => {
      for (const stop of stops) stop();
    };
  }, [invalidate]);
  useFrame(({ camera, size }) => announceFrame(camera, size.width, size.height));
}

function World(): ReactNode {
  const view = useView();
  const isRiding = usePlayback((state) => state.mode === 'ride') && view !== null;
  const isDrafting = useCamera((state) => state.viewName !== 'free') && !isRiding;
  const hasDepth = !useCamera((state) => state.isOrthographic) || isRiding;
  // On a hanging train the cars ahead would fill a rider's whole view.
  const showsTrain = !isRiding || view.train.heartlineM >= 0;
  const bounds = useMemo(() => (view ? boundsOf(view.bones) : EMPTY_SITE), [view]);
  const sizeM = bounds.min.distanceTo(bounds.max);
  useDrawingOnDemand();
  return (
    <>
      {isRiding ? <RideCamera view={view} /> : <EditorCamera />}
      <Sunlight bounds={bounds} castsShadows={!isDrafting} />
      {hasDepth && <fog attach="fog" args={[HAZE, 100 + sizeM, 1200 + 4 * sizeM]} />}
      {!isDrafting && <Landscape hasGrid={!isRiding} />}
      {!isDrafting && <Trees bounds={bounds} />}
      {view && <TrackMesh view={view} />}
      {view && <Structures view={view} hasSupports={!isDrafting} />}
      {view && showsTrain && <TrainMesh view={view} />}
      {view && !isRiding && <Outlines view={view} />}
      {!isRiding && <Ghost />}
    </>
  );
}

export function Scene(): ReactNode {
  const isCoarse = usePlayback(({ mode, isPlaying }) => GRAPHICS === 'software' && mode === 'ride' && isPlaying);
  if (GRAPHICS === 'none')
    return (
      <p className="empty-state">
        The 3D view needs WebGL, which this machine does not offer. The list, the charts and export still work.
      </p>
    );
  return (
    <Canvas frameloop="demand" shadows="percentage" flat dpr={isCoarse ? SOFTWARE_RIDE_PIXEL_RATIO : [1, 2]}>
      <World />
    </Canvas>
  );
}
