import { expect, test } from 'vitest';
import { dispatcherFor, resultOf, WorkerPool } from '../../../../shared/host';

const design = {};
const FIX = { design, sectionId: 'a', rule: 'auto-bank' };

/** Its threads do nothing until the test answers for them. */
function setUp() {
  const [threads, events] = [[], []];
  const workers = new WorkerPool((answer) => {
    const thread = { answer, jobs: [], postMessage: ({ name }) => thread.jobs.push(name), terminate: () => undefined };
    threads.push(thread);
    return thread;
  });
  const dispatch = dispatcherFor({ workers, windowHandlers: {}, send: (event) => events.push(event) });
  return { threads, events, request: (name, payload) => resultOf(() => dispatch(name, payload)) };
}

const untilIdle = () => new Promise(setImmediate);

test('a malformed request, and a job that only the host may run, reach no worker', async () => {
  const { request, threads } = setUp();
  expect((await request('ride', { design, row: 0 })).message).toBe('the ride request is malformed');
  for (const name of ['write', 'constructor', 7])
    expect((await request(name, design)).message).toBe('there is no such request');
  expect(threads).toEqual([]);
});

test('a search for a fix tells of its progress, holds up no ride, and is cancelled alone', async () => {
  const { request, threads, events } = setUp();
  const [fix, ride] = [request('fix', FIX), request('ride', { design, row: null })];
  await untilIdle();
  expect(threads.map(({ jobs }) => jobs)).toEqual([['fix'], ['ride']]);
  const progress = { stage: 'Trying', share: 0.5 };
  threads[0].answer(progress);
  expect(events).toEqual([{ type: 'fixProgress', progress }]);
  await request('cancelFix', null);
  threads[1].answer({ ok: true, value: 'ridden' });
  expect([await fix, await ride]).toMatchObject([{ isCancelled: true }, { ok: true, value: 'ridden' }]);
});
