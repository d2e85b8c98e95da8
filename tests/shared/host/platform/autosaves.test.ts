import { expect, test } from 'vitest';
import { createDesign } from '../../../../shared/design';
import { autosaveHandlers, runJob, WorkerPool } from '../../../../shared/host';

const startThread = (onMessage) => ({ postMessage: (job) => runJob(job).then(onMessage), terminate: () => undefined });

/** A store in memory. `hold` makes its next write wait until the test lets it go on, or fails it. */
function setUp({ openIds = [] } = {}) {
  const [stored, written] = [new Map(), []];
  let gate = null;
  const store = {
    abandonedIds: async () => [...stored.keys()].filter((id) => !openIds.includes(id)),
    async write(id, text, file) {
      const wait = gate;
      gate = null;
      await wait?.();
      written.push(JSON.parse(text).name);
      stored.set(id, { bytes: new TextEncoder().encode(text), file, savedAtMs: written.length, place: id });
    },
    read: async (id) => stored.get(id) ?? Promise.reject(new Error('there is none')),
    remove: async (id) => void stored.delete(id),
  };
  const handlers = autosaveHandlers(store, new WorkerPool(startThread));
  const autosave = (name, id = 'page') => handlers.autosave({ id, design: name && createDesign(name), file: null });
  /** Resolves once the write is under way in the store. */
  const beginSlowAutosave = (name) =>
    new Promise((begun) => {
      gate = () => new Promise((finish, fail) => begun({ done, finish, fail }));
      const done = autosave(name);
    });
  const nameStored = async (id = 'page') => (await handlers.readAutosave({ id }))?.design.name;
  return { ...handlers, autosave, beginSlowAutosave, nameStored, stored, written };
}

test('of the edits made during a slow write, only the newest is written, and all of them wait for it', async () => {
  const { autosave, beginSlowAutosave, written } = setUp();
  const slow = await beginSlowAutosave('1');
  const [second] = ['2', '3', '4'].map((name) => autosave(name));
  slow.finish();
  await second;
  expect(written).toEqual(['1', '4']);
});

test('a save during a slow write leaves no autosave', async () => {
  const { autosave, beginSlowAutosave, stored } = setUp();
  const slow = await beginSlowAutosave('1');
  const rest = [autosave('2'), autosave(null)];
  slow.finish();
  await Promise.all([slow.done, ...rest]);
  expect(stored.size).toBe(0);
});

test('an edit just after a save is not cleared with it', async () => {
  const { autosave, beginSlowAutosave, nameStored } = setUp();
  const slow = await beginSlowAutosave('1');
  void autosave(null);
  void autosave('2');
  slow.finish();
  expect(await nameStored()).toBe('2');
});

test('a page that takes over from a crashed one reads its last edit, and does not displace it', async () => {
  const { autosave, beginSlowAutosave, nameStored } = setUp();
  const slow = await beginSlowAutosave('1');
  void autosave('last');
  const read = nameStored();
  void autosave('new', 'next page');
  slow.finish();
  expect([await read, await nameStored('next page'), await nameStored()]).toEqual(['last', 'new', 'last']);
});

test('a write that fails is reported, and the one behind it still happens', async () => {
  const { autosave, beginSlowAutosave, nameStored } = setUp();
  const slow = await beginSlowAutosave('1');
  void autosave('2');
  slow.fail(new Error('the disk is full'));
  await expect(slow.done).rejects.toThrow('the disk is full');
  expect(await nameStored()).toBe('2');
});

test('only abandoned work is offered, newest first, and an open page’s cannot be discarded', async () => {
  const { autosave, recoveries, discardRecovery, stored } = setUp({ openIds: ['open'] });
  for (const id of ['older', 'open', 'own', 'newer']) void autosave(id, id);
  expect((await recoveries({ ownId: 'own' })).map(({ design }) => design.name)).toEqual(['newer', 'older']);
  for (const id of ['open', 'older']) await discardRecovery({ id });
  expect([...stored.keys()]).toEqual(['open', 'own', 'newer']);
});

test('one that is cut short is kept, says where it is, and hides no other', async () => {
  const { autosave, recoveries, stored } = setUp();
  for (const id of ['whole', 'cut']) await autosave(id, id);
  stored.get('cut').bytes = stored.get('cut').bytes.slice(0, 60);
  const [cut, whole] = await recoveries({ ownId: 'own' });
  expect([cut.design, cut.problem, whole.design.name]).toEqual([null, expect.stringContaining('cut: '), 'whole']);
  expect(stored.size).toBe(2);
});
