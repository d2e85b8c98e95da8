import { Canvas } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { Box3, Vector3 } from 'three';
import { usePlayback } from '../ride/playback';
import { RideCamera } from '../ride/RideCamera';
import { useView } from '../ride/rideStore';
import { useCamera } from '../viewport/cameraStore';
import { boundsOf } from './bounds';
import { EditorCamera } from './EditorCamera';
import { GRAPHICS } from './graphics';
import { BuriedTrack, Ghost, Outlines } from './Highlights';
import { HAZE, Landscape } from './Landscape';
import { Structures } from './Structures';
import { Sunlight } from './Sunlight';
import { useScene } from './sceneStore';
import { TrackMesh } from './TrackMesh';
import { TrainMesh } from './TrainMesh';
import { Trees } from './Trees';
import { useDrawingOnDemand } from './useDrawingOnDemand';

/** With no GPU, a moving ride trades sharpness for frames. */
const SOFTWARE_RIDE_PIXEL_RATIO = 0.6;
const EMPTY_SITE = new Box3(new Vector3(-20, 0, -120), new Vector3(20, 30, 20));

function World(): ReactNode {
  const view = useView();
  const isRiding = usePlayback((state) => state.mode === 'ride') && view !== null;
  const isDrafting = useCamera((state) => state.viewName !== 'free') && !isRiding;
  const hasDepth = !useCamera((state) => state.isOrthographic) || isRiding;
  // On a hanging or flying train, the cars would fill a rider's whole view.
  const showsTrain = !isRiding || (view.train.heartlineM >= 0 && view.train.seating !== 'flying');
  const bounds = useMemo(() => (view ? boundsOf(view.bones) : EMPTY_SITE), [view]);
  const sizeM = bounds.min.distanceTo(bounds.max);
  useDrawingOnDemand(view);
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
      {view && !isRiding && !isDrafting && <BuriedTrack view={view} />}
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
    <Canvas
      onCreated={({ get }) => useScene.setState({ getRoot: get })}
      frameloop="demand"
      shadows="percentage"
      flat
      dpr={isCoarse ? SOFTWARE_RIDE_PIXEL_RATIO : [1, 2]}
    >
      <World />
    </Canvas>
  );
}
