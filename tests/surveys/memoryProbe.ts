// Weighs the running app from outside, once the garbage of the page, the main process and its workers is collected.
import { setTimeout as sleep } from 'node:timers/promises';

/** For freed pages to go back to the system. */
const SETTLE_MS = 3000;

/** Runs in the main process, and returns the heap usage of each of its threads. */
async function collectInMain() {
  const session = new (process.getBuiltinModule('node:inspector/promises').Session)();
  session.connect();
  const workerIds = [];
  session.on('NodeWorker.attachedToWorker', ({ params }) => workerIds.push(params.sessionId));
  await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  const askWorker = (sessionId, method) =>
    new Promise((resolve) => {
      session.once('NodeWorker.receivedMessageFromWorker', ({ params }) => resolve(JSON.parse(params.message).result));
      void session.post('NodeWorker.sendMessageToWorker', { sessionId, message: JSON.stringify({ id: 1, method }) });
    });

  await session.post('HeapProfiler.collectGarbage');
  const usages = [await session.post('Runtime.getHeapUsage')];
  for (const id of workerIds) {
    await askWorker(id, 'HeapProfiler.collectGarbage');
    usages.push(await askWorker(id, 'Runtime.getHeapUsage'));
  }
  session.disconnect();
  return usages;
}

const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

export async function weigh(app) {
  await sleep(SETTLE_MS);
  const browser = await app.page.context().newCDPSession(app.page);
  await browser.send('HeapProfiler.collectGarbage');
  const usages = [await browser.send('Runtime.getHeapUsage'), ...(await app.inMain(collectInMain))];
  await browser.detach();
  await sleep(SETTLE_MS);
  const processes = await app.inMain(({ app }) => app.getAppMetrics());
  return {
    residentMB: (1024 * sumOf(processes.map(({ memory }) => memory.workingSetSize))) / 1e6,
    liveMB: sumOf(usages.map((usage) => usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize)) / 1e6,
  };
}
