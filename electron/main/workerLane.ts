import type { Worker } from 'node:worker_threads';
import { InputError } from '../../shared/errors';
import type { Job, JobInput, JobName, JobOutput } from '../../shared/jobs';
import { type OnProgress, type Progress, UNWATCHED } from '../../shared/progress';
import { CANCELLED, type Result } from '../../shared/protocol';
import { TaskQueue } from '../../shared/taskQueue';

/** A job that brings down a fresh worker as well is at fault itself, and is not tried again. */
const ATTEMPTS = 2;

/** Runs jobs in order on one worker thread, and replaces the thread if it dies or hangs. */
export class WorkerLane {
  private worker: Worker | null = null;
  private cancellations = 0;
  private readonly queue = new TaskQueue();

  constructor(
    private readonly createWorker: () => Worker,
    private readonly hangAfterMs: number,
  ) {}

  run<Name extends JobName>(name: Name, input: JobInput<Name>, onProgress = UNWATCHED): Promise<JobOutput<Name>> {
    const { cancellations } = this;
    const isCancelled = (): boolean => this.cancellations !== cancellations;
    return this.queue.run(() => this.runWithRetry({ name, input }, onProgress, isCancelled)) as Promise<
      JobOutput<Name>
    >;
  }

  /** Fails the running job, and those that wait, with `CANCELLED`. Only ending its thread can stop a job mid-way. */
  cancel(): void {
    this.cancellations++;
    const { worker } = this;
    this.worker = null;
    void worker?.terminate();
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

  private async runWithRetry(job: Job, onProgress: OnProgress, isCancelled: () => boolean): Promise<unknown> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = isCancelled() ? null : await this.attempt(job, onProgress);
      if (isCancelled()) throw new InputError(CANCELLED);
      if (result?.ok) return result.value;
      if (result) throw new InputError(result.message);
    }
    throw new InputError('the physics worker stopped twice on this job. Your design is unchanged');
  }

  /** Null if the worker died or hung before it answered. */
  private attempt(job: Job, onProgress: OnProgress): Promise<Result<unknown> | null> {
    const worker = this.start();
    return new Promise((resolve) => {
      const finish = (result: Result<unknown> | null): void => {
        clearTimeout(watchdog);
        worker.off('message', hear).off('exit', abandon);
        resolve(result);
      };
      const hear = (message: Result<unknown> | Progress): void => {
        if ('ok' in message) finish(message);
        else {
          watchdog.refresh();
          onProgress(message);
        }
      };
      const abandon = (): void => {
        this.forget(worker);
        void worker.terminate();
        finish(null);
      };
      const watchdog = setTimeout(abandon, this.hangAfterMs);
      worker.on('message', hear).on('exit', abandon).postMessage(job);
    });
  }
}
