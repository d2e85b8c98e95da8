// Everything that the page may ask of its host. The types of the requests and their replies derive from here.
import { z } from 'zod';
import { type CancelRequestName, QUEUES, type QueueName } from '../jobs/queues';
import { JOBS, type JobInput, type JobName, type PublicJobName } from '../jobs/table';
import { type HostEvent, type Platform, replyingNull } from '../platform/platform';
import type { FileRef } from '../protocol/files';
import type { Result } from '../protocol/result';
import { WINDOW_REQUESTS, type WindowReply, type WindowRequest, type WindowRequestName } from '../protocol/window';
import type { JobOutput } from '../work/work';
import { documentRoutes } from './documents';
import { elementRoutes } from './elements';
import { mediaRoutes } from './media';
import { recordingRoutes } from './recordings';
import { reportRoutes } from './reports';
import type { Route } from './route';
import { trackFileRoutes } from './trackFiles';

/** A job that is not internal is a request of the same name, which goes straight to a worker. */
function jobRoutes({ workers }: Platform): { [Name in PublicJobName]: Route<JobInput<Name>, JobOutput<Name>> } {
  const routes = Object.entries(JOBS)
    .filter(([, { isInternal }]) => !isInternal)
    .map(([name, { input }]) => [name, { input, handle: (checked: never) => workers.run(name as JobName, checked) }]);
  return Object.fromEntries(routes);
}

function cancelRoutes({ workers }: Platform): Record<CancelRequestName, Route<null, null>> {
  const routes = Object.entries(QUEUES).flatMap(([name, queue]) => {
    const handle = replyingNull(() => workers.cancel(name as QueueName));
    return 'cancelledBy' in queue ? [[queue.cancelledBy, { input: z.null(), handle }]] : [];
  });
  return Object.fromEntries(routes);
}

function windowRoutes(platform: Platform): {
  [Name in WindowRequestName]: Route<WindowRequest<Name>, WindowReply<Name>>;
} {
  const routes = Object.entries(WINDOW_REQUESTS).map(([name, input]) => [
    name,
    { input, handle: platform.windowHandlers[name as WindowRequestName] },
  ]);
  return Object.fromEntries(routes);
}

/** A request that reads or writes a file around its job has a route of its own, in the file for its subject. */
export const routesFor = (platform: Platform) => ({
  ...jobRoutes(platform),
  ...cancelRoutes(platform),
  ...windowRoutes(platform),
  ...documentRoutes(platform),
  ...elementRoutes(platform),
  ...mediaRoutes(platform),
  ...recordingRoutes(platform),
  ...reportRoutes(platform),
  ...trackFileRoutes(platform),
});

type Routes = ReturnType<typeof routesFor>;
export type RequestName = keyof Routes;
export type RequestOf<Name extends RequestName> = Parameters<Routes[Name]['handle']>[0];
/** A request that opens a file dialog replies with null if that is cancelled. */
export type Replies = { [Name in RequestName]: Awaited<ReturnType<Routes[Name]['handle']>> };

/** All that the renderer knows of the world outside it. */
export interface Host {
  request<Name extends RequestName>(name: Name, request: RequestOf<Name>): Promise<Result<Replies[Name]>>;
  /** Vouches for a file that was dropped on the window, which only the browser can have made. */
  adoptDroppedFile(file: File): Promise<Result<FileRef>>;
  onEvent(listener: (event: HostEvent) => void): void;
}
