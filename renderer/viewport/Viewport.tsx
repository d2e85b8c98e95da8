import { lazy, type MouseEvent, type ReactNode, Suspense, useRef, useState } from 'react';
import { Vector2 } from 'three';
import type { RideView } from '../../shared/analysis';
import { sectionAt } from '../../shared/geometry';
import { DropCard } from '../articles/DropCard';
import { hover, pick, select } from '../editing/selection';
import { addPoint, selectedSpline } from '../editing/splineActions';
import { usePlayback } from '../ride/playback';
import { RideOverlay } from '../ride/RideOverlay';
import { useView } from '../ride/rideStore';
import { Scene } from '../scene/Scene';
import { useScene } from '../scene/sceneStore';
import { aimAt } from '../site/aiming';
import { SiteToolOverlay } from '../site/SiteToolOverlay';
import { pressWithTool } from '../site/siteGestures';
import { useSiteTool } from '../site/siteTools';
import { FixPanel } from '../solving/FixPanel';
import { useFix } from '../solving/fixStore';
import { withoutBrowserGestures } from '../widgets/browserGestures';
import { CLICK_SLOP_PX } from '../widgets/drag';
import { PaneBoundary } from '../widgets/PaneBoundary';
import { BuildOverlay } from './BuildOverlay';
import { frameSections } from './cameraCommands';
import { useCamera } from './cameraStore';
import { NextStep } from './NextStep';
import { pickTrack } from './pickTrack';
import { ScaleGrid } from './ScaleGrid';
import { ViewTools } from './ViewTools';
import { zoomByWheel } from './wheelZoom';
import './viewport.css';

const ExploreOverlay = lazy(() => import('../explore/ExploreOverlay'));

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
