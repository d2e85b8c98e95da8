import { createLanes } from '../../shared/host/lanes';
import createWorker from '../worker/index?nodeWorker';
import { WorkerLane } from './workerLane';

export const lanes = createLanes((hangAfterMs) => new WorkerLane(() => createWorker({}), hangAfterMs));
