// Undo and redo. What is half drawn is taken back before anything in the design is.

import { Redo2, Undo2 } from 'lucide-react';
import { redo, undo, useDocument } from '../../state/document/documentStore';
import { defineCommands, REDO_KEYS, UNDO_KEYS } from '../../view/registry/command';
import type { UndoStep } from '../../view/registry/feature';
import { heldTool } from '../../view/registry/features';
import { IN_EDITOR, type KeyModes } from '../../view/registry/keyModes';

/** A change to the design takes the user from a recording to Build, where it is seen. */
const MODES: KeyModes = [...IN_EDITOR, 'recording'];

function stepToUndo(): UndoStep | null {
  const { preview, history } = useDocument.getState();
  const step = history.past.at(-1) ?? (preview && { label: 'Change' });
  return heldTool()?.stepToUndo() ?? (step ? { label: step.label, take: undo } : null);
}

function stepToRedo(): UndoStep | null {
  const step = useDocument.getState().history.future.at(-1);
  return heldTool()?.stepToRedo() ?? (step ? { label: step.label, take: redo } : null);
}

export const HISTORY_COMMANDS = defineCommands({
  undo: {
    label: 'Undo',
    detail: () => stepToUndo()?.label,
    icon: Undo2,
    keys: UNDO_KEYS,
    modes: MODES,
    isEnabled: () => stepToUndo() !== null,
    run: () => stepToUndo()?.take(),
  },
  redo: {
    label: 'Redo',
    detail: () => stepToRedo()?.label,
    icon: Redo2,
    keys: REDO_KEYS,
    modes: MODES,
    isEnabled: () => stepToRedo() !== null,
    run: () => stepToRedo()?.take(),
  },
});
