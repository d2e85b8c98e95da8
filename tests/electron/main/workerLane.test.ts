import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WorkerLane } from '../../../electron/main/workerLane';

const HANG_AFTER_MS = 1000;

/** A lane whose successive workers each behave as scripted. */
function laneOf(...behaviours) {
  const workers = behaviours.map((behave) => {
    const worker = new EventEmitter();
    const postMessage = (job) => queueMicrotask(() => behave(worker, job));
    return Object.assign(worker, { postMessage, unref: vi.fn(), terminate: vi.fn() });
  });
  const unused = [...workers];
  return { lane: new WorkerLane(() => unused.shift(), HANG_AFTER_MS), workers };
}

const echoes = (worker, { input }) => worker.emit('message', { ok: true, value: input });
const dies = (worker) => worker.emit('exit', 1);
const hangs = () => undefined;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a job and those behind it survive the death of their worker', async () => {
  const { lane } = laneOf(dies, echoes);
  expect(await Promise.all([lane.run('write', 'first'), lane.run('write', 'second')])).toEqual(['first', 'second']);
});

test('a worker that hangs is stopped and replaced', async () => {
  const { lane, workers } = laneOf(hangs, echoes);
  const output = lane.run('write', 'design');
  await vi.advanceTimersByTimeAsync(HANG_AFTER_MS);
  expect(await output).toBe('design');
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('a job that kills two workers fails, and the next one runs', async () => {
  const { lane } = laneOf(dies, dies, echoes);
  await expect(lane.run('write', 'poison')).rejects.toThrow('stopped twice');
  expect(await lane.run('write', 'design')).toBe('design');
});

test('progress is passed on, and a cancelled job is not tried again', async () => {
  const progress = { stage: 'Reading', share: 0.5 };
  const { lane, workers } = laneOf((worker) => worker.emit('message', progress), echoes);
  workers[0].terminate.mockImplementationOnce(() => workers[0].emit('exit', 1));
  const onProgress = vi.fn(() => lane.cancel());
  await expect(lane.run('write', 'long', onProgress)).rejects.toThrow('cancelled');
  expect(onProgress).toHaveBeenCalledExactlyOnceWith(progress);
  expect(await lane.run('write', 'next')).toBe('next');
});
