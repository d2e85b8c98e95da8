import {
  type ComponentType,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  Suspense,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { Vector2 } from 'three';
import type { RideView } from '../../shared/analysis';
import { quoted } from '../../shared/core';
import { withoutBrowserGestures } from '../kit/input/browserGestures';
import { CLICK_SLOP_PX } from '../kit/input/drag';
import { PaneBoundary } from '../kit/widgets/PaneBoundary';
import { chooseCoaster } from '../state/document/documentStore';
import { hover, pick, selectPoints, useSelection } from '../state/document/selection';
import { addPoint, selectedSpline } from '../state/editing/splineActions';
import { hoverSupport, selectNothing, selectSupport, useSupportSelection } from '../state/editing/supportSelection';
import { useFix } from '../state/panes/fixOffer';
import { usePlayback } from '../state/playback/playback';
import { useView } from '../state/results/rideStore';
import { watchCommands } from '../view/registry/commandState';
import type { PointerTool, ViewportLayerProps } from '../view/registry/feature';
import { declared, heldTool } from '../view/registry/features';
import { Scene } from '../view/scene/Scene';
import { useScene } from '../view/sceneStore';
import { frameSections, frameSupport } from '../view/viewport/cameraMoves';
import { pickCoaster } from '../view/viewport/pickCoaster';
import type { SupportPick } from '../view/viewport/pickSupport';
import { pointerIn } from '../view/viewport/screen';
import { zoomByWheel } from '../view/viewport/wheelZoom';
import './viewport.css';

const pointerOf = (event: MouseEvent): Vector2 => pointerIn(event.currentTarget, event);

/** The first click selects a support, and the next one the beam or footer. */
function clickSupport({ support, part }: SupportPick, isDouble: boolean): void {
  selectSupport(support.id, useSupportSelection.getState().id === support.id && !isDouble ? part : null);
  if (isDouble) frameSupport(support);
}

interface StageProps {
  view: RideView | null;
  isPickable: boolean;
  hasHandles: boolean;
  tool?: PointerTool;
}

/** The scene, and picking on it. Dragging belongs to the camera, unless a feature takes it. */
function Stage({ view, isPickable, hasHandles, tool }: StageProps): ReactNode {
  const [sceneLayers] = useState(() => declared('sceneLayer'));
  const pressedAt = useRef(new Vector2());
  /** A tool may be put down by its own click, which must not then select something. */
  const wasPickable = useRef(false);
  const [isOverTrack, setIsOverTrack] = useState(false);
  const [neighbourName, setNeighbourName] = useState<string>();

  const hoverTrack = (event: MouseEvent): void => {
    if (event.buttons !== 0) return;
    tool?.hover(event);
    const { track, support, neighbour } = isPickable ? pickCoaster(view, pointerOf(event)) : {};
    setIsOverTrack((track ?? support ?? neighbour) !== undefined);
    setNeighbourName(neighbour?.name);
    hover(track?.id ?? null);
    hoverSupport(support?.support.id ?? null);
  };
  const leave = (): void => {
    hover(null);
    hoverSupport(null);
    tool?.leave();
  };
  const press = (event: PointerEvent): void => {
    pressedAt.current.copy(pointerOf(event));
    wasPickable.current = isPickable;
    tool?.press(event);
    if (hasHandles) for (const take of declared('pressOnStage')) take(event);
  };
  const click = (event: MouseEvent): void => {
    if (!wasPickable.current || pointerOf(event).distanceTo(pressedAt.current) > CLICK_SLOP_PX) return;
    const { track: hit, support, neighbour } = pickCoaster(view, pointerOf(event));
    const isDouble = event.detail === 2;
    const { ids, pointIndex, isBoxing } = useSelection.getState();
    // A click that just misses a point must not lose those that have been gathered.
    const isGathering = pointIndex !== null && (event.shiftKey || event.ctrlKey || event.metaKey);
    if (isGathering && (!hit || hit.id === ids[0])) return;
    setNeighbourName(undefined);
    if (neighbour) chooseCoaster(neighbour.coaster.id);
    else if (isBoxing && !isDouble && (!hit || hit.id === ids[0])) selectPoints([]);
    else if (support) clickSupport(support, isDouble);
    else if (!hit) selectNothing();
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
      title={neighbourName && `Click to choose ${quoted(neighbourName)}`}
      data-over-track={isOverTrack}
      data-has-tool={tool !== undefined}
      onPointerDownCapture={press}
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
      <Stage view={view} isPickable={isInEditor && !tool} hasHandles={pickable !== null && isShaping} tool={tool} />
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
