import { Worker } from 'node:worker_threads';
import { createLanes } from '../../shared/host/lanes';
import workerPath from '../worker?modulePath';
import { WorkerLane } from './workerLane';

export const lanes = createLanes((hangAfterMs) => new WorkerLane(() => new Worker(workerPath), hangAfterMs));
