// Tells which autosaves belong to tabs that are still open. A tab's claim ends with the tab, however that ends.

/** Pages that came over plain http have no locks, and call the roll instead. */
const HAS_LOCKS = 'locks' in navigator;
const ROLL_CALL_MS = 700;
const CHANNEL = 'camelback-tabs';

export function claim(id: string): void {
  if (HAS_LOCKS) {
    void navigator.locks.request(id, () => new Promise(() => undefined));
    return;
  }
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === null && channel.postMessage(id);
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
  return ids.filter((id) => !claimed?.includes(id));
}
