// The two tools: one adds a whole support at a place on the track, and one draws beams. A drag is still the camera's.
import type { MouseEvent } from 'react';
import type { Vector2 } from 'three';
import { create } from 'zustand';
import type { SupportType } from '../../../shared/design';
import type { Support } from '../../../shared/structure';
import { newSupportAt, placeSupport, type Snap, type SupportScene, withBeamAdded } from '../../../shared/tools';
import { followDrag } from '../../kit/input/drag';
import { isOtherCoaster, refuseIfLocked, useDocument } from '../../state/document/documentStore';
import { select } from '../../state/document/selection';
import { selectedSupport, selectSupport } from '../../state/editing/supportSelection';
import { useInspector } from '../../state/panes/inspectorStore';
import { nearestAt, setMode, usePlayback } from '../../state/playback/playback';
import { usePreferences } from '../../state/preferences';
import { useRide } from '../../state/results/rideStore';
import type { PointerTool } from '../../view/registry/feature';
import { heldTool } from '../../view/registry/features';
import { areSupportsShown } from '../../view/viewport/pickCoaster';
import { pickTrack } from '../../view/viewport/pickTrack';
import { pointerIn } from '../../view/viewport/screen';
import { aimOfEnd, type Keys } from './aiming';
import { currentScene, editSupports, NO_DRAFT, refusalOf, useSupportDraft } from './editing';

export type SupportTool = 'add' | 'draw';

interface ToolState {
  tool: SupportTool | null;
  /** Of the support that is added. With none, it is chosen automatically. */
  type?: SupportType;
  /** The first end of the beam that is being drawn. */
  start: Snap | null;
}

export const useSupportTool = create<ToolState>(() => ({ tool: null, start: null }));

const heldSupportTool = (): SupportTool | null => useSupportTool.getState().tool;

function startAt(start: Snap | null): void {
  useSupportTool.setState({ start });
  useSupportDraft.setState(NO_DRAFT);
}

export function putSupportToolDown(): void {
  if (!heldSupportTool()) return;
  useSupportTool.setState({ tool: null });
  startAt(null);
}

/** The site's tools are put down on leaving their tab. The tool that moves a coaster has to be put down first. */
export const mayTakeSupportTool = (): boolean => heldTool()?.keyMode() !== 'coaster';

export function toggleSupportTool(tool: SupportTool): void {
  const wasHeld = heldSupportTool() === tool;
  putSupportToolDown();
  if (wasHeld || refuseIfLocked()) return;
  setMode('build');
  select([]);
  useInspector.setState({ tab: 'section' });
  if (!areSupportsShown()) usePreferences.setState({ showsFlatSupports: true });
  useSupportTool.setState({ tool });
}

export function backOutOfTool(): void {
  if (useSupportTool.getState().start) startAt(null);
  else putSupportToolDown();
}

/** Saves a draft and selects it. */
function place(label: string, draftIn: (scene: SupportScene) => Support): boolean {
  let id: string | null = null;
  const isMade = editSupports(label, (design, scene) => {
    const draft = draftIn(scene);
    id = draft.id;
    return placeSupport(design, scene, draft);
  });
  if (isMade) selectSupport(id);
  return isMade;
}

const supportAt = (scene: SupportScene, distanceM: number): Support =>
  newSupportAt(scene, distanceM, { type: useSupportTool.getState().type });

function addAt(distanceM: number | undefined, keepsTool = false): void {
  if (distanceM === undefined || !place('Add Support', (scene) => supportAt(scene, distanceM))) return;
  if (!keepsTool) putSupportToolDown();
}

export function addAtPlayhead(): void {
  const { view } = useRide.getState();
  if (view) addAt(nearestAt(view.rowDistanceM, usePlayback.getState().timeS));
}

function distanceUnderM(pointer: Vector2): number | undefined {
  const { view } = useRide.getState();
  return pickTrack(view ? [{ view }] : [], pointer)?.distanceM;
}

/** A beam that ends in the air is the start of the next. */
function drawTo(end: Snap): void {
  const { start } = useSupportTool.getState();
  if (!start) startAt(end);
  else if (place('Draw Beam', (scene) => withBeamAdded(scene, [start, end]))) {
    const support = selectedSupport();
    const node = support?.nodes.findIndex((each) => each.place.distanceTo(end.place) < 0.01) ?? -1;
    if (support && end.kind === 'air' && node >= 0)
      startAt({ kind: 'node', supportId: support.id, node, place: support.nodes[node].place });
  }
}

export function clickWithTool(pointer: Vector2, keys: Keys): void {
  const scene = currentScene();
  const end = heldSupportTool() === 'draw' && scene && aimOfEnd(scene, useSupportTool.getState().start, pointer, keys);
  if (end) drawTo(end);
  else if (heldSupportTool() === 'add') addAt(distanceUnderM(pointer), keys.shiftKey);
}

function hover(event: MouseEvent): void {
  const [scene, pointer] = [currentScene(), pointerIn(event.currentTarget, event)];
  const { tool, start } = useSupportTool.getState();
  if (!scene) return;
  const snap = tool === 'draw' ? aimOfEnd(scene, start, pointer, event) : null;
  const distanceM = tool === 'add' ? distanceUnderM(pointer) : undefined;
  let draft: Support | null = null;
  const refusal = refusalOf(() => {
    if (distanceM !== undefined) draft = supportAt(scene, distanceM);
    else if (start && snap && !snap.place.equals(start.place)) draft = withBeamAdded(scene, [start, snap]);
  });
  useSupportDraft.setState({ draft, snap, refusal });
}

export const SUPPORT_TOOL: Omit<PointerTool, 'Overlay'> = {
  keyMode: () => (heldSupportTool() ? 'supportTool' : null),
  hover,
  leave: () => useSupportDraft.setState(NO_DRAFT),
  press(event) {
    const pointer = pointerIn(event.currentTarget, event);
    const orbiting = () => ({ move: () => undefined, end: () => undefined });
    followDrag(event, orbiting, () => clickWithTool(pointer, event));
  },
  stepToUndo: () => null,
  stepToRedo: () => null,
};

export function startDroppingSupportTool(): void {
  useInspector.subscribe(({ tab }) => tab === 'site' && putSupportToolDown());
  usePlayback.subscribe(({ mode }, previous) => mode !== previous.mode && putSupportToolDown());
  useDocument.subscribe((state, previous) => {
    if (isOtherCoaster(state, previous)) putSupportToolDown();
    // The first end names a node or a beam by its index, which any edit may change.
    else if (heldSupportTool() && state.history !== previous.history) startAt(null);
  });
}
