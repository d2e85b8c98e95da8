import createWorker from '../worker/index?nodeWorker';
import { WorkerLane } from './workerLane';

const laneFor = (hangAfterS: number): WorkerLane => new WorkerLane(() => createWorker({}), hangAfterS * 1000);

/** A thread for each kind of traffic, so that a long job never holds up an edit or a save. */
export const lanes = {
  edits: laneFor(20),
  aids: laneFor(60),
  analysis: laneFor(120),
  reports: laneFor(300),
  files: laneFor(120),
  imports: laneFor(300),
  explore: laneFor(120),
  drops: laneFor(120),
  studies: laneFor(300),
};
