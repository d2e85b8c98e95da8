// Edits that need the physics, and so are worked out by the worker.

import { create } from 'zustand';
import { counted, TaskQueue } from '../../../shared/core';
import type { Design } from '../../../shared/design';
import { withoutPlan } from '../../../shared/design';
import type { Bones } from '../../../shared/geometry';
import type { Assisted, Operation, Result } from '../../../shared/host';
import type { Placement } from '../../../shared/tools';
import { PALETTE, type Piece, type PieceName } from '../../../shared/tools';
import { notify, whileBusy } from '../../kit/notices';
import { revealWhenBuilt } from '../../view/viewport/cameraMoves';
import { currentDesign, edit, useDocument } from '../document/documentStore';
import { select, selectedIds, selectedSections, useSelection } from '../document/selection';
import { host, newestWins } from '../host';
import { usePlayback } from '../playback/playback';
import { sectionViewOf, useRide } from '../results/rideStore';
import { insertionPoint } from './sectionActions';
import { workingPlaceM } from './workingPlace';

/** A request to the host about a design. */
type Asking<Value> = (design: Design) => Promise<Result<Value>>;

export type PaletteTab = Piece['group'] | 'Mine';

interface PaletteState {
  tab: PaletteTab;
  side: 'left' | 'right';
  /** The piece under the pointer, and where it would go. */
  previewed: PieceName | null;
  ghost: Bones | null;
}

export const usePalette = create<PaletteState>(() => ({ tab: 'Basics', side: 'right', previewed: null, ghost: null }));

const queue = new TaskQueue();

/** Assists wait their turn, so that quick clicks each build on the one before. */
export function assistBy(label: string, failure: string, work: Asking<Assisted>): Promise<Assisted | null> {
  const { serial } = useDocument.getState();
  const attempt = async (): Promise<Assisted | null> => {
    if (useDocument.getState().serial !== serial) return null;
    const design = useDocument.getState().history.present;
    const result = await work(design);
    if (!result.ok) {
      notify({ tone: 'error', title: failure, lines: [result.message] });
      return null;
    }
    const assisted = result.value;
    // An edit made in the meantime must not be overwritten.
    if (useDocument.getState().history.present !== design) return attempt();
    edit(label, () => assisted.design);
    if (assisted.ids.length > 0) select(assisted.ids);
    return assisted;
  };
  return whileBusy(`${label}…`, queue.run(attempt));
}

export function assist(label: string, failure: string, operationOf: () => Operation): Promise<Assisted | null> {
  return assistBy(label, failure, (design) => host().request('assist', { design, operation: operationOf() }));
}

/** Where the palette's next piece goes. */
export const sideAndIndex = (): Omit<Placement, 'piece'> => ({
  side: usePalette.getState().side,
  index: insertionPoint(),
});

let wantedGhost: Asking<Bones | null> | null = null;

const fetchGhost = newestWins(async (asking: Asking<Bones | null>) => {
  const design = currentDesign();
  const result = await asking(withoutPlan(design));
  if (asking === wantedGhost && design === currentDesign())
    usePalette.setState({ ghost: result.ok ? result.value : null });
});

export function previewGhost(asking: Asking<Bones | null> | null, previewed: PieceName | null = null): void {
  wantedGhost = asking;
  usePalette.setState({ previewed, ghost: null });
  if (asking) fetchGhost(asking);
}

export function previewPiece(piece: PieceName | null): void {
  previewGhost(piece && ((design) => host().request('ghost', { design, piece, ...sideAndIndex() })), piece);
}

export async function addPiece(piece: PieceName): Promise<void> {
  const { label, aim }: Piece = PALETTE[piece];
  const added = await assist(`Add ${label}`, 'Could not add the piece', () => ({
    type: 'addPiece',
    piece,
    ...sideAndIndex(),
  }));
  previewPiece(null);
  if (!added) return;
  revealWhenBuilt(added.ids);
  if (aim && selectedSections()[0]?.name === PALETTE.force.label) {
    notify({
      tone: 'info',
      title: `The train is too slow here for a ${label}`,
      lines: ['A blank force section was added instead.'],
    });
  }
}

export async function closeCircuit(): Promise<void> {
  const closed = await assist('Close circuit', 'Could not close the circuit', () => ({ type: 'closeCircuit' }));
  if (!closed) return;
  revealWhenBuilt(closed.ids);
  if (closed.advice) notify({ tone: 'warning', title: 'About the return', lines: [closed.advice] });
  else notify({ tone: 'success', title: 'The circuit is closed. Press R to ride it.' });
}

export async function addRearSpike(): Promise<void> {
  const added = await assist('Add Rear Spike', 'Could not add a rear spike', () => ({ type: 'addRearSpike' }));
  if (!added) return;
  // The next piece belongs at the far end, not here at the start.
  select([]);
  revealWhenBuilt(added.ids);
}

export async function rebankAll(): Promise<void> {
  const ids = selectedIds();
  const rebanked = await assist('Re-bank', 'Could not re-bank', () => ({ type: 'rebank' }));
  select(ids);
  if (rebanked) notify({ tone: 'success', title: `Re-banked ${counted(rebanked.ids.length, 'section')}` });
}

export function convertSelection(isSmoothed: boolean): Promise<unknown> {
  const [label, failure] = isSmoothed ? ['Smooth', 'Could not smooth'] : ['Convert to spline', 'Could not convert'];
  return assist(label, failure, () => ({ type: 'toSpline', ids: selectedIds(), isSmoothed }));
}

/** At the selected point of a spline, or else at the playhead if it has been moved, or else in the middle. */
export async function splitSelection(): Promise<void> {
  const { view } = useRide.getState();
  const [section] = selectedSections();
  const placed = sectionViewOf(view, section.id);
  const hasChosenPlace = usePlayback.getState().timeS > 0 || useSelection.getState().pointIndex !== null;
  const chosenM = view && hasChosenPlace ? workingPlaceM(view, section) : null;
  const intoM = chosenM ?? (placed ? (placed.endM - placed.startM) / 2 : 0);
  const split = await assist('Split', 'Could not split', () => ({ type: 'split', ids: [section.id], intoM }));
  if (!split || selectedSections()[0]?.kind === section.kind) return;
  notify({ tone: 'brief', title: 'Both parts are splines now, of the same shape.' });
}

export async function reshapeForTrain(): Promise<void> {
  const ids = selectedIds();
  const reshaped = await assist('Reshape for Train', 'Could not reshape the track', () => ({
    type: 'reshapeForTrain',
  }));
  select(ids);
  if (!reshaped?.advice) return;
  notify({
    tone: 'info',
    title: 'Reshaping has brought a new fault',
    lines: [reshaped.advice, 'Undo puts the track back.'],
  });
}
