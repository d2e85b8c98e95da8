import type { Progress } from '../../core';
import { QUEUES, type QueueName } from '../jobs/queues';
import { type JobInput, type JobName, type ProgressEventType, planOf } from '../jobs/table';
import type { JobOutput } from '../work/work';
import { type StartThread, WorkerQueue } from './WorkerQueue';

export type ProgressEvent = { [Type in ProgressEventType]: { type: Type; progress: Progress } }[ProgressEventType];

/** Sends each job to the queue that the table gives for it. A queue's thread starts when it is first needed. */
export class WorkerPool {
  onProgress: (event: ProgressEvent) => void = () => undefined;
  private readonly queues: Record<string, WorkerQueue> = {};

  constructor(startThread: StartThread) {
    for (const [name, { hangAfterS }] of Object.entries(QUEUES))
      this.queues[name] = new WorkerQueue(startThread, hangAfterS * 1000);
  }

  /** `queue` overrides the table's, for a job at launch that should not wait for another thread to start. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>, queue?: QueueName): Promise<JobOutput<Name>> {
    const job = { name, input };
    const { queue: usualQueue, progress: type } = planOf(job);
    const onProgress = type && ((progress: Progress) => this.onProgress({ type, progress }));
    return this.queues[queue ?? usualQueue].run(job, onProgress) as Promise<JobOutput<Name>>;
  }

  /** Starts a queue's thread ahead of its first job. */
  start(queue: QueueName): void {
    this.queues[queue].start();
  }

  cancel(queue: QueueName): void {
    this.queues[queue].cancel();
  }
}
