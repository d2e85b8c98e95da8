import { Canvas, type RootState } from '@react-three/fiber';
import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useRide } from '../../state/results/rideStore';
import { useScene } from '../sceneStore';
import { EditorCamera } from './EditorCamera';
import { GRAPHICS } from './graphics/hardware';
import type { Quality } from './graphics/quality';
import { useQuality } from './graphics/useQuality';
import type { SceneLayers } from './sceneLayer';
import { useSharpness } from './useSharpness';
import { World } from './World';

const STILL_WORKING = 'The section list, the charts, saving and CSV export still work.';
/** A context that is lost again within this time is not restarted automatically. */
const RESTART_PAUSE_MS = 60_000;

function LiveCanvas({ quality, layers, onLost }: { quality: Quality; layers: SceneLayers; onLost(): void }): ReactNode {
  const pixelRatio = useSharpness((state) => state.pixelRatio);
  const [getRoot, setGetRoot] = useState<(() => RootState) | null>(null);
  useEffect(() => {
    if (!getRoot) return;
    // Unmounting gives the context up as well, by when this has stopped listening.
    const listening = new AbortController();
    getRoot().gl.domElement.addEventListener('webglcontextlost', onLost, listening);
    useScene.setState({ getRoot });
    return () => {
      listening.abort();
      useScene.setState({ getRoot: null });
    };
  }, [getRoot, onLost]);
  // The empty park that comes before the first design would take as long to make as the real one.
  const hasDesign = useRide(({ shownSerial, failure }) => shownSerial !== null || failure !== null);
  // A new pixel ratio needs no render of the scene, which would draw it once more.
  const world = useMemo(() => <World quality={quality} layers={layers} />, [quality, layers]);
  return (
    <Canvas
      frameloop="demand"
      shadows="percentage"
      flat
      dpr={pixelRatio}
      gl={{ antialias: quality.hasMultisampling }}
      onCreated={({ get }) => setGetRoot(() => get)}
    >
      {/* A camera takes two renders to get into place, so it comes ahead of the world. */}
      <EditorCamera />
      {hasDesign && getRoot && world}
    </Canvas>
  );
}

export const Scene = memo(function Scene({ layers }: { layers: SceneLayers }): ReactNode {
  const quality = useQuality();
  const [isLost, setIsLost] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const lostAtMs = useRef(-Infinity);
  const onLost = (): void => {
    if (performance.now() - lostAtMs.current < RESTART_PAUSE_MS) setIsLost(true);
    else setRestarts(restarts + 1);
    lostAtMs.current = performance.now();
  };
  if (GRAPHICS === 'none') {
    return (
      <div className="empty-state" role="alert">
        <strong>The 3D view needs WebGL, which this machine does not offer</strong>
        <p>{STILL_WORKING}</p>
      </div>
    );
  }
  if (isLost) {
    return (
      <div className="empty-state" role="alert">
        <strong>The 3D view lost its graphics context</strong>
        <p>The graphics driver may have restarted or run out of memory. {STILL_WORKING}</p>
        <button type="button" className="button" onClick={() => setIsLost(false)}>
          Restart the 3D view
        </button>
      </div>
    );
  }
  // A context cannot change its multisampling, so that takes a new one.
  return (
    <LiveCanvas key={`${quality.hasMultisampling} ${restarts}`} quality={quality} layers={layers} onLost={onLost} />
  );
});
