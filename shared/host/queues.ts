import type { WorkerQueue } from './workerQueue';

/** A thread for each kind of traffic, so that a long job never holds up an edit or a save. */
const HANG_AFTER_S = {
  edits: 20,
  aids: 60,
  analysis: 120,
  fixes: 120,
  reports: 300,
  files: 120,
  imports: 300,
  explore: 120,
  drops: 120,
  studies: 300,
};

export type WorkerQueues = Record<keyof typeof HANG_AFTER_S, WorkerQueue>;

export function createQueues(createQueue: (hangAfterMs: number) => WorkerQueue): WorkerQueues {
  const entries = Object.entries(HANG_AFTER_S).map(([name, hangAfterS]) => [name, createQueue(hangAfterS * 1000)]);
  return Object.fromEntries(entries);
}
