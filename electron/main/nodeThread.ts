import type { Worker } from 'node:worker_threads';
import type { StartThread } from '../../shared/host';

/** Lets a worker queue run on Node's worker threads. */
export const nodeThread =
  (createWorker: () => Worker): StartThread =>
  (onMessage, onDeath) => {
    const worker = createWorker();
    // An error is always followed by an exit, which is where it is handled.
    worker.on('error', (error) => console.error('The physics worker failed:', error));
    worker.on('message', onMessage).once('exit', onDeath).unref();
    return worker;
  };
