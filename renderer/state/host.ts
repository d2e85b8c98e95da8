// The renderer's one way to the outside world.

import { InputError } from '../../shared/core';
import type { Host, Replies, RequestName, RequestOf, Result } from '../../shared/host';
import { notify } from '../kit/notices';
import { currentUnits } from './units';

declare global {
  interface Window {
    camelback: Host;
  }
}

export const host = (): Host => window.camelback;

/** A result whose failure message is plain text. */
export type HostResult<Value> = Result<Value, string>;

/** Returns any failure to the caller, worded in the user's units. */
export async function askHost<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<HostResult<Replies[Name]>> {
  const result = await host().request(name, request);
  return result.ok ? result : { ...result, message: currentUnits().word(result.message) };
}

/** On failure, shows a notice titled `failure` and returns null. */
export async function askHostOrNotify<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
  failure: string,
): Promise<Replies[Name] | null> {
  const result = await host().request(name, request);
  if (result.ok) return result.value;
  notify({ tone: 'error', title: failure, lines: [result.message] });
  return null;
}

/** For a request that is one step of a longer job. */
export async function askHostOrThrow<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<Replies[Name]> {
  const result = await host().request(name, request);
  if (!result.ok) throw new InputError(result.message);
  return result.value;
}
