import { Worker } from 'node:worker_threads';
import { createQueues } from '../../shared/host';
import workerPath from '../worker?modulePath';
import { NodeWorkerQueue } from './workerQueue';

export const queues = createQueues((hangAfterMs) => new NodeWorkerQueue(() => new Worker(workerPath), hangAfterMs));
