export interface QueueDeclaration {
  /** A job that has neither answered nor reported progress for this long has hung, and its thread is replaced. */
  hangAfterS: number;
  /** The request that ends the thread. The job that is running, and those that wait, then fail as cancelled. */
  cancelledBy?: string;
}

/** Each queue has a thread of its own, so that a long job never holds up an edit or a save. */
export const QUEUES = {
  edits: { hangAfterS: 20 },
  aids: { hangAfterS: 60 },
  analysis: { hangAfterS: 120 },
  fixes: { hangAfterS: 120, cancelledBy: 'cancelFix' },
  reports: { hangAfterS: 300 },
  files: { hangAfterS: 120 },
  imports: { hangAfterS: 300, cancelledBy: 'cancelImport' },
  // Ending this thread is also what gives back the park's memory.
  explore: { hangAfterS: 120, cancelledBy: 'endExploring' },
  drops: { hangAfterS: 120 },
  studies: { hangAfterS: 300, cancelledBy: 'cancelStudy' },
} as const satisfies Record<string, QueueDeclaration>;

export type QueueName = keyof typeof QUEUES;
export type CancelRequestName = Extract<(typeof QUEUES)[QueueName], { cancelledBy: string }>['cancelledBy'];
