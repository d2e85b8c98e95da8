import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { nodeThread } from '../../../../electron/main/nodeThread';
import { WorkerQueue } from '../../../../shared/host/workers/WorkerQueue';

const HANG_AFTER_MS = 1000;

/** A queue whose successive workers each behave as scripted. */
function queueOf(...behaviours) {
  const workers = behaviours.map((behave) => {
    const worker = new EventEmitter();
    const postMessage = (job) => queueMicrotask(() => behave(worker, job));
    return Object.assign(worker, { postMessage, unref: vi.fn(), terminate: vi.fn() });
  });
  const unused = [...workers];
  return {
    queue: new WorkerQueue(
      nodeThread(() => unused.shift()),
      HANG_AFTER_MS,
    ),
    workers,
  };
}

const echoes = (worker, { input }) => worker.emit('message', { ok: true, value: input });
const dies = (worker) => worker.emit('exit', 1);
const hangs = () => undefined;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a job and those behind it survive the death of their worker', async () => {
  const { queue } = queueOf(dies, echoes);
  expect(
    await Promise.all([queue.run({ name: 'write', input: 'first' }), queue.run({ name: 'write', input: 'second' })]),
  ).toEqual(['first', 'second']);
});

test('a worker that hangs is stopped and replaced', async () => {
  const { queue, workers } = queueOf(hangs, echoes);
  const output = queue.run({ name: 'write', input: 'design' });
  await vi.advanceTimersByTimeAsync(HANG_AFTER_MS);
  expect(await output).toBe('design');
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('a job that kills two workers fails, and the next one runs', async () => {
  const { queue } = queueOf(dies, dies, echoes);
  await expect(queue.run({ name: 'write', input: 'poison' })).rejects.toThrow('stopped twice');
  expect(await queue.run({ name: 'write', input: 'design' })).toBe('design');
});

test('progress is passed on, and a cancelled job is not tried again', async () => {
  const progress = { stage: 'Reading', share: 0.5 };
  const { queue, workers } = queueOf((worker) => worker.emit('message', progress), echoes);
  workers[0].terminate.mockImplementationOnce(() => workers[0].emit('exit', 1));
  const onProgress = vi.fn(() => queue.cancel());
  await expect(queue.run({ name: 'write', input: 'long' }, onProgress)).rejects.toThrow('cancelled');
  expect(onProgress).toHaveBeenCalledExactlyOnceWith(progress);
  expect(await queue.run({ name: 'write', input: 'next' })).toBe('next');
});
