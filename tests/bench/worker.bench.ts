// The jobs that the app waits for, sent to its built worker.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  type Benchmark,
  compare,
  compareFourWithOne,
  compareTenWithOne,
  inputPath,
  lengthened,
  withCopies,
} from './compare';

/** `work` is given a function that sends a job, and the design as that build reads it. */
const inWorker =
  (fileName: string, work, change = (design) => design): Benchmark['start'] =>
  async (build) => {
    const worker = new Worker(join(build, 'out/main/worker.js'), { execArgv: [] });
    async function ask(name: string, input: unknown) {
      worker.postMessage({ name, input });
      for (;;) {
        const [reply] = await once(worker, 'message');
        if (reply.ok) return reply.value;
        if ('ok' in reply) throw new Error(`The ${name} job failed: ${JSON.stringify(reply.message)}`);
      }
    }
    const read = await ask('read', { bytes: readFileSync(inputPath(fileName)), fileName });
    const design = change(read.design);
    return {
      async run() {
        // Moved by a millimetre, the design has nothing in any cache.
        design.tracks[0].start.xM += 0.001;
        const [startMs, startUsage] = [performance.now(), process.cpuUsage()];
        await work(ask, design);
        const { user, system } = process.cpuUsage(startUsage);
        return { elapsed: performance.now() - startMs, processor: (user + system) / 1000 };
      },
      stop: () => worker.terminate(),
    };
  };

compare('engine: build, ride and judge Long Horizon', {
  warmUps: 70,
  turns: 30,
  start: inWorker('long-horizon.coaster', (ask, design) => ask('ride', { design, row: null })),
});

compare('engine: the full review of Long Horizon', {
  warmUps: 15,
  turns: 10,
  start: inWorker('long-horizon.coaster', async (ask, design) => {
    for (const index of (await ask('reviewCases', { design })).keys()) await ask('reviewCase', { design, index });
  }),
});

compare('engine: the statistics and limit plots of Long Horizon', {
  warmUps: 15,
  turns: 10,
  start: inWorker('long-horizon.coaster', (ask, design) => ask('details', { design, row: null })),
});

// To list a review's cases, the worker builds the track and rides nothing.
compare('engine: build 1.5 km of force sections', {
  warmUps: 400,
  turns: 200,
  start: inWorker('force-course.coaster', (ask, design) => ask('reviewCases', { design })),
});

compare('engine: solve for three goals on Featherweight', {
  warmUps: 5,
  turns: 8,
  start: inWorker('featherweight.coaster', async (ask, design) => {
    const sectionId = design.tracks[0].sections.find(({ name }) => name === 'Ejector hill').id;
    const keys = ['verticalG.0.at', 'verticalG.2.at', 'verticalG.4.at', 'extent'];
    const targets = { exitPitch: 0, exitHeight: 3.5, crestSpeed: 18 };
    const solution = await ask('solve', {
      design,
      row: null,
      parameters: keys.map((key) => ({ sectionId, key })),
      goals: Object.entries(targets).map(([measure, target]) => ({ sectionId, measure, target })),
    });
    if (!solution.design) throw new Error('The goals were not met');
  }),
});

compareFourWithOne('engine: open Long Horizon', (coasters) => ({
  warmUps: 15,
  turns: 10,
  start: inWorker(
    'long-horizon.coaster',
    async (ask, design) => {
      const others = design.tracks.slice(1);
      for (const { start } of others) start.xM += 0.001;
      await ask('ride', { design, row: null });
      for (const other of others) await ask('neighbourRide', { design: { ...design, tracks: [other] } });
    },
    (design) => withCopies(design, coasters),
  ),
}));

compareFourWithOne('engine: edit one Long Horizon', (coasters) => ({
  warmUps: 15,
  turns: 10,
  start: inWorker(
    'long-horizon.coaster',
    (ask, design) => ask('ride', { design, row: null }),
    (design) => withCopies(design, coasters),
  ),
}));

compareTenWithOne('engine: supports and loads of 1.5 km of steel', (times) => ({
  rounds: 3,
  warmUps: 1,
  turns: 2,
  start: inWorker(
    'steel-course.coaster',
    (ask, design) => ask('loads', { design }),
    (design) => lengthened(design, times),
  ),
}));
