import type { Design } from '../../../shared/design';
import { keyAt } from '../../kit/input/keys';
import { redo, undo, useDocument } from '../../state/document/documentStore';
import { leaveRide } from '../../state/playback/playback';
import { type Binding, REDO_KEYS, UNDO_KEYS } from '../../view/registry/command';
import { IN_EXPLORE } from '../../view/registry/keyModes';
import { liveStatus, pendingActions } from './exploreStore';
/** The keys that are held down to move in Explore: by their places on the keyboard, whatever its layout. */
export const EXPLORING_CODES = [
  'KeyW',
  'KeyA',
  'KeyS',
  'KeyD',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'ShiftLeft',
  'ShiftRight',
];

function isPinning(before: Design | undefined, after: Design | undefined): boolean {
  const countIn = (design: Design): number =>
    (design.instruments?.cameras.length ?? 0) + (design.instruments?.sensors.length ?? 0);
  return before !== undefined && after !== undefined && countIn(after) > countIn(before);
}

/** Undoes only what Explore itself can make, since the user would not see any other change. */
function undoInExplore(): void {
  const { past, present } = useDocument.getState().history;
  if (liveStatus()?.tetherEnds === 1) pendingActions.push('untie');
  else if (isPinning(past.at(-1)?.design, present)) undo();
}

function redoInExplore(): void {
  const { present, future } = useDocument.getState().history;
  if (isPinning(present, future.at(-1)?.design)) redo();
}

export const EXPLORE_KEYS: Binding[] = [
  { label: 'Move, and look round', keys: EXPLORING_CODES.map(keyAt), shown: 'WASD+Arrows', modes: IN_EXPLORE },
  { label: 'Take back a pin or a half-tied tether', keys: UNDO_KEYS, modes: IN_EXPLORE, press: undoInExplore },
  { label: 'Pin it again', keys: REDO_KEYS, modes: IN_EXPLORE, press: redoInExplore },
  { label: 'Leave', keys: ['Escape'], modes: IN_EXPLORE, press: leaveRide },
];
