import type { PointerTool } from '../../view/registry/feature';
import type { KeyMode } from '../../view/registry/keyModes';
import { aimAt } from './aiming';
import { drawingToRedo, drawingToUndo } from './drawingSteps';
import { SiteToolOverlay } from './SiteToolOverlay';
import { pressWithTool } from './siteGestures';
import { type SiteTool, useSiteTool } from './siteTools';

const TOOL_MODES: Record<SiteTool, KeyMode> = {
  raise: 'brush',
  lower: 'brush',
  flatten: 'brush',
  boundary: 'boundary',
  area: 'boundary',
  path: 'boundary',
  moveKeepOut: 'boundary',
  movePlan: 'plan',
  measure: 'plan',
  moveScenery: 'scenery',
  moveLake: 'lakes',
  moveReference: 'references',
  measureReference: 'plan',
};

export const SITE_POINTER_TOOL: PointerTool = {
  keyMode() {
    const { tool } = useSiteTool.getState();
    return tool && TOOL_MODES[tool];
  },
  hover: (event) => aimAt(event, event.currentTarget),
  leave: () => useSiteTool.setState({ aim: null }),
  press: pressWithTool,
  stepToUndo: drawingToUndo,
  stepToRedo: drawingToRedo,
  Overlay: SiteToolOverlay,
};
