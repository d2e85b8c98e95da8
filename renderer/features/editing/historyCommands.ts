// Undo and redo. What is half drawn is taken back before anything in the design is.
import { Redo2, Undo2 } from 'lucide-react';
import { redo, undo, useDocument } from '../../state/document/documentStore';
import { defineCommands } from '../../view/registry/command';
import { IN_EDITOR, type KeyModes } from '../../view/registry/keyModes';
import { drawingToRedo, drawingToUndo, type UndoStep } from '../site/drawingSteps';

export const UNDO_KEYS = ['CmdOrCtrl+Z'];
export const REDO_KEYS = ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'];
export const HISTORY_KEYS = [...UNDO_KEYS, ...REDO_KEYS];

/** A change to the design takes the user from a recording to Build, where it is seen. */
const MODES: KeyModes = [...IN_EDITOR, 'recording'];

export function stepToUndo(): UndoStep | null {
  const { preview, history } = useDocument.getState();
  const step = history.past.at(-1) ?? (preview && { label: 'Change' });
  return drawingToUndo() ?? (step ? { label: step.label, take: undo } : null);
}

export function stepToRedo(): UndoStep | null {
  const step = useDocument.getState().history.future.at(-1);
  return drawingToRedo() ?? (step ? { label: step.label, take: redo } : null);
}

export const HISTORY_COMMANDS = defineCommands({
  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: UNDO_KEYS,
    modes: MODES,
    isEnabled: () => stepToUndo() !== null,
    run: () => stepToUndo()?.take(),
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: REDO_KEYS,
    modes: MODES,
    isEnabled: () => stepToRedo() !== null,
    run: () => stepToRedo()?.take(),
  },
});
