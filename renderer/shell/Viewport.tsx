import { lazy, type MouseEvent, type ReactNode, Suspense, useRef, useState } from 'react';
import { Vector2 } from 'three';
import type { RideView } from '../../shared/analysis';
import { sectionAt } from '../../shared/geometry';
import { DropCard } from '../features/articles/DropCard';
import { ScaleGrid } from '../features/camera/ScaleGrid';
import { ViewTools } from '../features/camera/ViewTools';
import { BuildOverlay } from '../features/handles/SelectionHandles';
import { NextStep } from '../features/palette/NextStep';
import { RideOverlay } from '../features/ride/RideOverlay';
import { aimAt } from '../features/site/aiming';
import { SiteToolOverlay } from '../features/site/SiteToolOverlay';
import { pressWithTool } from '../features/site/siteGestures';
import { useSiteTool } from '../features/site/siteTools';
import { FixPanel } from '../features/solving/FixPanel';
import { useFix } from '../features/solving/fixStore';
import { withoutBrowserGestures } from '../kit/input/browserGestures';
import { CLICK_SLOP_PX } from '../kit/input/drag';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { hover, pick, select } from '../state/document/selection';
import { addPoint, selectedSpline } from '../state/editing/splineActions';
import { usePlayback } from '../state/playback/playback';
import { useView } from '../state/results/rideStore';
import { Scene } from '../view/scene/Scene';
import { useScene } from '../view/sceneStore';
import { frameSections } from '../view/viewport/cameraMoves';
import { useCamera } from '../view/viewport/cameraStore';
import { pickTrack } from '../view/viewport/pickTrack';
import { zoomByWheel } from '../view/viewport/wheelZoom';
import './viewport.css';

const ExploreOverlay = lazy(() => import('../features/explore/ExploreOverlay'));

function pointerOf(event: MouseEvent): Vector2 {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return new Vector2(event.clientX - left, event.clientY - top);
}

function trackUnder(event: MouseEvent, view: RideView | null): { id: string; distanceM: number } | null {
  const distanceM = view && pickTrack(view, pointerOf(event));
  return view && distanceM !== null ? { id: sectionAt(view.sections, distanceM).id, distanceM } : null;
}

/** The scene, and picking on it. Dragging belongs to the camera. */
function Stage({ pickable, hasTool }: { pickable: RideView | null; hasTool: boolean }): ReactNode {
  const pressedAt = useRef(new Vector2());
  const [isOverTrack, setIsOverTrack] = useState(false);

  const hoverTrack = (event: MouseEvent): void => {
    if (event.buttons !== 0) return;
    if (hasTool) aimAt(event, event.currentTarget);
    const hit = trackUnder(event, pickable);
    setIsOverTrack(hit !== null);
    hover(hit?.id ?? null);
  };
  const leave = (): void => {
    hover(null);
    if (hasTool) useSiteTool.setState({ aim: null });
  };
  const click = (event: MouseEvent): void => {
    if (!pickable || pointerOf(event).distanceTo(pressedAt.current) > CLICK_SLOP_PX) return;
    const hit = trackUnder(event, pickable);
    const isDouble = event.detail === 2;
    if (!hit) select([]);
    else if (!isDouble) pick(hit.id, event);
    else if (selectedSpline()?.id === hit.id) addPoint(hit.distanceM);
    else frameSections([hit.id]);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the section list and the commands are the keyboard's way to the same things
    <div
      className="stage"
      role="img"
      aria-label="The coaster in 3D"
      data-over-track={isOverTrack}
      data-has-tool={hasTool}
      onPointerDownCapture={pressWithTool}
      onPointerDown={(event) => pressedAt.current.copy(pointerOf(event))}
      onPointerMove={hoverTrack}
      onPointerLeave={leave}
      onClick={click}
    >
      <Scene />
    </div>
  );
}

export function Viewport(): ReactNode {
  const view = useView();
  const viewName = useCamera((state) => state.viewName);
  const mode = usePlayback((state) => state.mode);
  const isRiding = mode === 'ride';
  const tool = useSiteTool((state) => state.tool);
  const isDrawn = useScene((state) => state.getRoot !== null);
  const isFixing = useFix((state) => state.offer !== null);
  const isExploring = mode === 'explore';
  const isInEditor = isDrawn && !((isRiding || isExploring) && view);
  return (
    <section ref={isInEditor ? zoomByWheel : withoutBrowserGestures} className="viewport" aria-label="3D view">
      <Stage pickable={isInEditor && !tool ? view : null} hasTool={tool !== null} />
      <PaneBoundary key={mode} name="3D view’s overlay" shape="overlay">
        {isInEditor && viewName !== 'free' && <ScaleGrid viewName={viewName} />}
        {isRiding && view && <RideOverlay view={view} />}
        {isExploring && view && (
          <Suspense>
            <ExploreOverlay view={view} />
          </Suspense>
        )}
        {isInEditor && view && !tool && <BuildOverlay view={view} />}
        {isInEditor && <ViewTools view={view} />}
        {tool ? <SiteToolOverlay tool={tool} /> : mode === 'build' && !isFixing && <NextStep view={view} />}
        {view && <DropCard />}
        {!isRiding && !isExploring && <FixPanel />}
      </PaneBoundary>
    </section>
  );
}
