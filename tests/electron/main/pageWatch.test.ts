import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepPageAlive } from '../../../electron/main/pageWatch';

const MINUTE_MS = 60_000;
let page = null;
let shouldPersist = null;

beforeEach(() => {
  vi.useFakeTimers();
  page = Object.assign(new EventEmitter(), {
    reload: vi.fn(),
    isDestroyed: () => false,
    forcefullyCrashRenderer: () => page.emit('render-process-gone'),
  });
  shouldPersist = vi.fn(async () => false);
  keepPageAlive(page, { onGone: () => undefined, shouldPersist });
});
afterEach(() => vi.useRealTimers());

async function crash(times, apartMs) {
  for (let count = 0; count < times; count++) {
    page.forcefullyCrashRenderer();
    await vi.advanceTimersByTimeAsync(apartMs);
  }
}

test('a page that stays unresponsive is ended and reloaded, once', async () => {
  page.emit('unresponsive');
  page.emit('unresponsive');
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect(page.reload).toHaveBeenCalledOnce();
});

test('a page that was only slow is left alone', async () => {
  page.emit('unresponsive');
  await vi.advanceTimersByTimeAsync(2000);
  page.emit('responsive');
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect(page.reload).not.toHaveBeenCalled();
});

test('a page that keeps crashing is reloaded again only if the user says so', async () => {
  await crash(5, 1000);
  expect(page.reload).toHaveBeenCalledTimes(4);
  shouldPersist.mockResolvedValue(true);
  await crash(1, 1000);
  expect(page.reload).toHaveBeenCalledTimes(5);
});

test('crashes that are far apart never use the reloads up', async () => {
  await crash(20, 10 * MINUTE_MS);
  expect(page.reload).toHaveBeenCalledTimes(20);
  expect(shouldPersist).not.toHaveBeenCalled();
});
