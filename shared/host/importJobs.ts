import type { JobInput, JobName, JobOutput } from './jobs';
import type { Platform } from './platform';

/** Runs a job whose progress the window shows, and which the user can cancel. */
export function runImport<Name extends JobName>(
  { queues, send }: Platform,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  return queues.imports.run(name, input, (progress) => send({ type: 'importProgress', progress }));
}
