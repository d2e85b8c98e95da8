// Undo and redo, as pure functions over whole designs. Designs share what an edit leaves alone.
import type { Design } from '../../../shared/design';

const MAX_STEPS = 1000;
/** Nudges of one value that follow each other this closely are one step. */
const FOLD_MS = 800;

interface Step {
  design: Design;
  label: string;
}

export interface Fold {
  key: string;
  atMs: number;
}

export interface History {
  past: Step[];
  present: Design;
  future: Step[];
  lastFold: Fold | null;
}

export const startHistory = (present: Design): History => ({ past: [], present, future: [], lastFold: null });

export function record(history: History, design: Design, label: string, fold: Fold | null = null): History {
  const { past, present, lastFold } = history;
  if (design === present) return history;
  const isFolded = fold && lastFold?.key === fold.key && fold.atMs - lastFold.atMs < FOLD_MS;
  return {
    past: isFolded ? past : [...past, { design: present, label }].slice(-MAX_STEPS),
    present: design,
    future: [],
    lastFold: fold,
  };
}

export function undone(history: History): History {
  const step = history.past.at(-1);
  if (!step) return history;
  const future = [...history.future, { design: history.present, label: step.label }];
  return { past: history.past.slice(0, -1), present: step.design, future, lastFold: null };
}

export function redone(history: History): History {
  const step = history.future.at(-1);
  if (!step) return history;
  const past = [...history.past, { design: history.present, label: step.label }];
  return { past, present: step.design, future: history.future.slice(0, -1), lastFold: null };
}
