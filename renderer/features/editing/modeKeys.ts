// The keys that are in no menu, since they mean something only in their mode.
import type { Design } from '../../../shared/design';
import { instrumentsOf } from '../../../shared/design';
import { IS_IN_BROWSER } from '../../kit/edition';
import { stepScaleOf } from '../../kit/input/drag';
import { EXPLORING_CODES, keyAt } from '../../kit/input/keys';
import { currentDesign, redo, undo, useDocument } from '../../state/document/documentStore';
import { select, useSelection } from '../../state/document/selection';
import { editedSection, selectedKeys, selectKeys } from '../../state/panes/curveStore';
import { leaveRide, usePlayback } from '../../state/playback/playback';
import { EVERYWHERE, IN_BUILD, IN_EXPLORE, IN_RIDE, IN_SITE_TOOLS, type KeyModes } from '../../view/registry/keyModes';
import { nudgeKeyframes } from '../curves/curveActions';
import { liveStatus, pendingActions } from '../explore/exploreStore';
import { finishWithTool } from '../site/boundaryTool';
import { drawingToUndo } from '../site/drawingSteps';
import { chosenLakeIn, removeLake } from '../site/lakeActions';
import { removeObject } from '../site/sceneryActions';
import { chosenIndexIn } from '../site/sceneryTool';
import { putToolDown, scaleBrush, useSiteTool } from '../site/siteTools';
import { REDO_KEYS, UNDO_KEYS } from './historyCommands';

export interface Binding {
  label: string;
  keys: string[];
  modes: KeyModes;
  /** How the shortcut sheet writes the keys, if not as the first of them. */
  shown?: string;
  /** It acts while a field is being typed in. */
  isGlobal?: boolean;
  /** With none, the keys are heard by the view that they move, and are declared so that nothing else takes them. */
  press?(event: KeyboardEvent): void;
}

const BRUSH_STEP = 1.25;
const DELETE_KEYS = ['Delete', 'Backspace'];

/** Of the place, and of the value. */
const NUDGE_STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const NUDGE_KEYS = Object.keys(NUDGE_STEPS).flatMap((code) =>
  ['', 'Shift+', 'CmdOrCtrl+', 'CmdOrCtrl+Shift+'].map((modifiers) => modifiers + keyAt(code)),
);

function nudge(event: KeyboardEvent): void {
  const [section, scale, [placeSteps, valueSteps]] = [editedSection(), stepScaleOf(event), NUDGE_STEPS[event.key]];
  if (section) nudgeKeyframes(section, placeSteps * scale, valueSteps * scale);
}

/** One thing at a time. */
function deselect(): void {
  if (selectedKeys().length > 0) selectKeys([]);
  else if (useSelection.getState().pointIndex !== null) useSelection.setState({ pointIndex: null });
  else select([]);
}

function leaveFullScreenOrRide(): void {
  if (usePlayback.getState().isFullScreen) usePlayback.setState({ isFullScreen: false });
  else leaveRide();
}

function isPinning(before: Design | undefined, after: Design | undefined): boolean {
  const countIn = (design: Design): number =>
    instrumentsOf(design).cameras.length + instrumentsOf(design).sensors.length;
  return before !== undefined && after !== undefined && countIn(after) > countIn(before);
}

/** Only what Explore itself can make. Any other step would be undone out of sight. */
function undoInExplore(): void {
  const { past, present } = useDocument.getState().history;
  if (liveStatus()?.tetherEnds === 1) pendingActions.push('untie');
  else if (isPinning(past.at(-1)?.design, present)) undo();
}

function redoInExplore(): void {
  const { present, future } = useDocument.getState().history;
  if (isPinning(present, future.at(-1)?.design)) redo();
}

export const MODE_KEYS: Record<string, Binding[]> = {
  Edit: [
    {
      label: 'Deselect, or cancel a drag',
      keys: ['Escape'],
      modes: [...IN_BUILD, 'review', 'compare'],
      press: deselect,
    },
  ],
  Curves: [
    {
      label: 'Nudge the selected keyframes',
      keys: NUDGE_KEYS,
      shown: 'Left+Right+Up+Down',
      modes: ['keyframes'],
      press: nudge,
    },
  ],
  Site: [
    { label: 'Smaller brush', keys: ['['], modes: ['brush'], press: () => scaleBrush(1 / BRUSH_STEP) },
    { label: 'Larger brush', keys: [']'], modes: ['brush'], press: () => scaleBrush(BRUSH_STEP) },
    { label: 'Close the boundary', keys: ['Enter'], modes: ['boundary'], press: finishWithTool },
    { label: 'Take back a corner', keys: DELETE_KEYS, modes: ['boundary'], press: () => drawingToUndo()?.take() },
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
    { label: 'Put the tool down', keys: ['Escape'], modes: IN_SITE_TOOLS, press: putToolDown },
  ],
  View: [{ label: 'Fly', keys: [...'WASDQE'], shown: 'Right button+WASD QE', modes: ['flying'] }],
  'Ride view': [
    { label: 'Leave full screen, then the ride', keys: ['Escape'], modes: IN_RIDE, press: leaveFullScreenOrRide },
  ],
  Explore: [
    { label: 'Move, and look round', keys: EXPLORING_CODES.map(keyAt), shown: 'WASD+Arrows', modes: IN_EXPLORE },
    { label: 'Take back a pin or a half-tied tether', keys: UNDO_KEYS, modes: IN_EXPLORE, press: undoInExplore },
    { label: 'Pin it again', keys: REDO_KEYS, modes: IN_EXPLORE, press: redoInExplore },
    { label: 'Leave', keys: ['Escape'], modes: IN_EXPLORE, press: leaveRide },
  ],
  Help: IS_IN_BROWSER ? [{ label: 'Go to the menu bar', keys: ['F10'], modes: EVERYWHERE }] : [],
};
