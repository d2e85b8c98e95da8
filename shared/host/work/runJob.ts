import { IGNORE_PROGRESS, InputError, messageOf, type OnProgress } from '../../core';
import { loadRapier } from '../../studies';
import { type Job, planOf } from '../jobs/table';
import type { Result } from '../protocol/result';
import { WORK } from './work';

function failedToLoad(error: unknown): never {
  throw new InputError(`the physics of free bodies could not be loaded: ${messageOf(error)}`);
}

/** What a worker does with each message. It never throws. */
export async function runJob(job: Job, onProgress: OnProgress = IGNORE_PROGRESS): Promise<Result<unknown>> {
  try {
    if (planOf(job).needsRapier) await loadRapier().catch(failedToLoad);
    return { ok: true, value: await WORK[job.name](job.input as never, onProgress) };
  } catch (error) {
    return { ok: false, message: error instanceof InputError ? error.phrase : `internal error: ${messageOf(error)}` };
  }
}
