import type { Worker } from 'node:worker_threads';
import { WorkerQueue } from '../../shared/host';

/** A queue on Node's worker threads. */
export class NodeWorkerQueue extends WorkerQueue {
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
