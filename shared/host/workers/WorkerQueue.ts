import { Cancelled, IGNORE_PROGRESS, InputError, type OnProgress, type Progress, TaskQueue } from '../../core';
import type { Job } from '../jobs/table';
import type { Result } from '../protocol/result';

type ThreadMessage = Result<unknown> | Progress;

interface Thread {
  postMessage(job: Job): void;
  terminate(): unknown;
}

export type StartThread = (onMessage: (message: ThreadMessage) => void, onDeath: () => void) => Thread;

/** A job that brings down a fresh worker as well is at fault itself, and is not tried again. */
const ATTEMPTS = 2;

/** Runs jobs in order on one worker thread, and replaces the thread if it dies or hangs. */
export class WorkerQueue {
  private thread: Thread | null = null;
  /** Gets the messages of the running job, and null if the thread ends. */
  private listener: ((message: ThreadMessage | null) => void) | null = null;
  private cancellations = 0;
  private readonly queue = new TaskQueue();

  constructor(
    private readonly startThread: StartThread,
    private readonly hangAfterMs: number,
  ) {}

  run(job: Job, onProgress = IGNORE_PROGRESS): Promise<unknown> {
    const { cancellations } = this;
    const isCancelled = (): boolean => this.cancellations !== cancellations;
    return this.queue.run(() => this.runWithRetry(job, onProgress, isCancelled));
  }

  /** Fails the running job, and those that wait, with `Cancelled`. Only ending its thread can stop a job mid-way. */
  cancel(): void {
    this.cancellations++;
    this.endThread();
  }

  /** Starts the thread ahead of its first job. */
  start(): Thread {
    if (this.thread) return this.thread;
    // A thread that has been replaced may still have messages on the way, which are ignored.
    const thread: Thread = this.startThread(
      (message) => this.thread === thread && this.listener?.(message),
      () => this.thread === thread && this.endThread(),
    );
    this.thread = thread;
    return thread;
  }

  private endThread(): void {
    const { thread } = this;
    this.thread = null;
    thread?.terminate();
    this.listener?.(null);
  }

  private async runWithRetry(job: Job, onProgress: OnProgress, isCancelled: () => boolean): Promise<unknown> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = isCancelled() ? null : await this.attempt(job, onProgress);
      if (isCancelled()) throw new Cancelled();
      if (result?.ok) return result.value;
      if (result) throw new InputError(result.message);
    }
    throw new InputError('the physics worker stopped twice on this job. Your design is unchanged');
  }

  /** Null if the worker died or hung before it answered. */
  private attempt(job: Job, onProgress: OnProgress): Promise<Result<unknown> | null> {
    return new Promise((resolve) => {
      this.start().postMessage(job);
      const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => this.endThread(), this.hangAfterMs);
      let watchdog = watch();
      this.listener = (message) => {
        clearTimeout(watchdog);
        if (message === null || 'ok' in message) {
          this.listener = null;
          resolve(message);
        } else {
          watchdog = watch();
          onProgress(message);
        }
      };
    });
  }
}
