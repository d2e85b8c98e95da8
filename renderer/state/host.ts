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

/** A result whose failure is in words. */
export type Answer<Value> = Result<Value, string>;

/** Asks the host, and leaves a failure to the caller, worded in the user's units. */
export async function inquire<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<Answer<Replies[Name]>> {
  const result = await host().request(name, request);
  return result.ok ? result : { ...result, message: currentUnits().word(result.message) };
}

/** Asks the host, and on failure tells the user, beginning with `failure`, and returns null. */
export async function ask<Name extends RequestName>(
  name: Name,
  request: RequestOf<Name>,
  failure: string,
): Promise<Replies[Name] | null> {
  const result = await host().request(name, request);
  if (result.ok) return result.value;
  notify({ tone: 'error', title: failure, lines: [result.message] });
  return null;
}

/** Asks the host, and throws on failure: for a request that is one step of a longer job. */
export async function demand<Name extends RequestName>(name: Name, request: RequestOf<Name>): Promise<Replies[Name]> {
  const result = await host().request(name, request);
  if (!result.ok) throw new InputError(result.message);
  return result.value;
}
