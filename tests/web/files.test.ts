import { afterEach, describe, expect, test, vi } from 'vitest';
import { MAX_FILE_BYTES } from '../../shared/core';
import { FakeFileHandle, openTab, stubBrowser } from '../support/fakeBrowser';

const DESIGN = { title: 'Save As', name: 'Camelback design', extensions: ['coaster'] };
const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (bytes) => new TextDecoder().decode(bytes);

afterEach(() => vi.unstubAllGlobals());

async function chosen(handle) {
  stubBrowser();
  return (await openTab()).adoptHandle(handle);
}

describe('a file with a handle', () => {
  test('is read with no question, and written in place after one', async () => {
    const handle = new FakeFileHandle('a.coaster', 'a long first version');
    const file = await chosen(handle);
    expect([textOf(await file.read()), handle.asked]).toEqual(['a long first version', []]);
    expect(textOf(await file.readExisting(6))).toBe('a long');
    await file.write('short');
    expect([handle.text, handle.asked]).toEqual(['short', ['readwrite']]);
  });

  test.each([
    [{ answer: 'denied' }, 'not allowed to use the file'],
    [{ failure: 'QuotaExceededError' }, 'no more room'],
    [{ failure: 'NoModificationAllowedError' }, 'read-only'],
  ])('stays whole when a write fails by %o, and says why', async (trouble, cause) => {
    const handle = Object.assign(new FakeFileHandle('a.coaster', 'old'), trouble);
    await expect((await chosen(handle)).write('new')).rejects.toThrow(cause);
    expect(handle.text).toBe('old');
  });

  test('that has gone cannot be read, and leaves a save nothing to replace', async () => {
    const file = await chosen(new FakeFileHandle('a.coaster', null));
    await expect(file.read()).rejects.toThrow('no such file');
    expect(await file.readExisting(100)).toHaveLength(0);
  });

  test('is refused unread if it is too large', async () => {
    const arrayBuffer = vi.fn();
    const getFile = async () => ({ size: MAX_FILE_BYTES + 1, arrayBuffer });
    const file = await chosen(Object.assign(new FakeFileHandle('huge.csv'), { getFile }));
    await expect(file.read()).rejects.toThrow('limit');
    expect(arrayBuffer).not.toHaveBeenCalled();
  });

  test.each([
    ['an earlier video', 'an earlier video'],
    ['', null],
  ])('that held %j is left as %j by an export that is cancelled', async (before, after) => {
    const handle = new FakeFileHandle('ride.mp4', before);
    const growing = await (await chosen(handle)).beginWriting();
    await growing.write(bytesOf('frames'), 0);
    await growing.discard();
    expect(handle.text).toBe(after);
  });
});

describe('saving', () => {
  test('goes to the file that is picked, and nowhere if the picker is cancelled', async () => {
    const { picker, downloads } = stubBrowser();
    const tab = await openTab();
    const handle = new FakeFileHandle('Mine.coaster');
    picker.mockResolvedValueOnce(handle).mockRejectedValueOnce(new DOMException('', 'AbortError'));
    await (await tab.askWhereToSave(DESIGN, 'Comet')).write('design');
    expect([picker.mock.calls[0][0].suggestedName, handle.text]).toEqual(['Comet.coaster', 'design']);
    expect([await tab.askWhereToSave(DESIGN, 'Comet'), downloads]).toEqual([null, []]);
  });

  test.each([
    ['has no picker', false],
    ['refuses its picker', true],
  ])('is a download where the browser %s', async (_, hasPickers) => {
    const { picker, downloads } = stubBrowser({ hasPickers });
    picker.mockRejectedValue(new DOMException('', 'SecurityError'));
    const file = await (await openTab()).askWhereToSave(DESIGN, 'Comet');
    await file.write('désign');
    expect([file.isCopy, downloads[0].name, await downloads[0].blob.text()]).toEqual([true, 'Comet.coaster', 'désign']);
  });

  test('a download in pieces starts when it is finished, with later pieces over earlier ones', async () => {
    const { downloads } = stubBrowser();
    const growing = await (await openTab()).newDownload({ extensions: ['mp4'] }, 'ride').beginWriting();
    await growing.write(bytesOf('????frames'), 0);
    await growing.write(bytesOf('end'), 12);
    await growing.write(bytesOf('head'), 0);
    expect(downloads).toEqual([]);
    await growing.finish();
    expect(await downloads[0].blob.text()).toBe('headframes\0\0end');
  });
});

test('recent files outlast the tab, each once and the latest first, and a copy is not among them', async () => {
  stubBrowser();
  const first = await openTab();
  for (const name of ['a', 'b', 'a']) await first.adoptHandle(new FakeFileHandle(name, `in ${name}`)).noteRecent();
  await first.adoptCopy(new File([], 'copy')).noteRecent();
  const second = await openTab();
  const recent = await second.recentFiles();
  expect(recent.map(({ name }) => name)).toEqual(['a', 'b']);
  expect(textOf(await second.fileFor(recent[1].token).read())).toBe('in b');
  expect(() => first.fileFor(recent[1].token)).toThrow('not chosen in this window');
});
