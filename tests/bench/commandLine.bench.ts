// Whole commands, Node's own start included.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BASE, type Benchmark, compare, compareFourWithOne, inputPath, type Times, withCopies } from './compare';

const LONG_HORIZON = inputPath('long-horizon.coaster');
const PROCESSOR_TIME = fileURLToPath(new URL('processorTime.cjs', import.meta.url));

function timeCommand(build: string, args: string[]): Times {
  const command = ['--require', PROCESSOR_TIME, join(build, 'out/cli/camelback.js'), ...args];
  const startMs = performance.now();
  const { status, output } = spawnSync(process.execPath, command, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  if (status !== 0) throw new Error(`camelback ${args.join(' ')} failed: ${output[2]}`);
  return { elapsed: performance.now() - startMs, processor: Number(output[3]) };
}

const command = (...args: string[]): Benchmark => ({
  warmUps: 0,
  turns: 4,
  start: (build) => ({ run: () => timeCommand(build, args) }),
});

compare('command line: start', command('--version'));
compare('command line: analyze Long Horizon', command('analyze', LONG_HORIZON, '--json'));

compare('command line: analyze a 2.9 MB spline', {
  warmUps: 0,
  turns: 4,
  start(build, scratch) {
    // The base writes it for both.
    const spline = join(scratch, 'dense.csv');
    timeCommand(BASE, ['convert', LONG_HORIZON, spline, '--spacing', '0.065']);
    return { run: () => timeCommand(build, ['analyze', spline, '--json']) };
  },
});

compareFourWithOne('command line: review Long Horizon', (coasters) => ({
  warmUps: 0,
  turns: 2,
  start(build, scratch) {
    const park = join(scratch, 'park.coaster');
    timeCommand(build, ['convert', LONG_HORIZON, park]);
    writeFileSync(park, JSON.stringify(withCopies(JSON.parse(readFileSync(park, 'utf8')), coasters)));
    return { run: () => timeCommand(build, ['analyze', park, '--review', '--json']) };
  },
}));
