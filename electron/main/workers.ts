import { Worker } from 'node:worker_threads';
import { WorkerPool } from '../../shared/host';
import workerPath from '../worker?modulePath';
import { nodeThread } from './nodeThread';

export const workers = new WorkerPool(nodeThread(() => new Worker(workerPath)));
