// The tool that the pointer holds over the ground, if any.
import type { Vector3 } from 'three';
import { create } from 'zustand';
import { clamp, initialValues, numberField } from '../../../shared/core';
import { type Design, keepOutsOf, referencesOf } from '../../../shared/design';
import type { Corner, Reference } from '../../../shared/site';
import { currentDesign, useDocument } from '../../state/document/documentStore';
import { useInspector } from '../../state/panes/inspectorStore';
import { setMode, usePlayback } from '../../state/playback/playback';
import { showView } from '../../view/viewport/cameraMoves';
import { useCamera } from '../../view/viewport/cameraStore';

export const BRUSH_LABELS = { raise: 'Raise', lower: 'Lower', flatten: 'Flatten' };
export type Brush = keyof typeof BRUSH_LABELS;
type ReferenceTool = 'moveReference' | 'measureReference';
type OutlineTool = 'boundary' | 'area' | 'path' | 'moveKeepOut';
export type SiteTool = Brush | 'movePlan' | 'measure' | OutlineTool | 'moveScenery' | 'moveLake' | ReferenceTool;

export const BRUSH_FIELDS = {
  radiusM: numberField({
    label: 'Radius',
    hint: 'The keys [ and ] change it too.',
    unit: 'm',
    min: 8,
    max: 200,
    step: 2,
    initial: 30,
  }),
  strengthPercent: numberField({
    label: 'Strength',
    hint: 'How fast the ground moves while the button is down.',
    unit: '%',
    min: 5,
    max: 100,
    step: 5,
    initial: 40,
  }),
};

export interface SiteToolState {
  tool: SiteTool | null;
  radiusM: number;
  strengthPercent: number;
  /** The place on the ground under the pointer. */
  aim: Vector3 | null;
  /** A line drawn on a picture, to be given its true length. */
  ruler: [from: Vector3, to: Vector3] | null;
  /** Where such a line was begun by a click, until a second click ends it. */
  rulerStart: Vector3 | null;
  /** The design when that line was drawn. */
  rulerDrawnOn: Design | null;
  /** Of an outline that is still being drawn. */
  corners: Corner[];
  /** Those that were taken back, the latest last. */
  undoneCorners: Corner[];
  /** The scenery object whose fields are shown. */
  sceneryIndex: number;
  /** The same for lakes. */
  lakeIndex: number;
  /** For keep-out areas and paths. */
  keepOutIndex: number;
  /** And for reference pictures. */
  referenceIndex: number;
  /** From when a picture is added until its settings have been scrolled into view. */
  isReferenceNew: boolean;
}

export const useSiteTool = create<SiteToolState>(() => ({
  tool: null,
  ...initialValues(BRUSH_FIELDS),
  aim: null,
  ruler: null,
  rulerStart: null,
  rulerDrawnOn: null,
  corners: [],
  undoneCorners: [],
  sceneryIndex: 0,
  lakeIndex: 0,
  keepOutIndex: 0,
  referenceIndex: 0,
  isReferenceNew: false,
}));

export const isBrush = (tool: SiteTool | null): tool is Brush => tool !== null && tool in BRUSH_LABELS;

export const needsPlan = (tool: SiteTool | null): boolean => tool === 'movePlan' || tool === 'measure';

export const needsReference = (tool: SiteTool | null): tool is ReferenceTool =>
  tool === 'moveReference' || tool === 'measureReference';

/** -1 if there is none. */
export const chosenReferenceIn = (design: Design, index = useSiteTool.getState().referenceIndex): number =>
  Math.min(index, referencesOf(design).length - 1);

export const chosenReference = (design = currentDesign()): Reference | undefined =>
  referencesOf(design)[chosenReferenceIn(design)];

/** A reference picture is worked on only where it is seen square on. */
function isReferenceOutOfSight(): boolean {
  const reference = chosenReference();
  return !reference || reference.isHidden || reference.view !== useCamera.getState().viewName;
}

export function scaleBrush(factor: number): void {
  const { min, max } = BRUSH_FIELDS.radiusM;
  useSiteTool.setState(({ radiusM }) => ({ radiusM: clamp(Math.round(radiusM * factor), min, max) }));
}

export function putToolDown(): void {
  if (useSiteTool.getState().tool)
    useSiteTool.setState({ tool: null, aim: null, ruler: null, rulerStart: null, corners: [], undoneCorners: [] });
}

/** Picks a tool up, in a view where it can be used, or puts it down if it is already held. */
export function toggleTool(tool: SiteTool): void {
  const wasHeld = useSiteTool.getState().tool === tool;
  putToolDown();
  if (wasHeld) return;
  if (usePlayback.getState().mode !== 'build') setMode('build');
  const { viewName } = useCamera.getState();
  const facing = chosenReference()?.view;
  if (needsReference(tool)) {
    if (facing && facing !== viewName) showView(facing);
  } else if (isBrush(tool) && viewName !== 'free') showView('free');
  else if (viewName === 'side' || viewName === 'front') showView('top');
  useInspector.setState({ tab: 'site' });
  useSiteTool.setState({ tool });
}

function hasLostItsWork(tool: SiteTool | null, design: Design): boolean {
  const { plan, scenery, terrain } = design.site;
  if (needsPlan(tool)) return !plan;
  if (needsReference(tool)) return isReferenceOutOfSight();
  if (tool === 'moveKeepOut') return keepOutsOf(design).length === 0;
  return (tool === 'moveScenery' && !scenery) || (tool === 'moveLake' && !terrain.lakes);
}

/** A tool is held only while its settings are in view. Returns a function that stops watching. */
export function dropToolWhenUnusable(): () => void {
  const stops = [
    useInspector.subscribe(({ tab }) => tab !== 'site' && putToolDown()),
    usePlayback.subscribe(({ mode }) => mode !== 'build' && putToolDown()),
    useCamera.subscribe(({ viewName }, previous) => {
      const { tool } = useSiteTool.getState();
      const isUsable = !needsReference(tool) && (viewName === 'free' || (viewName === 'top' && !isBrush(tool)));
      if (viewName !== previous.viewName && !isUsable) putToolDown();
    }),
    useDocument.subscribe(({ serial, history }, previous) => {
      if (history !== previous.history) useSiteTool.setState({ undoneCorners: [] });
      if (serial !== previous.serial || hasLostItsWork(useSiteTool.getState().tool, history.present)) putToolDown();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
