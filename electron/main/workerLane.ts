import type { Worker } from 'node:worker_threads';
import { Lane } from '../../shared/host';

/** A lane on Node's worker threads. */
export class WorkerLane extends Lane {
  constructor(createWorker: () => Worker, hangAfterMs: number) {
    super((onMessage, onDeath) => {
      const worker = createWorker();
      // An error is always followed by an exit, which is where it is handled.
      worker.on('error', (error) => console.error('The physics worker failed:', error));
      worker.on('message', onMessage).once('exit', onDeath).unref();
      return worker;
    }, hangAfterMs);
  }
}
