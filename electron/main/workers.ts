import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { WorkerPool } from '../../shared/host';
import workerPath from '../worker?modulePath';
import { nodeThread } from './nodeThread';

// A worker's heap is small, and a drag's arrays pass through it so fast that V8 would otherwise collect it in full twice
// a second. docs/performance.md has the cost of that.
setFlagsFromString('--heap-growing-percent=500');

export const workers = new WorkerPool(nodeThread(() => new Worker(workerPath)));
