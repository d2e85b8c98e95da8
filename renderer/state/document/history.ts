// Undo and redo, as pure functions over whole designs. Designs share what an edit leaves alone.
import type { Design } from '../../../shared/design';
import { coasterWithId, inOrderOf, isSameCoaster, withFirstId } from '../../../shared/design';

const MAX_STEPS = 1000;
/** Nudges of one value that follow each other this closely are one step. */
const FOLD_MS = 800;

interface Step {
  /** With its coasters in their own order. */
  design: Design;
  label: string;
}

export interface Fold {
  key: string;
  atMs: number;
}

export interface History {
  past: Step[];
  /** The design as it is saved, with its coasters in their own order. */
  document: Design;
  /** The same with the chosen coaster first, which is the one that edits and the engine work on. */
  present: Design;
  future: Step[];
  lastFold: Fold | null;
}

export function startHistory(document: Design): History {
  const { id } = document.tracks.find(({ isHidden }) => !isHidden) ?? document.tracks[0];
  return { past: [], document, present: withFirstId(document, id), future: [], lastFold: null };
}

/** No step is recorded. */
export function withDocument(history: History, document: Design, chosenId = history.present.tracks[0].id): History {
  const isSame = document === history.document && chosenId === history.present.tracks[0].id;
  return isSame ? history : { ...history, document, present: withFirstId(document, chosenId) };
}

/** The coaster that is first in `design` becomes the chosen one. */
export function record(history: History, design: Design, label: string, fold: Fold | null = null): History {
  const { past, document, present, lastFold } = history;
  if (design === present) return history;
  const isFolded = fold && lastFold?.key === fold.key && fold.atMs - lastFold.atMs < FOLD_MS;
  return {
    ...withDocument(history, inOrderOf(document, design), design.tracks[0].id),
    past: isFolded ? past : [...past, { design: document, label }].slice(-MAX_STEPS),
    future: [],
    lastFold: fold,
  };
}

/** The coaster that a step brings back or changes. Where it does neither, the choice stays if it can. */
function choiceAfter({ document, present }: History, next: Design): string {
  const [chosen] = present.tracks;
  const added = next.tracks.find(({ id }) => !coasterWithId(document, id));
  const changed = withFirstId(next, chosen.id).tracks.find((coaster) => {
    const before = coasterWithId(document, coaster.id);
    return before && !isSameCoaster(before, coaster);
  });
  const staying = next.tracks.find(({ id, isHidden }) => id === chosen.id && (!isHidden || chosen.isHidden));
  return (added ?? changed ?? staying ?? startHistory(next).present.tracks[0]).id;
}

const steppedTo = (history: History, { design }: Step): History => ({
  ...withDocument(history, design, choiceAfter(history, design)),
  lastFold: null,
});

export function undone(history: History): History {
  const step = history.past.at(-1);
  if (!step) return history;
  const future = [...history.future, { design: history.document, label: step.label }];
  return { ...steppedTo(history, step), past: history.past.slice(0, -1), future };
}

export function redone(history: History): History {
  const step = history.future.at(-1);
  if (!step) return history;
  const past = [...history.past, { design: history.document, label: step.label }];
  return { ...steppedTo(history, step), past, future: history.future.slice(0, -1) };
}
