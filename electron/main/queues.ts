import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { createQueues } from '../../shared/host';
import workerPath from '../worker?modulePath';
import { NodeWorkerQueue } from './workerQueue';

// A worker keeps about 14 MB, and a drag's arrays pass through it so fast that V8 would mark it all twice a second.
setFlagsFromString('--heap-growing-percent=500');

export const queues = createQueues((hangAfterMs) => new NodeWorkerQueue(() => new Worker(workerPath), hangAfterMs));
