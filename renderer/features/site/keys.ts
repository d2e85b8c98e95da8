import { currentDesign } from '../../state/document/documentStore';
import type { Binding } from '../../view/registry/command';
import { IN_SITE_TOOLS } from '../../view/registry/keyModes';
import { drawingToUndo } from './drawingSteps';
import { chosenLakeIn, removeLake } from './lakeActions';
import { chosenKeepOutIn, removeKeepOut } from './outlines';
import { finishWithTool } from './outlineTool';
import { removeReference } from './referenceActions';
import { removeObject } from './sceneryActions';
import { chosenIndexIn } from './sceneryTool';
import { chosenReferenceIn, putToolDown, scaleBrush, useSiteTool } from './siteTools';

const BRUSH_STEP = 1.25;

const DELETE_KEYS = ['Delete', 'Backspace'];

function deleteInOutline(): void {
  if (useSiteTool.getState().tool === 'moveKeepOut') removeKeepOut(chosenKeepOutIn(currentDesign()));
  else drawingToUndo()?.take();
}

export const SITE_KEYS: Binding[] = [
  { label: 'Smaller brush', keys: ['['], modes: ['brush'], press: () => scaleBrush(1 / BRUSH_STEP) },
  { label: 'Larger brush', keys: [']'], modes: ['brush'], press: () => scaleBrush(BRUSH_STEP) },
  { label: 'Finish the boundary, area or path', keys: ['Enter'], modes: ['boundary'], press: finishWithTool },
  {
    label: 'Take back a corner, or remove the chosen area or path',
    keys: DELETE_KEYS,
    modes: ['boundary'],
    press: deleteInOutline,
  },
  {
    label: 'Remove the model, in Move Scenery',
    keys: DELETE_KEYS,
    modes: ['scenery'],
    press: () => removeObject(chosenIndexIn(currentDesign(), useSiteTool.getState().sceneryIndex)),
  },
  {
    label: 'Remove the lake, in Move a Lake',
    keys: DELETE_KEYS,
    modes: ['lakes'],
    press: () => removeLake(chosenLakeIn(currentDesign(), useSiteTool.getState().lakeIndex)),
  },
  {
    label: 'Remove the picture, in Move a Reference Picture',
    keys: DELETE_KEYS,
    modes: ['references'],
    press: () => removeReference(chosenReferenceIn(currentDesign())),
  },
  { label: 'Put the tool down', keys: ['Escape'], modes: IN_SITE_TOOLS, press: putToolDown },
];
