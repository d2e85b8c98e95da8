import type { Worker } from 'node:worker_threads';
import { InputError } from '../../shared/errors';
import type { Job, JobInput, JobName, JobOutput } from '../../shared/jobs';
import type { Result } from '../../shared/protocol';
import { TaskQueue } from '../../shared/taskQueue';

/** A job that brings down a fresh worker as well is at fault itself, and is not tried again. */
const ATTEMPTS = 2;

/** Runs jobs in order on one worker thread, and replaces the thread if it dies or hangs. */
export class WorkerLane {
  private worker: Worker | null = null;
  private readonly queue = new TaskQueue();

  constructor(
    private readonly createWorker: () => Worker,
    private readonly hangAfterMs: number,
  ) {}

  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    return this.queue.run(() => this.runWithRetry({ name, input })) as Promise<JobOutput<Name>>;
  }

  /** Starts the thread ahead of its first job. */
  start(): Worker {
    if (this.worker) return this.worker;
    const worker = this.createWorker();
    worker.unref();
    // An error is always followed by an exit, which is where it is handled.
    worker.on('error', (error) => console.error('The physics worker failed:', error));
    worker.once('exit', () => this.forget(worker));
    this.worker = worker;
    return worker;
  }

  private forget(worker: Worker): void {
    if (this.worker === worker) this.worker = null;
  }

  private async runWithRetry(job: Job): Promise<unknown> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = await this.attempt(job);
      if (result?.ok) return result.value;
      if (result) throw new InputError(result.message);
    }
    throw new InputError('the physics worker stopped twice on this job. Your design is unchanged');
  }

  /** Null if the worker died or hung before it answered. */
  private attempt(job: Job): Promise<Result<unknown> | null> {
    const worker = this.start();
    return new Promise((resolve) => {
      const finish = (result: Result<unknown> | null): void => {
        clearTimeout(watchdog);
        worker.off('message', finish).off('exit', abandon);
        resolve(result);
      };
      const abandon = (): void => {
        this.forget(worker);
        void worker.terminate();
        finish(null);
      };
      const watchdog = setTimeout(abandon, this.hangAfterMs);
      worker.on('message', finish).on('exit', abandon).postMessage(job);
    });
  }
}
