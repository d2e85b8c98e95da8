// Tells what in the browser's storage belongs to tabs that are still open. A tab's claim ends with the tab, however that ends.

/** Pages that came over plain http have no locks, and call the roll instead. */
const HAS_LOCKS = 'locks' in navigator;
const ROLL_CALL_MS = 700;
const CHANNEL = 'camelback-tabs';

/** The way to end each of this tab's claims. */
const claims = new Map<string, () => unknown>();

function takeLock(id: string): () => unknown {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const released = navigator.locks.request(id, { mode: 'shared' }, () => held);
  return () => {
    release();
    return released;
  };
}

function answerRollCalls(id: string): () => unknown {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === null && channel.postMessage(id);
  return () => channel.close();
}

export function claim(id: string): void {
  if (!claims.has(id)) claims.set(id, HAS_LOCKS ? takeLock(id) : answerRollCalls(id));
}

export async function giveUp(id: string): Promise<void> {
  const end = claims.get(id);
  claims.delete(id);
  await end?.();
}

async function callRoll(): Promise<unknown[]> {
  const answers: unknown[] = [];
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => answers.push(data);
  channel.postMessage(null);
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  channel.close();
  return answers;
}

export async function unclaimed(ids: string[]): Promise<string[]> {
  if (ids.length === 0) return ids;
  const claimed = HAS_LOCKS ? (await navigator.locks.query()).held?.map(({ name }) => name) : await callRoll();
  return ids.filter((id) => !claims.has(id) && !claimed?.includes(id));
}
