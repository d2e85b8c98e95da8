// The engine and the command line, with no window.
import { execFileSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bench } from 'tinybench';
import { ROOT, test } from '../e2e/app';
import { trackOf } from '../support/designs';
import { bundled } from '../support/park';
import { splineTable, textOf } from '../support/splineCsv';
import { bundle } from './bundling';
import { report } from './figures';

const PEERS = 'FVD++ 46–67, KexEdit 2.4–3.4';

let script = '';

test.beforeAll(async () => {
  script = await bundle('engineProcess');
});

function measure(workload) {
  const args = ['--expose-gc', script, workload];
  const figures = JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }));
  return { ...figures, msPerKm: figures.medianMs / figures.lengthKm, length: `${figures.lengthKm.toFixed(2)} km` };
}

test('engine: force sections for a point mass', () => {
  const { msPerKm, length } = measure('pointMass');
  report(`Build ${length} of force sections`, msPerKm, 'ms/km', { atMost: 2, baseline: PEERS });
});

test('engine: build, ride eight cars, every row, limits and ratings', () => {
  const [short, long, longHorizon] = ['course', 'tenCourses', 'longHorizon'].map(measure);
  const target = { atMost: 10, baseline: `for the build alone, ${PEERS}` };
  report(`A launched course of ${short.length}`, short.msPerKm, 'ms/km', target);
  report(`Long Horizon, ${longHorizon.length}`, longHorizon.msPerKm, 'ms/km', target);
  report(`Time at ${long.length} against ${short.length}`, long.timeRatio, '×', { atMost: 11 });
  report('Memory that the result holds, likewise', long.heldBytes / short.heldBytes, '×', { atMost: 11 });
});

test('engine: a full design review', () => {
  report('Every case of Long Horizon', measure('review').medianMs, 'ms', { atMost: 1000 });
});

test('engine: the command line on a 3 MB spline CSV', async ({ folder }) => {
  const path = join(folder, 'dense.csv');
  writeFileSync(path, textOf(splineTable(trackOf(bundled('long-horizon')), { stepM: 0.065 })));
  const node = (...args) => execFileSync(process.execPath, args, { stdio: 'ignore' });
  const [empty, whole] = await new Bench({ iterations: 11, time: 0, warmupIterations: 1, warmupTime: 0, throws: true })
    .add('empty', () => node('--eval', ''))
    .add('whole', () => node(join(ROOT, 'out/cli/camelback.js'), 'analyze', path, '--json'))
    .run();
  report(
    `Open and analyse ${(statSync(path).size / 1e6).toFixed(1)} MB, whole command`,
    whole.result.latency.p50,
    'ms',
    {
      atMost: 600,
      baseline: `Node alone ${empty.result.latency.p50.toFixed(0)}`,
    },
  );
});
