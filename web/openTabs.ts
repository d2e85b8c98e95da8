// Tells what in the browser's storage belongs to tabs that are still open. A tab's claim ends with the tab, however that ends.

/** Pages that came over plain http have no locks, and ask the other tabs over a channel instead. */
const HAS_LOCKS = 'locks' in navigator;
const ANSWER_WAIT_MS = 700;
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

function answerOtherTabs(id: string): () => unknown {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === null && channel.postMessage(id);
  return () => channel.close();
}

export function claim(id: string): void {
  if (!claims.has(id)) claims.set(id, HAS_LOCKS ? takeLock(id) : answerOtherTabs(id));
}

export async function giveUp(id: string): Promise<void> {
  const end = claims.get(id);
  claims.delete(id);
  await end?.();
}

async function askOpenTabs(): Promise<unknown[]> {
  const answers: unknown[] = [];
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => answers.push(data);
  channel.postMessage(null);
  await new Promise((resolve) => setTimeout(resolve, ANSWER_WAIT_MS));
  channel.close();
  return answers;
}

export async function unclaimed(ids: string[]): Promise<string[]> {
  if (ids.length === 0) return ids;
  const claimed = HAS_LOCKS ? (await navigator.locks.query()).held?.map(({ name }) => name) : await askOpenTabs();
  return ids.filter((id) => !claims.has(id) && !claimed?.includes(id));
}
