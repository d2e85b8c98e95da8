import {
  type ComponentType,
  type MouseEvent,
  type ReactNode,
  Suspense,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { Vector2 } from 'three';
import type { RideView } from '../../shared/analysis';
import { sectionAt } from '../../shared/geometry';
import { withoutBrowserGestures } from '../kit/input/browserGestures';
import { CLICK_SLOP_PX } from '../kit/input/drag';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { hover, pick, select } from '../state/document/selection';
import { addPoint, selectedSpline } from '../state/editing/splineActions';
import { useFix } from '../state/panes/fixOffer';
import { usePlayback } from '../state/playback/playback';
import { useView } from '../state/results/rideStore';
import { watchCommands } from '../view/registry/commandState';
import type { PointerTool, ViewportLayerProps } from '../view/registry/feature';
import { declared, heldTool } from '../view/registry/features';
import { Scene } from '../view/scene/Scene';
import { useScene } from '../view/sceneStore';
import { frameSections } from '../view/viewport/cameraMoves';
import { pickTrack } from '../view/viewport/pickTrack';
import { zoomByWheel } from '../view/viewport/wheelZoom';
import './viewport.css';

function pointerOf(event: MouseEvent): Vector2 {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return new Vector2(event.clientX - left, event.clientY - top);
}

function trackUnder(event: MouseEvent, view: RideView | null): { id: string; distanceM: number } | null {
  const distanceM = view && pickTrack(view, pointerOf(event));
  return view && distanceM !== null ? { id: sectionAt(view.sections, distanceM).id, distanceM } : null;
}

/** The scene, and picking on it. Dragging belongs to the camera. */
function Stage({ pickable, tool }: { pickable: RideView | null; tool?: PointerTool }): ReactNode {
  const [sceneLayers] = useState(() => declared('sceneLayer'));
  const pressedAt = useRef(new Vector2());
  const [isOverTrack, setIsOverTrack] = useState(false);

  const hoverTrack = (event: MouseEvent): void => {
    if (event.buttons !== 0) return;
    tool?.hover(event);
    const hit = trackUnder(event, pickable);
    setIsOverTrack(hit !== null);
    hover(hit?.id ?? null);
  };
  const leave = (): void => {
    hover(null);
    tool?.leave();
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
      data-has-tool={tool !== undefined}
      onPointerDownCapture={tool?.press}
      onPointerDown={(event) => pressedAt.current.copy(pointerOf(event))}
      onPointerMove={hoverTrack}
      onPointerLeave={leave}
      onClick={click}
    >
      <Scene layers={sceneLayers} />
    </div>
  );
}

/** What the features draw in one layer. */
function layer<Name extends keyof ViewportLayerProps>(name: Name, props: ViewportLayerProps[Name]): ReactNode {
  return declared('viewportLayers').map((layers, index) => {
    const Layer: ComponentType<ViewportLayerProps[Name]> | undefined = layers[name];
    // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
    return Layer && <Layer key={index} {...props} />;
  });
}

export function Viewport(): ReactNode {
  const view = useView();
  const mode = usePlayback((state) => state.mode);
  const tool = useSyncExternalStore(watchCommands, heldTool);
  const isDrawn = useScene((state) => state.getRoot !== null);
  const isFixing = useFix((state) => state.offer !== null);
  const isInPark = (mode === 'ride' || mode === 'explore') && view !== null;
  const isInEditor = isDrawn && !isInPark;
  const isShaping = mode === 'build' && !isFixing;
  const pickable = isInEditor && !tool ? view : null;
  return (
    <section ref={isInEditor ? zoomByWheel : withoutBrowserGestures} className="viewport" aria-label="3D view">
      <Stage pickable={pickable} tool={tool} />
      <PaneBoundary key={mode} name="3D view’s overlay" shape="overlay">
        {isInEditor && layer('grid', {})}
        {isInPark && <Suspense>{layer(mode, { view })}</Suspense>}
        {pickable && <div className="overlay">{layer('markers', { view: pickable })}</div>}
        {pickable && isShaping && <div className="overlay">{layer('handles', {})}</div>}
        {isInEditor && layer('toolbars', { view })}
        {tool ? <tool.Overlay /> : isShaping && layer('advice', { view })}
        {layer('cards', { view })}
      </PaneBoundary>
    </section>
  );
}
