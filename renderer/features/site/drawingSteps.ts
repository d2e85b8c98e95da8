// A half-drawn outline or measuring line is not yet in the design, and so has its own undo steps.

import { currentDesign } from '../../state/document/documentStore';
import type { UndoStep } from '../../view/registry/feature';
import { useSiteTool } from './siteTools';

export function drawingToUndo(): UndoStep | null {
  const { corners, undoneCorners, ruler, rulerStart, rulerDrawnOn } = useSiteTool.getState();
  if (rulerStart || (ruler && rulerDrawnOn === currentDesign())) {
    return { label: 'Measuring Line', take: () => useSiteTool.setState({ ruler: null, rulerStart: null }) };
  }
  if (corners.length === 0) return null;
  const after = { corners: corners.slice(0, -1), undoneCorners: [...undoneCorners, ...corners.slice(-1)] };
  return { label: 'Corner', take: () => useSiteTool.setState(after) };
}

export function drawingToRedo(): UndoStep | null {
  const { corners, undoneCorners } = useSiteTool.getState();
  if (undoneCorners.length === 0) return null;
  const after = { corners: [...corners, ...undoneCorners.slice(-1)], undoneCorners: undoneCorners.slice(0, -1) };
  return { label: 'Corner', take: () => useSiteTool.setState(after) };
}
