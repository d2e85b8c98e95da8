import { afterEach, describe, expect, test, vi } from 'vitest';
import { FakeFileHandle, openTab, stubBrowser } from '../support/fakeBrowser';

const DAY_MS = 24 * 3600 * 1000;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe('autosaves', () => {
  test.each([
    ['with locks', true],
    ['without locks', false],
  ])('are offered to another tab only once their own has gone, %s', async (_, hasLocks) => {
    const browser = stubBrowser({ hasLocks });
    const [first, second] = [await openTab(), await openTab()];
    await first.AUTOSAVE_STORE.write('first', 'work', null);
    await second.AUTOSAVE_STORE.write('second', 'other work', null);
    expect(await second.AUTOSAVE_STORE.abandonedIds()).toEqual([]);
    browser.closeTabs();
    const { AUTOSAVE_STORE: store } = await openTab();
    expect(await store.abandonedIds()).toEqual(['first', 'second']);
    await store.remove('first');
    expect(await store.abandonedIds()).toEqual(['second']);
    await expect(store.read('first')).rejects.toThrow('no longer in the browser’s storage');
  });

  test('bring back the work, and the way to the file that it came from', async () => {
    stubBrowser();
    const [first, handle] = [await openTab(), new FakeFileHandle('Comet.coaster', 'old')];
    await first.AUTOSAVE_STORE.write('id', 'wörk', { ...first.adoptHandle(handle).ref, fingerprint: '3-abc' });
    const second = await openTab();
    const { bytes, file } = await second.AUTOSAVE_STORE.read('id');
    expect([new TextDecoder().decode(bytes), file.name, file.fingerprint]).toEqual(['wörk', 'Comet.coaster', '3-abc']);
    await second.fileFor(file.token).write('saved');
    expect(handle.text).toBe('saved');
  });
});

describe('a reload', () => {
  async function reloadedHolding(choose, beforeReload = async (_tab) => undefined) {
    const browser = stubBrowser();
    const before = await openTab();
    const { ref } = choose(before);
    await before.holdFile(ref);
    await beforeReload(before);
    browser.closeTabs();
    const after = await openTab();
    await after.holdFile(ref);
    return after.fileFor(ref.token);
  }

  test('still saves to the open design’s file', async () => {
    const handle = new FakeFileHandle('Comet.coaster', 'old');
    await (await reloadedHolding((tab) => tab.adoptHandle(handle))).write('new');
    expect(handle.text).toBe('new');
  });

  test('keeps only the name of a file that the tab had let go', async () => {
    const file = await reloadedHolding(
      (tab) => tab.adoptHandle(new FakeFileHandle('Comet.coaster')),
      (tab) => tab.holdFile(null),
    );
    expect([file.isCopy, file.ref.name]).toEqual([true, 'Comet.coaster']);
  });
});

describe('what is kept for a reload', () => {
  const storeOfNewTab = async () => (await openTab()).reloadStoreOf('recordings');

  test('stays until a duplicate of the tab has let it go too', async () => {
    stubBrowser();
    const [original, duplicate] = [await storeOfNewTab(), await storeOfNewTab()];
    await original.keep('token', 'bytes');
    await duplicate.take('token');
    await original.release('token');
    expect(await duplicate.take('token')).toBe('bytes');
    await duplicate.release('token');
    expect(await original.take('token')).toBeNull();
  });

  test.each([
    [6, 'closed', 'bytes'],
    [8, 'open', 'bytes'],
    [8, 'closed', null],
  ])('after %i days, with its tab %s, is %j', async (days, state, expected) => {
    const browser = stubBrowser();
    await (await storeOfNewTab()).keep('token', 'bytes');
    if (state === 'closed') browser.closeTabs();
    vi.setSystemTime(Date.now() + days * DAY_MS);
    const store = await storeOfNewTab();
    // Any release clears up, and can be waited for.
    await store.release('another');
    expect(await store.take('token')).toBe(expected);
  });

  test('is simply missing where the browser refuses storage, though an autosave says so', async () => {
    stubBrowser();
    vi.stubGlobal('indexedDB', {
      open() {
        throw new DOMException('', 'SecurityError');
      },
    });
    const tab = await openTab();
    const store = tab.reloadStoreOf('recordings');
    await store.keep('token', 'bytes');
    expect(await store.take('token')).toBeNull();
    await expect(tab.AUTOSAVE_STORE.write('id', 'work', null)).rejects.toThrow('settings do not allow it');
  });
});
