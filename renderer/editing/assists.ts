// Edits that need the physics, and so are worked out by the worker.

import { create } from 'zustand';
import { PALETTE, type PieceName } from '../../shared/design/palette';
import type { Assisted, Operation, Placement } from '../../shared/protocol';
import { TaskQueue } from '../../shared/taskQueue';
import type { Bones } from '../../shared/track/bones';
import { currentDesign, edit, useDocument } from '../document/documentStore';
import { ask, host, newestWins } from '../host';
import { dismissNotices, notify, whileBusy } from '../shell/notices';
import { revealWhenBuilt } from '../viewport/cameraCommands';
import { insertionPoint } from './sectionActions';
import { select, selectedIds } from './selection';

const CLOSING_ADVICE = 'About the return';

interface PaletteState {
  side: 'left' | 'right';
  /** The piece under the pointer, and where it would go. */
  previewed: PieceName | null;
  ghost: Bones | null;
}

export const usePalette = create<PaletteState>(() => ({ side: 'right', previewed: null, ghost: null }));

const queue = new TaskQueue();

/** Assists wait their turn, so that quick clicks each build on the one before. */
export function assist(label: string, failure: string, operationOf: () => Operation): Promise<Assisted | null> {
  const { serial } = useDocument.getState();
  const attempt = async (): Promise<Assisted | null> => {
    if (useDocument.getState().serial !== serial) return null;
    const design = useDocument.getState().history.present;
    const assisted = await ask('assist', { design, operation: operationOf() }, failure);
    if (!assisted) return null;
    // An edit made in the meantime must not be overwritten.
    if (useDocument.getState().history.present !== design) return attempt();
    dismissNotices(({ title }) => title === failure || title === CLOSING_ADVICE);
    edit(label, () => assisted.design);
    if (assisted.ids.length > 0) select(assisted.ids);
    return assisted;
  };
  return whileBusy(`${label}…`, queue.run(attempt));
}

const placementOf = (piece: PieceName): Placement => ({
  piece,
  side: usePalette.getState().side,
  index: insertionPoint(),
});

const fetchGhost = newestWins(async (piece: PieceName) => {
  const design = currentDesign();
  const result = await host().request('ghost', { design, ...placementOf(piece) });
  const isCurrent = usePalette.getState().previewed === piece && design === currentDesign();
  if (isCurrent) usePalette.setState({ ghost: result.ok ? result.value : null });
});

export function previewPiece(piece: PieceName | null): void {
  usePalette.setState({ previewed: piece, ghost: null });
  if (piece) fetchGhost(piece);
}

export async function addPiece(piece: PieceName): Promise<void> {
  const label = `Add ${PALETTE[piece].label}`;
  const added = await assist(label, 'Could not add the piece', () => ({ type: 'addPiece', ...placementOf(piece) }));
  previewPiece(null);
  if (added) revealWhenBuilt(added.ids);
}

export async function closeCircuit(): Promise<void> {
  const closed = await assist('Close circuit', 'Could not close the circuit', () => ({ type: 'closeCircuit' }));
  if (!closed) return;
  revealWhenBuilt(closed.ids);
  if (closed.advice) notify({ tone: 'warning', title: CLOSING_ADVICE, lines: [closed.advice] });
  else notify({ tone: 'success', title: 'The circuit is closed. Press R to ride it.' });
}

export async function addRearSpike(): Promise<void> {
  const added = await assist('Add Rear Spike', 'Could not add a rear spike', () => ({ type: 'addRearSpike' }));
  if (!added) return;
  // The next piece belongs at the far end, not here at the start.
  select([]);
  revealWhenBuilt(added.ids);
}

export function autoBankSelection(lateralG: number): Promise<unknown> {
  return assist('Auto-bank', 'Could not auto-bank', () => ({ type: 'autoBank', ids: selectedIds(), lateralG }));
}

export function convertSelection(isSmoothed: boolean): Promise<unknown> {
  const [label, failure] = isSmoothed ? ['Smooth', 'Could not smooth'] : ['Convert to spline', 'Could not convert'];
  return assist(label, failure, () => ({ type: 'toSpline', ids: selectedIds(), isSmoothed }));
}

export function reshapeForTrain(): Promise<unknown> {
  const ids = selectedIds();
  const reshaping = assist('Reshape for Train', 'Could not reshape the track', () => ({ type: 'reshapeForTrain' }));
  return reshaping.then(() => select(ids));
}
