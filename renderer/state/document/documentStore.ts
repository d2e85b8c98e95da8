// The open design. It is the only state with a history; everything that is drawn derives from it.

import { create } from 'zustand';
import { quoted } from '../../../shared/core';
import type { Design, TrackDesign } from '../../../shared/design';
import {
  coasterNameOf,
  coasterWithId,
  createDesign,
  lockBrokenBy,
  markCoaster,
  withoutLostSupports,
} from '../../../shared/design';
import type { DesignFile } from '../../../shared/host';
import { notify } from '../../kit/notices';
import { type History, record, redone, startHistory, undone, withDocument } from './history';

interface DocumentState {
  history: History;
  /** The design in the middle of a drag. */
  preview: Design | null;
  file: DesignFile | null;
  /** The design as it is on disk, or as it was when there was nothing to lose. */
  saved: Design | null;
  /** Counts the designs that have been opened. */
  serial: number;
}

export type Change = (design: Design) => Design;

export const UNTITLED = 'Untitled coaster';

const blank = createDesign(UNTITLED);

export const useDocument = create<DocumentState>(() => ({
  history: startHistory(blank),
  preview: null,
  file: null,
  saved: blank,
  serial: 0,
}));

/** With the chosen coaster first. */
export const designOf = (state: DocumentState): Design => state.preview ?? state.history.present;
export const hasChangesIn = (state: DocumentState): boolean => state.history.document !== state.saved;
/** Whether a change of state puts another coaster in front of the user, of this design or of a new one. */
export const isOtherCoaster = (state: DocumentState, previous: DocumentState): boolean =>
  state.serial !== previous.serial || state.history.present.tracks[0].id !== previous.history.present.tracks[0].id;
/** Whether a change of state is a drag's change to the sections. */
export const isReshaping = (state: DocumentState, previous: DocumentState): boolean =>
  state.preview !== null && designOf(state).tracks[0].sections !== designOf(previous).tracks[0].sections;
export const currentDesign = (): Design => designOf(useDocument.getState());
export const useDesign = (): Design => useDocument(designOf);
/** Without the present drag. For what no drag changes, so that it is not rendered on every move. */
export const useCommittedDesign = (): Design => useDocument((state) => state.history.present);
export const useIsDragging = (): boolean => useDocument((state) => state.preview !== null);

export const chosenCoaster = (): TrackDesign => useDocument.getState().history.present.tracks[0];
export const useChosenCoaster = (): TrackDesign => useDocument(({ history }) => history.present.tracks[0]);
/** In the order of the file and of the list, without the present drag. */
export const listedCoasters = (): Design['tracks'] => useDocument.getState().history.document.tracks;
export const useCoasters = (): Design['tracks'] => useDocument(({ history }) => history.document.tracks);

let activeGesture: Gesture | null = null;
/** The latest offer, and the function that accepts it. */
let offer: { gesture: Gesture; accept(): void } | null = null;

/** Returns whether there was a drag to cancel. */
export function cancelGesture(): boolean {
  if (!activeGesture) return false;
  activeGesture = null;
  useDocument.setState({ preview: null });
  return true;
}

export const isOffering = (): boolean => activeGesture !== null && activeGesture === offer?.gesture;

function isOfferPreviewed(): boolean {
  const { preview, history } = useDocument.getState();
  return isOffering() && preview !== null && preview !== history.present;
}

/** Ends any preview, so that the history holds the design that is shown: an offer is accepted, and a drag cancelled. */
export function settleGesture(): void {
  if (isOfferPreviewed()) offer?.accept();
  else if (!isOffering()) cancelGesture();
}

function changeHistory(change: (history: History) => History): void {
  cancelGesture();
  useDocument.setState(({ history }) => ({ history: change(history) }));
}

export function loadDesign(design: Design, file: DesignFile | null, isUnsaved = false): void {
  cancelGesture();
  useDocument.setState(({ serial }) => ({
    history: startHistory(design),
    file,
    saved: isUnsaved ? null : design,
    serial: serial + 1,
  }));
}

/** It is no undo step, and leaves nothing to save. */
export function chooseCoaster(id: string): void {
  if (id === chosenCoaster().id || !coasterWithId(currentDesign(), id)) return;
  changeHistory((history) => ({ ...withDocument(history, history.document, id), lastFold: null }));
}

function tellOfLock(coaster: TrackDesign): void {
  const unlock = (): void => edit('Unlock Coaster', (design) => markCoaster(design, coaster.id, 'isLocked', false));
  notify({
    tone: 'warning',
    title: `${quoted(coasterNameOf(currentDesign(), coaster))} is locked`,
    lines: ['Nothing was changed.'],
    action: { label: 'Unlock', run: unlock },
  });
}

/** For work that would end in an edit of the chosen coaster. Returns whether it is locked, and if so says so. */
export function refuseIfLocked(): boolean {
  if (chosenCoaster().isLocked) tellOfLock(chosenCoaster());
  return chosenCoaster().isLocked === true;
}

/** Null if a lock refuses the change, which also ends any drag. */
function changedBy(change: Change): Design | null {
  const { present } = useDocument.getState().history;
  const changed = withoutLostSupports(change(present));
  const locked = lockBrokenBy(present, changed);
  if (!locked) return changed;
  cancelGesture();
  tellOfLock(locked);
  return null;
}

/** As `edit`, for a caller that has more to do or say unless a lock refuses the change. */
export function tryEdit(label: string, change: Change, foldKey?: string): boolean {
  settleGesture();
  const fold = foldKey === undefined ? null : { key: foldKey, atMs: performance.now() };
  const changed = changedBy(change);
  if (changed) changeHistory((history) => record(history, changed, label, fold));
  return changed !== null;
}

/** One undo step. Edits with the same `foldKey` in quick succession share one. */
export const edit = (label: string, change: Change, foldKey?: string): void => void tryEdit(label, change, foldKey);

/** During a drag or a previewed offer, undo cancels that, since it is the last change that the user saw. */
export function undo(): void {
  if (isOffering() ? isOfferPreviewed() : activeGesture !== null) cancelGesture();
  else changeHistory(undone);
}

export const redo = (): void => changeHistory(redone);

export interface Gesture {
  /** Always applied to the design as it was when the drag began, so that error cannot build up. */
  update(change: Change): void;
  finish(): void;
}

/** A drag is previewed as it goes, and becomes one undo step when it ends. Once cancelled, it ignores further calls. */
export function beginGesture(label: string): Gesture {
  settleGesture();
  cancelGesture();
  const gesture: Gesture = {
    update(change) {
      const preview = activeGesture === gesture && changedBy(change);
      if (preview) useDocument.setState({ preview });
    },
    finish() {
      if (activeGesture !== gesture) return;
      activeGesture = null;
      useDocument.setState((state) => ({ history: record(state.history, designOf(state), label), preview: null }));
    },
  };
  activeGesture = gesture;
  return gesture;
}

/**
 * A change that is previewed until it is accepted or dismissed, such as a fix. Saving or editing the design during the
 * preview calls `accept`, which must finish the gesture.
 */
export function beginOffer(label: string, accept: () => void): Gesture {
  const gesture = beginGesture(label);
  offer = { gesture, accept };
  return gesture;
}
