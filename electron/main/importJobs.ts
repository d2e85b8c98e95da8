import type { JobInput, JobName, JobOutput } from '../../shared/jobs';
import type { AppWindow } from './appWindow';
import { lanes } from './lanes';

/** Runs a job whose progress the window shows, and which the user can cancel. */
export function runImport<Name extends JobName>(
  window: AppWindow,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  return lanes.imports.run(name, input, (progress) => window.send({ type: 'importProgress', progress }));
}
