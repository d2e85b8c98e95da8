// The one gate for requests from the page: it checks the name and the payload, then answers with a Result.
import { Cancelled, InputError, phraseOf } from '../../core';
import type { Platform } from '../platform/platform';
import type { Result } from '../protocol/result';
import { type RequestName, routesFor } from './routes';

export async function resultOf<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (!(error instanceof InputError)) console.error(error);
    return { ok: false, message: phraseOf(error), ...(error instanceof Cancelled && { isCancelled: true }) };
  }
}

/** The function that it returns throws for anything but a well-formed request. */
export function dispatcherFor(platform: Platform): (name: unknown, payload: unknown) => unknown {
  const routes = routesFor(platform);
  platform.workers.onProgress = (event) => platform.send(event);
  return (name, payload) => {
    if (typeof name !== 'string' || !Object.hasOwn(routes, name)) throw new InputError('there is no such request');
    const { input, handle } = routes[name as RequestName];
    const checked = input.safeParse(payload);
    if (!checked.success) throw new InputError(`the ${name} request is malformed`);
    return handle(checked.data as never);
  };
}
